import type { GameEvent } from './events';
import { tellOnly } from './stack';
import type { Session } from './state';

// Each line's message replaces the last one's, so the refusals of a paste are counted and reported at its end.

const REFUSALS: readonly GameEvent['kind'][] = [
  'alreadyBombed',
  'badVolley',
  'contradicted',
  'declined',
  'gameHidden',
  'needsArgument',
  'notFound',
  'notNow',
  'refused',
  'tooManyWords',
  'unknown',
];

function isRefusal({ kind }: GameEvent): boolean {
  return REFUSALS.includes(kind);
}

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
  const report = { kind: 'pasteRefused', count: paste.refusals, ...paste.firstRefusal } as const;
  return tellOnly(state, report, ...state.events.filter((event) => !isRefusal(event)));
}
