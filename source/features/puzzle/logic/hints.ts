import { range } from '../../../common/numbers';
import type { Progress } from '../../../common/progress';
import { type Cell, cellsOf } from '../../../engine/cell';
import { type Fleet, longestFirst } from '../../../engine/fleet';
import { Board } from './board';
import { stepByCases } from './cases';
import { withPlainWater } from './plain-water';
import { afterPuzzleMoves, type PuzzleMove } from './position';
import { type Cells, isShipMark, type Puzzle, shapesOf, UNKNOWN } from './puzzle';
import { simplestFinding, suppose } from './reasoning';
import { type Solutions, search, stepBudget } from './search';
import { NO_CELLS, type PuzzleStep } from './steps';

/** Past the hard level, a hint still tells a supposition of up to this many steps. */
const MOST_TOLD_STEPS = 8;

export type Assessment =
  | { readonly kind: 'step'; readonly step: PuzzleStep }
  /** No solution agrees with the position. One still did after `soundMoves` moves, and `cell` is the first slip. */
  | { readonly kind: 'wrong'; readonly soundMoves: number; readonly cell: Cell }
  /** All is right so far; the puzzle has no solution; or the search could not tell. */
  | { readonly kind: 'sound' | 'impossible' | 'unknown' };

export type HintRequest = {
  readonly puzzle: Puzzle;
  readonly solutions: Solutions;
  readonly moves: readonly PuzzleMove[];
  /** Without it, the position is only checked. */
  readonly wantsStep: boolean;
};

function agrees(shapes: Cells, cells: Cells): boolean {
  return [...cells].every((mark, cell) => mark === UNKNOWN || isShipMark(mark) === isShipMark(shapes[cell]));
}

/** The simplest step from a position that `solution` agrees with. */
function stepToward(board: Board, solution: Fleet | undefined, isOnly: boolean): PuzzleStep | undefined {
  const found = simplestFinding(board, 'hard') ?? suppose(board, MOST_TOLD_STEPS) ?? stepByCases(board);
  if (found) return 'rule' in found ? found : undefined;
  const cell =
    solution &&
    longestFirst(solution)
      .flat()
      .find((each) => board.at(each) === UNKNOWN);
  return cell === undefined ? undefined : { rule: isOnly ? 'search' : 'choice', ship: [cell], water: NO_CELLS };
}

/** Past this many, `back` goes to the last position that agrees with the solution that is known. */
const MOST_SEARCHES = 8;

export function judgePosition({ puzzle, solutions, moves, wantsStep }: HintRequest, progress: Progress): Assessment {
  if (solutions.count === 0) return { kind: 'impossible' };
  const shapes = solutions.first && shapesOf(puzzle, solutions.first);
  // A search that gave up once is likely to again, and the player would wait for it at each hint.
  const mostSteps = stepBudget(puzzle) / (solutions.count === null ? 10 : 1);
  let searches = 0;
  const solutionsFrom = (cells: Cells): Solutions => {
    if (shapes && agrees(shapes, cells)) return solutions;
    return solutions.count === 1 || searches++ >= MOST_SEARCHES
      ? { count: 0, first: undefined }
      : search(puzzle, cells, 1, progress, mostSteps);
  };
  const after = (count: number): Cells => afterPuzzleMoves(puzzle, moves.slice(0, count));
  const cells = after(moves.length);
  const here = solutionsFrom(cells);
  if (here.count === 0) {
    const soundMoves = range(moves.length).findLast((count) => solutionsFrom(after(count)).count !== 0) ?? 0;
    const later = moves.slice(soundMoves).flatMap((move) => move.cells);
    // The marks are laid on the sound position one at a time, since each may fit another solution.
    searches = 0;
    const marks = [...after(soundMoves)];
    const slip = [...new Set([...later, ...cellsOf(puzzle)])].find((cell) => {
      if (marks[cell] === cells[cell]) return false;
      marks[cell] = cells[cell];
      return cells[cell] !== UNKNOWN && solutionsFrom(marks.join('')).count === 0;
    });
    return { kind: 'wrong', soundMoves, cell: slip ?? later[0] };
  }
  const step =
    wantsStep && stepToward(Board.of(puzzle, withPlainWater(puzzle, cells)), here.first, solutions.count === 1);
  return step ? { kind: 'step', step } : { kind: here.first ? 'sound' : 'unknown' };
}

/** The hints from start to finish. There are none without a solution. */
export function allSteps(puzzle: Puzzle, { count, first }: Solutions): PuzzleStep[] {
  const board = Board.of(puzzle);
  const steps: PuzzleStep[] = [];
  for (let step = first && stepToward(board, first, count === 1); step; step = stepToward(board, first, count === 1)) {
    steps.push(step);
    board.apply(step);
  }
  return steps;
}
