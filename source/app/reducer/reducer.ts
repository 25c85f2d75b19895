import type { Result } from '../../common/result';
import { withText } from '../../controls/bar';
import { refuseWithReason, tell } from '../../controls/events';
import type { InputAction } from '../../controls/keys';
import { applyLinkEvent } from '../../features/battle/controls/link-events';
import type { LinkEvent } from '../../features/battle/network/link';
import { runOrStopClock } from '../../features/puzzle/controls/saving';
import type { Moment } from '../../records/calendar';
import type { GameEvent } from '../state/events';
import type { Product } from '../state/features';
import { messagesAfter } from '../state/messages';
import { bottomGame } from '../state/open-game';
import type { Session } from '../state/session';
import { noteAssistance } from './assistance';
import { withoutStaleQuestion } from './confirmation';
import { BATTLE_FEATURE, PUZZLE_FEATURE, runIn } from './features';
import { applySaveOutcome, type SaveOutcome, tickGame } from './games';
import { applyPress } from './keys';
import { countRefusal, drawnMode, endPaste, runLine, startPaste, submitLine } from './lines';
import { applyReply } from './tasks';

export type Action =
  | InputAction
  /** A line of line mode, which answers the question that a mode is asking. */
  | { readonly type: 'answer'; readonly line: string }
  | { readonly type: 'pasteStart' | 'pasteEnd' | 'longPaste' | 'start' | 'greet' | 'tick' }
  | { readonly type: 'suspension'; readonly isSuspended: boolean }
  | { readonly type: 'window'; readonly isTooSmall: boolean }
  | { readonly type: 'progress'; readonly key: string; readonly done: number }
  | { readonly type: 'reply'; readonly key: string; readonly reply: Result<Product> }
  | { readonly type: 'link'; readonly key: string; readonly event: LinkEvent }
  | { readonly type: 'noSound'; readonly cause: string }
  | ({ readonly type: 'saved' } & SaveOutcome);

function route(state: Session, action: Action): Session {
  switch (action.type) {
    case 'submit':
    case 'answer':
      return submitLine(state, action.line, action.type);
    case 'command':
      return runLine(state, action.line, 'submit');
    case 'edit':
      return { ...state, bar: withText(state.bar, action.text) };
    case 'press':
      return applyPress(state, action);
    case 'pasteStart':
      return startPaste(state);
    case 'pasteEnd':
      return endPaste(state);
    case 'longPaste':
      return refuseWithReason(state, 'long paste');
    case 'start':
      return state;
    case 'tick':
      return tickGame(state);
    case 'suspension':
      return { ...state, isSuspended: action.isSuspended };
    case 'window':
      return { ...state, isTooSmall: action.isTooSmall };
    case 'greet':
      return { ...state, request: state.request ?? { kind: 'greeting' } };
    case 'progress':
      return { ...state, progress: { key: action.key, done: action.done } };
    case 'reply':
      return applyReply(state, action.key, action.reply);
    case 'link':
      return runIn(BATTLE_FEATURE, state, (battle) => applyLinkEvent(battle, action.key, action.event));
    case 'noSound':
      return tell(state, { kind: 'noSound', cause: action.cause });
    case 'saved':
      return applySaveOutcome(state, action);
  }
}

export type Reduced = { readonly state: Session; readonly events: readonly GameEvent[] };

/** Gives the very same state where the action changed nothing. `start` brings out the events of opening the session. */
export function reduce(before: Session, action: Action, now: Moment): Reduced {
  const state = { ...before, now };
  const next = runClockWhileShown(noteAssistance(withoutStaleQuestion(route(state, action))));
  const { events } = next;
  if (next === state && events.length === 0) return { state: before, events };
  return {
    state: countRefusal({ ...next, events: [], messages: messagesAfter(next.messages, events) }, events),
    events,
  };
}

/** A puzzle's clock runs exactly while its board can be seen, which in line mode is always. */
function runClockWhileShown(state: Session): Session {
  const mode = bottomGame(state);
  if (mode?.kind !== 'puzzle' || mode.isSolved) return state;
  const isInSight = !state.run.hasScreen || (drawnMode(state) === mode && !state.isSuspended && !state.isTooSmall);
  return isInSight === (mode.clockedAt !== undefined)
    ? state
    : runIn(PUZZLE_FEATURE, state, (puzzle) => runOrStopClock(puzzle, mode, isInSight));
}
