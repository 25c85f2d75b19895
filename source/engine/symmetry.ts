import { range } from '../common/numbers';
import { type Cell, cellAt, columnOf, rowOf, type Sea, transposedCell } from './cell';
import type { Ship } from './ship';

/** One of the ways to turn or mirror a sea onto itself. Bit 1 flips the rows, 2 the columns, and 4 swaps the two. */
export type Symmetry = number;

/** The first leaves the sea as it is. */
export function symmetriesOf(sea: Sea): Symmetry[] {
  return range(sea.width === sea.height ? 8 : 4);
}

export function imageOf(sea: Sea, symmetry: Symmetry, cell: Cell): Cell {
  const row = symmetry & 1 ? sea.height - 1 - rowOf(sea, cell) : rowOf(sea, cell);
  const column = symmetry & 2 ? sea.width - 1 - columnOf(sea, cell) : columnOf(sea, cell);
  const mirrored = cellAt(sea, row, column);
  return symmetry & 4 ? transposedCell(sea, mirrored) : mirrored;
}

export function shipImage(sea: Sea, symmetry: Symmetry, ship: Ship): Ship {
  return ship.map((cell) => imageOf(sea, symmetry, cell)).sort((first, second) => first - second);
}
