import { tell } from '../../controls/events';
import type { GameEvent } from '../state/events';
import { isRefusal } from '../state/messages';
import type { Session } from '../state/session';

// Each line's message replaces the last one's, so the refusals of a paste are counted and reported at its end.

export function startPaste(state: Session): Session {
  return { ...state, paste: { line: '', lines: 0, refusals: 0 } };
}

/** Counts the refusal, if there is one, among the events of one action. */
export function countRefusal(state: Session, events: readonly GameEvent[]): Session {
  const { paste } = state;
  const event = paste && events.find(isRefusal);
  if (!event) return state;
  const firstRefusal = paste.firstRefusal ?? { line: paste.line, event };
  return { ...state, paste: { ...paste, refusals: paste.refusals + 1, firstRefusal } };
}

export function endPaste({ paste, ...state }: Session): Session {
  if (!paste?.firstRefusal || paste.lines < 2) return state;
  return tell(state, { kind: 'pasteRefused', count: paste.refusals, ...paste.firstRefusal });
}
