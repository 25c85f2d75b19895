import type { Cell } from '../../../engine/cell';
import { type Ship, withHalo } from '../../../engine/ship';
import type { Place } from './board';
import { type Cells, cellsInLine, isShipMark, type Puzzle, sidesOf } from './puzzle';

// What reasoning finds: a step that settles some cells, or a conflict. Each holds all the figures of its sentence.

export type Conflict =
  | { readonly conflict: 'too many' | 'too few'; readonly line: number }
  | { readonly conflict: 'touching' | 'shape' | 'no ship fits'; readonly cells: readonly Cell[] }
  | { readonly conflict: 'ship too many'; readonly cells: readonly Cell[]; readonly length: number }
  | { readonly conflict: 'no room'; readonly length: number };

export type Because =
  // Easy
  | { readonly rule: 'line is full' | 'line needs all'; readonly line: number }
  | { readonly rule: 'corners' }
  | { readonly rule: 'given shape'; readonly cell: Cell }
  | { readonly rule: 'must grow'; readonly run: Ship }
  // Medium
  | { readonly rule: 'out of reach'; readonly lengths: readonly number[] }
  | { readonly rule: 'only places' | 'shared by places'; readonly length: number; readonly places: readonly Place[] }
  | { readonly rule: 'shared by its ship'; readonly run: Ship; readonly places: readonly Place[] }
  // Hard
  | { readonly rule: 'supposition'; readonly chain: readonly PuzzleStep[]; readonly end: Conflict }
  // Past the hard level: the step comes from a search, or from one of several solutions.
  | { readonly rule: 'search' | 'choice' };

export type PuzzleStep = Because & { readonly ship: readonly Cell[]; readonly water: readonly Cell[] };

export type Finding = PuzzleStep | Conflict | undefined;

export const NO_CELLS: readonly Cell[] = [];

function cornerSources(puzzle: Puzzle, before: Cells, water: readonly Cell[]): Cell[] {
  const corners = (cell: Cell): Cell[] =>
    withHalo(puzzle, [cell]).filter((other) => other !== cell && !sidesOf(puzzle, cell).includes(other));
  return water.flatMap(corners).filter((cell) => isShipMark(before[cell]));
}

function conflictCells(puzzle: Puzzle, conflict: Conflict): readonly Cell[] {
  return 'line' in conflict ? cellsInLine(puzzle, conflict.line) : 'cells' in conflict ? conflict.cells : NO_CELLS;
}

/** The cells that a step rests on, in the position before it. */
export function basisOf(puzzle: Puzzle, before: Cells, step: PuzzleStep): Cell[] {
  const cellsOfStep = (): readonly Cell[] => {
    switch (step.rule) {
      case 'line is full':
      case 'line needs all':
        return cellsInLine(puzzle, step.line);
      case 'corners':
        return cornerSources(puzzle, before, step.water);
      case 'given shape':
        return [step.cell];
      case 'must grow':
        return step.run;
      case 'only places':
      case 'shared by places':
      case 'shared by its ship':
        return step.places.flatMap(({ cells }) => cells);
      case 'supposition':
        return [...step.chain.flatMap(({ ship }) => ship), ...conflictCells(puzzle, step.end)];
      case 'out of reach':
      case 'search':
      case 'choice':
        return NO_CELLS;
    }
  };
  return [...new Set(cellsOfStep())].sort((first, second) => first - second);
}
