// `search` counts a puzzle's solutions by reasoning, and by trying both marks in a cell wherever that is stuck.
// A sea of 2x2 with one ship of 1 and counts of 1 in its first row and column has one solution, A1.

import { sum } from '../../../common/numbers';
import { noProgress, type Progress } from '../../../common/progress';
import { areaOf, type Cell, cellsOf, type Sea } from '../../../engine/cell';
import { type Fleet, longestFirst } from '../../../engine/fleet';
import { Board, bitCount, type Place } from './board';
import { type Afloat, afloatOn } from './easy-rules';
import { placesOn } from './medium-rules';
import { shipsIn } from './position';
import { type Cells, type Puzzle, SHIP, UNKNOWN } from './puzzle';
import { deduce } from './reasoning';

const STEPS_BETWEEN_REPORTS = 2500;

/** The budget counts steps and not time, so that every machine gives the same answer. A step takes longer on a larger sea. */
export function stepBudget(sea: Sea): number {
  return 60_000_000 / areaOf(sea);
}

export type Solutions = {
  /** 2 stands for two or more. Null where the search gave up. */
  readonly count: 0 | 1 | 2 | null;
  readonly first: Fleet | undefined;
};

/** The cell that the most places of the longest ship share, so that either answer settles much. */
function cellToTry(board: Board, afloat: Afloat): Cell | undefined {
  const all = placesOn(board, afloat).byLength.findLast((some) => some.length > 0) ?? [];
  // Where counts are missing, nothing else stops ship cells from being scattered, so a begun ship is finished first.
  const isBegun = ({ cells }: Place): boolean => cells.some((cell) => board.at(cell) === SHIP);
  const places = board.grid.puzzle.counts.includes(null) && all.some(isBegun) ? all.filter(isBegun) : all;
  const covers = new Int8Array(board.grid.puzzle.givens.length);
  let best: Cell | undefined;
  let most = 0;
  for (const { cells } of places) {
    for (const cell of cells) {
      if (board.at(cell) !== UNKNOWN) continue;
      covers[cell]++;
      if (covers[cell] > most) [best, most] = [cell, covers[cell]];
    }
  }
  return best ?? board.unknownCells().at(0);
}

function shipCellsOn({ ship, grid }: Board): number {
  return ship.subarray(0, grid.puzzle.height).reduce((cells, mask) => cells + bitCount(mask), 0);
}

/** A backtracking search for up to `most` solutions, which draws all easy and medium conclusions at each node. */
export function search(
  puzzle: Puzzle,
  cells: Cells = puzzle.givens,
  most: 1 | 2 = 2,
  progress: Progress = noProgress,
  mostSteps: number = stepBudget(puzzle),
): Solutions {
  const found: Fleet[] = [];
  const stack = [Board.of(puzzle, cells)];
  let steps = 0;
  for (let board = stack.pop(); board && found.length < most; board = stack.pop()) {
    let finding = deduce(board, true);
    for (; finding && 'rule' in finding; finding = deduce(board, true)) {
      board.apply(finding);
      if (++steps % STEPS_BETWEEN_REPORTS === 0) progress(steps / mostSteps);
    }
    if (++steps > mostSteps) return { count: null, first: found.at(0) };
    const afloat = finding ?? afloatOn(board);
    if ('conflict' in afloat || shipCellsOn(board) > sum(puzzle.lengths)) continue;
    const cell = cellToTry(board, afloat);
    if (cell === undefined)
      found.push(
        longestFirst(
          shipsIn(
            puzzle,
            cellsOf(puzzle)
              .map((each) => board.at(each))
              .join(''),
          ),
        ),
      );
    else {
      const other = board.copy();
      other.set(cell, false);
      board.set(cell, true);
      stack.push(other, board);
    }
  }
  return { count: found.length as 0 | 1 | 2, first: found.at(0) };
}
