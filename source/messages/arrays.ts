import { cellsOf, type Sea } from '../engine/cell';
import { marksOf } from '../engine/observation';
import type { SeenSeat } from '../records/match';

/** With `marks`, the numbers stand under an index header, and misses show as 9. */
function arrayLine(label: string, values: readonly number[], marks: boolean): string {
  return label + values.map((value) => String(value).padStart(marks ? 3 : 2)).join('');
}

export function indexHeader(sea: Sea): string {
  return arrayLine('    ', cellsOf(sea), true);
}

export function seaArray({ sees, shown }: SeenSeat, marks: boolean): string {
  const ships = new Set(shown.flat());
  const values = cellsOf(sees.rules).map((cell) => Number(ships.has(cell)));
  return arrayLine('Sea:', values, marks);
}

export function hitArray({ sees }: SeenSeat, marks: boolean): string {
  const numbers = { untried: 0, ship: 0, miss: marks ? 9 : 0, hit: 1, sunk: 1 };
  const values = marksOf(sees, []).map((mark) => numbers[mark]);
  return arrayLine('Hit:', values, marks);
}

export function endArrays(seat: SeenSeat): string[] {
  return [seaArray(seat, false), hitArray(seat, false)];
}
