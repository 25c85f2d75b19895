import { aimOf, visiblePanel } from '../session/aiming';
import { rivalGame, rulesOf } from '../session/match';
import { reviewStep } from '../session/panels';
import { pickedShip } from '../session/placing';
import { type Panel, type Session, type Stage, stageOf } from '../session/state';
import { toAscii } from '../session/words/ascii';
import { openingLines } from '../session/words/game';
import { type Layout, planLayout, type Subject } from './layout';
import type { Look } from './theme';
import type { Size } from './viewport';

export type ScreenName = Stage | Panel['kind'];

/** All that a screen is drawn from. */
export type View = {
  readonly state: Session;
  readonly screen: ScreenName;
  readonly layout: Layout;
  readonly look: Look;
};

/** Words must be in their final form before they are measured. */
export function worded(look: Look, text: string): string {
  return look.ascii ? toAscii(text) : text;
}

function subjectOf(state: Session, look: Look): Subject {
  const { match, phase } = state;
  const panel = visiblePanel(state);
  // Screens with their own headline are planned round one row of it.
  if (panel?.kind === 'review') {
    return { sea: rulesOf(panel.match), focus: reviewStep(panel)?.shot.cell ?? 0, headline: [''] };
  }
  if (phase.kind === 'placing') return { sea: rulesOf(match), focus: pickedShip(phase.placing)[0], headline: [''] };
  const own = rivalGame(match);
  return {
    sea: rulesOf(match),
    focus: aimOf(state),
    ownFocus: own && (own.log?.shot.cell ?? 0),
    isPage: panel?.kind === 'help' || panel?.kind === 'stats',
    headline: openingLines(match).map((line) => worded(look, line)),
  };
}

export function viewOf(state: Session, window: Size, look: Look, before?: Layout): View {
  const screen = visiblePanel(state)?.kind ?? stageOf(state);
  return { state, screen, layout: planLayout(subjectOf(state, look), window, before), look };
}
