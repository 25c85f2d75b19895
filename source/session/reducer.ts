import type { Result } from '../engine/result';
import type { Moment } from '../records/calendar';
import { withText } from './bar';
import type { LineKind, Press } from './controls';
import { takePress } from './keys';
import { runLine, takeLine } from './lines';
import type { LinkNews } from './network/link';
import { takeNews } from './network/news';
import { countRefusal, endPaste, startPaste } from './paste';
import { declined } from './stack';
import type { Session } from './state';
import { type SaveOutcome, takeSaveOutcome } from './stored-games';
import { tasksOf } from './tasks';
import type { Product } from './work';

export type Action =
  | { readonly type: LineKind; readonly line: string }
  /** A command that was chosen and not typed, which leaves the bar alone. */
  | { readonly type: 'command'; readonly line: string }
  | { readonly type: 'edit'; readonly text: string }
  | ({ readonly type: 'press' } & Press)
  | { readonly type: 'pasteStart' | 'pasteEnd' | 'longPaste' | 'greet' }
  | { readonly type: 'progress'; readonly key: string; readonly done: number }
  | { readonly type: 'reply'; readonly key: string; readonly reply: Result<Product> }
  | { readonly type: 'link'; readonly key: string; readonly news: LinkNews }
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
    case 'greet':
      return { ...state, request: state.request ?? { kind: 'greeting' } };
    case 'progress':
      return { ...state, progress: { key: action.key, done: action.done } };
    case 'reply': {
      const answered = tasksOf({ ...state, progress: undefined }).find(({ key }) => key === action.key);
      return answered?.onReply(action.reply) ?? state;
    }
    case 'link':
      return takeNews(state, action.key, action.news);
    case 'saved':
      return takeSaveOutcome(state, action);
  }
}

/** Gives the very same state where the action changed nothing. */
export function reduce(before: Session, action: Action, now: Moment): Session {
  const state = { ...before, now };
  const next = route(state, action);
  if (next === state) return before;
  return countRefusal(
    next,
    next.events.filter((event) => !before.events.includes(event)),
  );
}
