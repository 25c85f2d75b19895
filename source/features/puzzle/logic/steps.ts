import type { Cell } from '../../../engine/cell';
import { type Ship, withHalo } from '../../../engine/ship';
import type { Place } from './board';
import { type Cells, cellsInLine, isShipMark, type Puzzle, sidesOf } from './puzzle';

// What reasoning finds: a step that settles some cells, or a conflict. Each holds all the figures of its sentence.

export type Conflict =
  | { readonly conflict: 'too many' | 'too few'; readonly line: number }
  | { readonly conflict: 'touching' | 'shape' | 'no ship fits'; readonly cells: readonly Cell[] }
  | { readonly conflict: 'ship too many' | 'places fail'; readonly cells: readonly Cell[]; readonly length: number }
  | { readonly conflict: 'no room'; readonly length: number };

/** One place of a ship, and what follows from it: a conflict, or else the step that the cases prove. */
export type PuzzleCase = {
  readonly ship: Ship;
  readonly chain: readonly PuzzleStep[];
  readonly end: Conflict | undefined;
};

/** The cases are the places of a ship of this `length`, or of the ship that has the cells of this `run`. */
export type ByCases = {
  readonly rule: 'cases';
  readonly length?: number;
  readonly run?: Ship;
  readonly cases: readonly PuzzleCase[];
};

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
  // Past the hard level
  | ByCases
  // The step comes from a search, or from one of several solutions.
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
      case 'cases':
        return step.cases.flatMap(({ ship, end }) => (end ? [] : ship));
      case 'out of reach':
      case 'search':
      case 'choice':
        return NO_CELLS;
    }
  };
  return [...new Set(cellsOfStep())].sort((first, second) => first - second);
}

/** In any other case, the ship itself settles the step. */
export function needsTelling({ chain, end }: PuzzleCase): boolean {
  return end !== undefined || chain.length > 0;
}

export function casesToTell(step: PuzzleStep): readonly PuzzleCase[] {
  return step.rule === 'cases' ? step.cases.filter(needsTelling) : [];
}

/** The other cases, which are told together. */
export function directCases(step: PuzzleStep): readonly PuzzleCase[] {
  return step.rule === 'cases' ? step.cases.filter((each) => !needsTelling(each)) : [];
}

/** What is supposed, and what follows from it. */
export type Supposition = Pick<PuzzleCase, 'chain' | 'end'> & {
  readonly ship: readonly Cell[];
  readonly water: readonly Cell[];
};

/** A hint is told in parts: where to look, each case if it has any, and the step. */
export function lastPartOf(step: PuzzleStep): number {
  return casesToTell(step).length + Math.min(1, directCases(step).length) + 1;
}

/** What this part of a hint supposes, if anything. */
export function suppositionIn(step: PuzzleStep, part: number): Supposition | undefined {
  if (part === 0) return undefined;
  if (step.rule === 'supposition') return supposedIn(step);
  const told = casesToTell(step).at(part - 1);
  return told && { ...told, water: NO_CELLS };
}

/** What a step supposed, which is the opposite of what it lays. */
export function supposedIn({ ship, water, chain, end }: Extract<PuzzleStep, { rule: 'supposition' }>): Supposition {
  return { ship: water, water: ship, chain, end };
}
