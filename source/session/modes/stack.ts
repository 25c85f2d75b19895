import { isDuel } from '../../engine/turns';
import type { StoredGame } from '../../records/kinds';
import { isOver, isStorable, rulesOf } from '../../records/match';
import type { Situation } from '../events';
import type { GameMode, Lobby, Mode, PuzzleMode, Session } from '../state';

export function topMode({ modes }: Session): Mode {
  return modes[modes.length - 1];
}

export function gameMode({ modes }: Session): GameMode | undefined {
  const bottom = modes.at(0);
  return bottom?.kind === 'battle' || bottom?.kind === 'placement' || bottom?.kind === 'handover' ? bottom : undefined;
}

export function puzzleMode({ modes }: Session): PuzzleMode | undefined {
  const bottom = modes.at(0);
  return bottom?.kind === 'puzzle' ? bottom : undefined;
}

export function lobbyOf({ modes }: Session): Lobby | undefined {
  return modes.find((mode) => mode.kind === 'lobby');
}

export function situationOf(state: Session): Situation {
  const game = gameMode(state);
  return game
    ? { stage: isOver(game.match) ? 'over' : game.kind, rules: rulesOf(game.match), isDuel: isDuel(game.match) }
    : { stage: puzzleMode(state) ? 'puzzle' : 'none' };
}

/** Replaces the mode of the same kind. */
export function withMode(state: Session, mode: Mode): Session {
  return { ...state, modes: state.modes.map((other) => (other.kind === mode.kind ? mode : other)) };
}

/** Pushes a mode on the stack. It first closes help, or an earlier mode of its kind and all above that. */
export function opened(state: Session, mode: Mode): Session {
  const end = state.modes.findIndex(({ kind }) => kind === mode.kind || kind === 'help');
  return { ...state, modes: [...(end < 0 ? state.modes : state.modes.slice(0, end)), mode] };
}

/** The game or the puzzle at the bottom, once there is something to store of it. */
export function openGame(state: Session): StoredGame | undefined {
  const match = gameMode(state)?.match;
  return match && isStorable(match) ? match : puzzleMode(state)?.game;
}
