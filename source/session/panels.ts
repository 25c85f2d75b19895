import type { Step } from '../engine/cell';
import { clamp, sum } from '../engine/numbers';
import type { ReviewedShot } from '../solver/review';
import type { SideReview } from './job';
import { gamesOf, humanSides } from './match';
import { cycleField, moveField } from './setup-form';
import type { Panel, ReviewPanel, Session, StatsPanel } from './state';

export type ReviewStep = { readonly review: SideReview; readonly index: number; readonly shot: ReviewedShot };

/** The steps run through the first player's shots, then the second's. */
export function reviewStep({ reviews, step }: ReviewPanel): ReviewStep | undefined {
  let index = step;
  for (const review of reviews ?? []) {
    if (index < review.shots.length) return { review, index, shot: review.shots[index] };
    index -= review.shots.length;
  }
  return undefined;
}

export function nextCostlyShot(panel: ReviewPanel): ReviewPanel {
  const at = reviewStep(panel);
  if (!at || at.review.costliest.length === 0) return panel;
  const { costliest } = at.review;
  return { ...panel, step: panel.step - at.index + costliest[(costliest.indexOf(at.index) + 1) % costliest.length] };
}

/** `mostScroll` comes from the screen, which alone knows how much of the help is out of sight. */
export function movePanel(panel: Panel, { rows, columns }: Step, mostScroll: number): Panel {
  switch (panel.kind) {
    case 'help':
      return { ...panel, scroll: clamp(Math.min(panel.scroll, mostScroll) + rows, 0, mostScroll) };
    case 'setup':
      return { ...panel, form: rows ? moveField(panel.form, rows) : cycleField(panel.form, Math.sign(columns)) };
    case 'review': {
      // Counted from the game, so that a key pressed while the coach works is not lost.
      const steps = sum(humanSides(panel.match).map((side) => gamesOf(panel.match)[side].shotCount));
      return { ...panel, step: clamp(panel.step + rows + columns, 0, steps - 1) };
    }
    case 'stats':
      return {
        ...panel,
        selected: clamp(panel.selected + rows, 0, panel.games.length - 1),
        group: clamp(panel.group + columns, 0, Object.keys(panel.statistics.solo).length - 1),
      };
  }
}

export function openSelectedGame(state: Session, { games, selected }: StatsPanel): Session {
  const game = games.at(selected);
  if (!game || (game.id === state.match.id && !game.finished)) return { ...state, panel: undefined };
  return { ...state, errand: { kind: game.finished ? 'review' : 'resume', id: game.id } };
}
