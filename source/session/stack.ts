import { isOver, rulesOf } from '../records/match';
import type { GameEvent, Objection, Situation } from './events';
import type { GameMode, Lobby, Mode, Session } from './state';

export function topMode({ modes }: Session): Mode {
  return modes[modes.length - 1];
}

export function gameMode({ modes }: Session): GameMode | undefined {
  const bottom = modes.at(0);
  return bottom?.kind === 'battle' || bottom?.kind === 'placement' || bottom?.kind === 'handover' ? bottom : undefined;
}

export function lobbyOf({ modes }: Session): Lobby | undefined {
  return modes.find((mode) => mode.kind === 'lobby');
}

export function situationOf(state: Session): Situation {
  const game = gameMode(state);
  return game ? { stage: isOver(game.match) ? 'over' : game.kind, rules: rulesOf(game.match) } : { stage: 'none' };
}

/** Replaces the mode of the same kind. */
export function withMode(state: Session, mode: Mode): Session {
  return { ...state, modes: state.modes.map((other) => (other.kind === mode.kind ? mode : other)) };
}

/** Lays a mode over the others. Help gives way to it, and so does an earlier one of its kind, with all above that. */
export function opened(state: Session, mode: Mode): Session {
  const end = state.modes.findIndex(({ kind }) => kind === mode.kind || kind === 'help');
  return { ...state, modes: [...(end < 0 ? state.modes : state.modes.slice(0, end)), mode] };
}

export function tell(state: Session, ...events: GameEvent[]): Session {
  return { ...state, events: [...state.events, ...events] };
}

/** Tells this in place of all that was told before. */
export function tellOnly(state: Session, ...events: GameEvent[]): Session {
  return { ...state, events };
}

/** Tells this in place of any earlier event of its kind. */
export function tellAnew(state: Session, event: GameEvent): Session {
  return tellOnly(state, ...state.events.filter(({ kind }) => kind !== event.kind), event);
}

export function refused(state: Session, error: string): Session {
  return tellOnly(state, { kind: 'refused', error });
}

export function declined(state: Session, objection: Objection): Session {
  return tellOnly(state, { kind: 'declined', objection });
}
