import type { GameEvent } from './events';
import type { Session } from './session';

// Which events the message area keeps showing.

const REFUSALS: readonly GameEvent['kind'][] = [
  'alreadyBombed',
  'badVolley',
  'contradicted',
  'declined',
  'gameHidden',
  'needsArgument',
  'noReply',
  'notFound',
  'notNow',
  'refused',
  'tooManyWords',
  'unknown',
];

export function isRefusal({ kind }: GameEvent): boolean {
  return REFUSALS.includes(kind);
}

export function withoutMessages(state: Session): Session {
  return { ...state, messages: [] };
}

function replaces(event: GameEvent, earlier: GameEvent): boolean {
  switch (event.kind) {
    case 'shot':
      return earlier.kind === 'shot' && earlier.side === event.side;
    case 'marked':
      return earlier.kind !== 'shot';
    case 'linked':
      return earlier.kind === 'moveHeld' && event.presence.kind === 'connected';
    case 'chat':
      return earlier.kind === 'chat' && earlier.isOwn === event.isOwn;
    case 'noLink':
    case 'aimedByClick':
      return earlier.kind === event.kind;
    case 'pasteRefused':
      return isRefusal(earlier);
    // The solver's refusal comes later than its line, whose other messages still hold.
    case 'contradicted':
      return false;
    default:
      return isRefusal(event);
  }
}

/** The message area after an action with these events. */
export function messagesAfter(messages: readonly GameEvent[], events: readonly GameEvent[]): readonly GameEvent[] {
  const kept = messages.filter((earlier) => !events.some((event) => replaces(event, earlier)));
  // The refused line came before the paste's last line, so its report goes first.
  return events.at(0)?.kind === 'pasteRefused' ? [...events, ...kept] : [...kept, ...events];
}
