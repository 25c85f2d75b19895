import { range } from '../../../common/numbers';
import { areaOf, type Cell, columnName, columnOf, rowOf, type Sea } from '../../../engine/cell';
import type { Fleet } from '../../../engine/fleet';
import { isVertical } from '../../../engine/ship';

// Battleship solitaire: a known fleet, no two ships touching, a count for each line, and a few cells given.

export const PUZZLE_LEVELS = ['easy', 'medium', 'hard'] as const;
export type PuzzleLevel = (typeof PUZZLE_LEVELS)[number];

/** `line` is in characters. Some patterns take time in the square of a line's length. */
export const PUZZLE_LIMITS = { side: 20, ships: 100, line: 2000 } as const;

/** The fleet of each size that we make. */
export const USUAL_FLEETS: Readonly<Record<number, readonly number[]>> = {
  6: [3, 2, 2, 1, 1, 1],
  8: [4, 3, 2, 2, 1, 1, 1],
  10: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  12: [5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
};

export const PUZZLE_SIZES: readonly number[] = Object.keys(USUAL_FLEETS).map(Number);
export const USUAL_PUZZLE_SIZE = 10;

/** Unknown, water, any part of a ship, a ship of 1, the four ends, and a middle. */
export const GIVEN_MARKS = '.-@o<>^v#';
export const UNKNOWN = '.';
export const WATER = '-';
export const SHIP = '@';
/** How water is drawn that follows at a glance, and that nobody laid. */
export const PLAIN_WATER = '~';

/** One mark for each cell, row by row. */
export type Cells = string;

export type Puzzle = Sea & {
  /** Longest first. */
  readonly lengths: readonly number[];
  /** For the rows and then the columns, which together are the lines. Null where a count is not given. */
  readonly counts: readonly (number | null)[];
  readonly givens: Cells;
  /** The puzzle's file gave no fleet, so it has the usual one. */
  readonly isFleetAssumed?: true;
};

export function isShipMark(mark: string): boolean {
  return mark !== UNKNOWN && mark !== WATER;
}

function isRow(sea: Sea, line: number): boolean {
  return line < sea.height;
}

export function cellInLine(sea: Sea, line: number, position: number): Cell {
  return isRow(sea, line) ? line * sea.width + position : position * sea.width + line - sea.height;
}

export function cellsInLine(sea: Sea, line: number): Cell[] {
  return range(isRow(sea, line) ? sea.width : sea.height).map((position) => cellInLine(sea, line, position));
}

/** The row and the column of a cell, as lines. */
export function linesThrough(sea: Sea, cell: Cell): [row: number, column: number] {
  return [rowOf(sea, cell), sea.height + columnOf(sea, cell)];
}

export function lineName(sea: Sea, line: number): string {
  return isRow(sea, line) ? `row ${line + 1}` : `column ${columnName(sea, line - sea.height)}`;
}

/** The cells to the left, to the right, above and below. Off the sea there is none. */
export function sidesOf(sea: Sea, cell: Cell): (Cell | undefined)[] {
  const [row, column] = [rowOf(sea, cell), columnOf(sea, cell)];
  return [
    column > 0 ? cell - 1 : undefined,
    column < sea.width - 1 ? cell + 1 : undefined,
    row > 0 ? cell - sea.width : undefined,
    row < sea.height - 1 ? cell + sea.width : undefined,
  ];
}

/** For each given shape but the middle, what lies on those four sides. */
export const SIDES_OF_SHAPE: Readonly<Partial<Record<string, string>>> = {
  o: '----',
  '<': '-@--',
  '>': '@---',
  '^': '---@',
  v: '--@-',
};

/** The layout with every cell in its exact shape. */
export function shapesOf(sea: Sea, fleet: Fleet): Cells {
  const marks = new Array<string>(areaOf(sea)).fill(WATER);
  for (const ship of fleet) {
    const [first, last] = isVertical(sea, ship) ? '^v' : '<>';
    for (const cell of ship)
      marks[cell] = ship.length === 1 ? 'o' : cell === ship[0] ? first : cell === ship.at(-1) ? last : '#';
  }
  return marks.join('');
}
