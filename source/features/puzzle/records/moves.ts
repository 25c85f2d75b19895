import { groupBy } from '../../../common/numbers';
import { cellsOf } from '../../../engine/cell';
import type { PuzzleMove } from '../logic/position';
import { afterPuzzleMoves } from '../logic/position';
import type { PuzzleGame } from './game';

/** At this many moves the older half is merged, so that a move takes no longer however many came before it. */
const MOST_MOVES = 2000;

/** The fewest moves that lead from the position after `from` moves to the one after `to`. */
function mergedMoves({ puzzle, moves }: PuzzleGame, from: number, to: number): PuzzleMove[] {
  const [before, after] = [from, to].map((count) => afterPuzzleMoves(puzzle, moves.slice(0, count)));
  const changed = cellsOf(puzzle).filter((cell) => before[cell] !== after[cell]);
  return [...groupBy(changed, (cell) => after[cell])].map(([mark, cells]) => ({ mark, cells }));
}

export function withRoomForMove(game: PuzzleGame): PuzzleGame {
  const { moves, done, trialFrom } = game;
  if (done < MOST_MOVES) return game;
  const end = done - MOST_MOVES / 2;
  const split = Math.min(trialFrom ?? end, end);
  const [before, after] = [mergedMoves(game, 0, split), mergedMoves(game, split, end)];
  const spared = end - before.length - after.length;
  return {
    ...game,
    moves: [...before, ...after, ...moves.slice(end)],
    done: done - spared,
    trialFrom: trialFrom && (trialFrom < end ? before.length : trialFrom - spared),
  };
}

/** A new move takes the place of those that were undone. */
export function withMove(game: PuzzleGame, move: PuzzleMove): Pick<PuzzleGame, 'moves' | 'done' | 'trialFrom'> {
  const { moves, done, trialFrom } = withRoomForMove(game);
  return { moves: moves.toSpliced(done, moves.length, move), done: done + 1, trialFrom };
}
