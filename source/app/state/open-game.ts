import { isDuel } from '../../engine/turns';
import type { GameMode } from '../../features/battle/state/modes';
import { isGameMode } from '../../features/battle/state/update';
import type { PuzzleGame } from '../../features/puzzle/records/game';
import type { PuzzleMode } from '../../features/puzzle/state';
import { isBlank, isOver, isStorable, type Match, rulesOf, type StoredMatch } from '../../records/match';
import type { Mode, Situation } from './features';
import type { Session } from './session';

// The game at the bottom of the stack, which is a match or a puzzle.

export type StoredGame = StoredMatch | PuzzleGame;

export function isMatch(game: Match | PuzzleGame): game is Match {
  return 'seats' in game;
}

export function isGame(mode: Mode | undefined): mode is GameMode | PuzzleMode {
  return isGameMode(mode) || mode?.kind === 'puzzle';
}

export function bottomGame({ modes: [bottom] }: Session): GameMode | PuzzleMode | undefined {
  return isGame(bottom) ? bottom : undefined;
}

export function gameIn(mode: GameMode | PuzzleMode): Match | PuzzleGame {
  return mode.kind === 'puzzle' ? mode.game : mode.match;
}

export function openGameId(state: Session): string | undefined {
  const mode = bottomGame(state);
  return mode && gameIn(mode).id;
}

/** The open game, once there is something to store of it. */
export function openGame(state: Session): StoredGame | undefined {
  const mode = bottomGame(state);
  const game = mode && gameIn(mode);
  return game && (!isMatch(game) || isStorable(game)) ? game : undefined;
}

export function isUnsaved(state: Session): boolean {
  return state.saving.failedId !== undefined && state.saving.failedId === openGameId(state);
}

export function hasGameEnded(mode: GameMode | PuzzleMode): boolean {
  return mode.kind === 'puzzle' ? mode.isSolved : isOver(mode.match);
}

/** Whether the game has a move or a mark, and has not ended. */
export function isUnderWay(mode: GameMode | PuzzleMode): boolean {
  return (
    !hasGameEnded(mode) && (mode.kind === 'puzzle' ? mode.cells !== mode.game.puzzle.givens : !isBlank(mode.match))
  );
}

export function situationOf(state: Session): Situation {
  const game = bottomGame(state);
  if (!game || game.kind === 'puzzle') return { stage: game?.kind ?? 'none' };
  return { stage: isOver(game.match) ? 'over' : game.kind, rules: rulesOf(game.match), isDuel: isDuel(game.match) };
}
