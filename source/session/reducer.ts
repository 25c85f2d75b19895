import type { Result } from '../common/result';
import type { Moment } from '../records/calendar';
import type { GameEvent } from './events';
import { noteAssistance } from './games/assistance';
import { tickClock } from './games/puzzles';
import { type SaveOutcome, takeSaveOutcome } from './games/saving';
import { withText } from './input/bar';
import type { LineKind, Press } from './input/controls';
import { takePress } from './input/keys';
import { runLine, takeLine } from './input/lines';
import { countRefusal, endPaste, startPaste } from './input/paste';
import { declined, messagesAfter, tell } from './outbox';
import type { LinkEvent } from './rivals/peer/link';
import { takeLinkEvent } from './rivals/peer/link-events';
import type { Session } from './state';
import { tasksOf } from './tasks/pending';
import type { Product } from './tasks/work';

export type Action =
  | { readonly type: LineKind; readonly line: string }
  /** A command that was chosen and not typed, which leaves the bar alone. */
  | { readonly type: 'command'; readonly line: string }
  | { readonly type: 'edit'; readonly text: string }
  | ({ readonly type: 'press' } & Press)
  | { readonly type: 'pasteStart' | 'pasteEnd' | 'longPaste' | 'start' | 'greet' | 'tick' }
  | { readonly type: 'progress'; readonly key: string; readonly done: number }
  | { readonly type: 'reply'; readonly key: string; readonly reply: Result<Product> }
  | { readonly type: 'link'; readonly key: string; readonly event: LinkEvent }
  | { readonly type: 'noSound'; readonly cause: string }
  | ({ readonly type: 'saved' } & SaveOutcome);

function route(state: Session, action: Action): Session {
  switch (action.type) {
    case 'submit':
    case 'answer':
      return takeLine(state, action.line, action.type);
    case 'command':
      return runLine(state, action.line, 'submit');
    case 'edit':
      return { ...state, bar: withText(state.bar, action.text) };
    case 'press':
      return takePress(state, action);
    case 'pasteStart':
      return startPaste(state);
    case 'pasteEnd':
      return endPaste(state);
    case 'longPaste':
      return declined(state, 'long paste');
    case 'start':
      return state;
    case 'tick':
      return tickClock(state);
    case 'greet':
      return { ...state, request: state.request ?? { kind: 'greeting' } };
    case 'progress':
      return { ...state, progress: { key: action.key, done: action.done } };
    case 'reply': {
      const answered = tasksOf({ ...state, progress: undefined }).find(({ key }) => key === action.key);
      return answered?.onReply(action.reply) ?? state;
    }
    case 'link':
      return takeLinkEvent(state, action.key, action.event);
    case 'noSound':
      return tell(state, { kind: 'noSound', cause: action.cause });
    case 'saved':
      return takeSaveOutcome(state, action);
  }
}

export type Reduced = { readonly state: Session; readonly events: readonly GameEvent[] };

/** Gives the very same state where the action changed nothing. `start` brings out the events of opening the session. */
export function reduce(before: Session, action: Action, now: Moment): Reduced {
  const state = { ...before, now };
  const next = noteAssistance(route(state, action));
  const events = next.outbox;
  if (next === state && events.length === 0) return { state: before, events };
  return {
    state: countRefusal({ ...next, outbox: [], messages: messagesAfter(next.messages, events) }, events),
    events,
  };
}
