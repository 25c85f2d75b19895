import { range } from '../common/numbers';
import { accept, acceptAll, type Result, refuse } from '../common/result';
import { fold, quote } from '../common/text';
import { type Cell, cellAt, cellName, cellsOf, columnOf, isOneRow, rowOf, type Sea } from './cell';
import { parseCell } from './position';

/** A ship's cells, from its top left end. */
export type Ship = readonly Cell[];

export function shipAt(sea: Sea, start: Cell, length: number, vertical: boolean): Ship {
  return range(length).map((offset) => start + offset * (vertical ? sea.width : 1));
}

/** A one-cell ship has one orientation, and counts as horizontal. */
export function isVertical(sea: Sea, ship: Ship): boolean {
  return ship.length > 1 && ship[1] - ship[0] === sea.width;
}

export function sameShip(first: Ship, second: Ship): boolean {
  return first.length === second.length && first[0] === second[0] && first.at(-1) === second.at(-1);
}

/** Every way to lay one ship on the empty sea. Seeds depend on this order. */
export function placementsOf(sea: Sea, length: number): Ship[] {
  return cellsOf(sea).flatMap((cell) => [
    ...(columnOf(sea, cell) + length <= sea.width ? [shipAt(sea, cell, length, false)] : []),
    ...(length > 1 && rowOf(sea, cell) + length <= sea.height ? [shipAt(sea, cell, length, true)] : []),
  ]);
}

/** The ship's cells and all that touch them, diagonals included. */
export function withHalo(sea: Sea, ship: Ship): Cell[] {
  const end = ship[ship.length - 1];
  const bottom = Math.min(sea.height - 1, rowOf(sea, end) + 1);
  const right = Math.min(sea.width - 1, columnOf(sea, end) + 1);
  const cells: Cell[] = [];
  for (let row = Math.max(0, rowOf(sea, ship[0]) - 1); row <= bottom; row++) {
    for (let column = Math.max(0, columnOf(sea, ship[0]) - 1); column <= right; column++) {
      cells.push(cellAt(sea, row, column));
    }
  }
  return cells;
}

export function spanName(sea: Sea, ship: Ship): string {
  const start = cellName(sea, ship[0]);
  return ship.length === 1 ? start : `${start}-${cellName(sea, ship[ship.length - 1])}`;
}

export function exampleSpan(sea: Sea, length: number): string {
  return spanName(sea, shipAt(sea, 0, length, length > sea.width));
}

export function parseSpan(sea: Sea, text: string): Result<Ship> {
  const words = fold(text).split(/ ?- ?/);
  if (words.length > 2 || words.includes('')) {
    return refuse(`${quote(text)} is not a span: give both ends, such as ${isOneRow(sea) ? '0-3' : 'B1-B3'}.`);
  }
  const ends = acceptAll(words.map((word) => parseCell(sea, word)));
  return ends.ok ? shipBetween(sea, ends.value[0], ends.value[ends.value.length - 1]) : ends;
}

export function shipBetween(sea: Sea, first: Cell, second: Cell): Result<Ship> {
  const [start, end] = [Math.min(first, second), Math.max(first, second)];
  const rows = rowOf(sea, end) - rowOf(sea, start);
  const columns = columnOf(sea, end) - columnOf(sea, start);
  if (rows !== 0 && columns !== 0) {
    return refuse(`${cellName(sea, start)}-${cellName(sea, end)} runs diagonally: a ship lies in one row or column.`);
  }
  return accept(shipAt(sea, start, rows + columns + 1, rows > 0));
}

/** Reads spans that commas or blanks set apart. */
export function parseSpans(sea: Sea, text: string): Result<Ship[]> {
  const spans = fold(text)
    .replace(/ ?(?:-|\.\.|:|\bto\b) ?/g, '-')
    .replace(/\b([a-z]) (?=\d)/g, '$1')
    .split(/[ ,;]+/)
    .filter((span) => span !== '');
  if (spans.length === 0) return refuse(`${quote(text)} names no ship: give spans, such as ${exampleSpan(sea, 1)}.`);
  return acceptAll(spans.map((span) => parseSpan(sea, span)));
}
