import { clamp, range } from '../common/numbers';

export type Sea = { readonly width: number; readonly height: number };

/** A place on a sea, counted row by row from 0. */
export type Cell = number;

export type Step = { readonly rows: number; readonly columns: number };

const [RIGHT, LEFT, DOWN, UP]: readonly Step[] = [
  { rows: 0, columns: 1 },
  { rows: 0, columns: -1 },
  { rows: 1, columns: 0 },
  { rows: -1, columns: 0 },
];

// Seeded results depend on both orders.
export const DIRECTIONS: readonly Step[] = [RIGHT, LEFT, DOWN, UP];
const IN_READING_ORDER: readonly Step[] = [UP, LEFT, RIGHT, DOWN];

export function isOneRow(sea: Sea): boolean {
  return sea.height === 1;
}

export function areaOf(sea: Sea): number {
  return sea.width * sea.height;
}

export function cellsOf(sea: Sea): Cell[] {
  return range(areaOf(sea));
}

export function cellAt(sea: Sea, row: number, column: number): Cell {
  return row * sea.width + column;
}

export function rowOf(sea: Sea, cell: Cell): number {
  return Math.floor(cell / sea.width);
}

export function columnOf(sea: Sea, cell: Cell): number {
  return cell % sea.width;
}

/** The cell's colour on a checkerboard: 0 or 1. */
export function parityOf(sea: Sea, cell: Cell): number {
  return (rowOf(sea, cell) + columnOf(sea, cell)) % 2;
}

/** The cell one step away, or the nearest to it on the sea. */
export function stepWithin(sea: Sea, cell: Cell, step: Step): Cell {
  const row = clamp(rowOf(sea, cell) + step.rows, 0, sea.height - 1);
  return cellAt(sea, row, clamp(columnOf(sea, cell) + step.columns, 0, sea.width - 1));
}

export function neighboursOf(sea: Sea, cell: Cell): Cell[] {
  return IN_READING_ORDER.map((step) => stepWithin(sea, cell, step)).filter((neighbour) => neighbour !== cell);
}

export function columnName(sea: Sea, column: number): string {
  return isOneRow(sea) ? String(column) : String.fromCharCode(65 + column);
}

export function cellName(sea: Sea, cell: Cell): string {
  const column = columnName(sea, columnOf(sea, cell));
  return isOneRow(sea) ? column : `${column}${rowOf(sea, cell) + 1}`;
}

export const LETTER_AXES = ['columns', 'rows'] as const;

/** Where a picture of the sea has its letters. Cells keep their names either way. */
export type LetterAxis = (typeof LETTER_AXES)[number];

export function isTransposed(sea: Sea, letters: LetterAxis | undefined): boolean {
  return letters === 'rows' && !isOneRow(sea) && sea.width > 1;
}

export function transposedSea({ width, height }: Sea): Sea {
  return { width: height, height: width };
}

/** Where a cell of this sea lies once its rows and columns have changed places. */
export function transposedCell(sea: Sea, cell: Cell): Cell {
  return cellAt(transposedSea(sea), columnOf(sea, cell), rowOf(sea, cell));
}

/** One value for each cell, in the order of the transposed sea. */
export function transposed<Value>(sea: Sea, values: readonly Value[]): Value[] {
  return cellsOf(sea).map((cell) => values[transposedCell(transposedSea(sea), cell)]);
}
