import { aimsOf } from '../../engine/game';
import { clamp, sum } from '../../engine/numbers';
import { keyboardSides, type SeenMatch } from '../../records/match';
import type { ReviewedShot } from '../../solver/review';
import { type Binding, type Controls, QUIT_KEY, stepOf, UP_AND_DOWN } from '../controls';
import { backKey, openMenu } from '../games';
import { declined, withMode } from '../stack';
import type { Review, Session } from '../state';
import { type Task, task } from '../task';
import type { Job, SideReview } from '../work';

export type ReviewStep = { readonly review: SideReview; readonly index: number; readonly shot: ReviewedShot };

/** Covers each person who fired a shot. */
export function reviewJob(match: SeenMatch): Extract<Job, { kind: 'review' }> {
  const sides = keyboardSides(match).map((side) => {
    const seat = match.seats[side];
    return { side, observation: seat.sees, aims: aimsOf(seat), fleet: seat.shown };
  });
  return { kind: 'review', sides: sides.filter(({ aims }) => aims.length > 0) };
}

/** The steps run through the first player's shots, then the second's. */
export function reviewStep({ reviews, step }: Review): ReviewStep | undefined {
  let index = step;
  for (const review of reviews ?? []) {
    if (index < review.shots.length) return { review, index, shot: review.shots[index] };
    index -= review.shots.length;
  }
  return undefined;
}

function nextCostlyShot(mode: Review): Review {
  const at = reviewStep(mode);
  if (!at || at.review.costliest.length === 0) return mode;
  const { costliest } = at.review;
  return { ...mode, step: mode.step - at.index + costliest[(costliest.indexOf(at.index) + 1) % costliest.length] };
}

function keys(mode: Review, state: Session): Binding[] {
  // Counted from the game, so that a key pressed while the coach works is not lost.
  const steps = sum(keyboardSides(mode.match).map((side) => mode.match.seats[side].shotCount));
  const does: Binding['does'] = (state, press) => {
    const { rows, columns } = stepOf(press);
    return withMode(state, { ...mode, step: clamp(mode.step + rows + columns, 0, steps - 1) });
  };
  return [
    { keys: ['left', 'right', ...UP_AND_DOWN], label: '←→', hint: 'step', help: 'earlier, later shot', does },
    backKey(state),
    { keys: ['click'], label: 'click', does: (now, { item = mode.step }) => withMode(now, { ...mode, step: item }) },
    {
      keys: ['tab'],
      label: 'Tab',
      hint: 'costliest',
      help: 'next costly shot',
      does: (state) => withMode(state, nextCostlyShot(mode)),
    },
    { keys: ['home', 'end'], label: 'Home/End', hint: 'first/last', help: 'first, last shot', does },
    QUIT_KEY,
  ];
}

function tasks(mode: Review, state: Session): Task[] {
  if (mode.reviews) return [];
  const failed = (): Session => {
    const modes = state.modes.slice(0, state.modes.indexOf(mode));
    return modes.length > 0 ? { ...state, modes } : openMenu({ ...state, modes });
  };
  const done = (reviews: readonly SideReview[] | null): Session =>
    reviews ? withMode(state, { ...mode, reviews }) : declined(failed(), 'no exact odds');
  return [task(mode.match.id, 'awaited', reviewJob(mode.match), { done, failed })];
}

export const REVIEW: Controls<Review> = { keys, tasks };
