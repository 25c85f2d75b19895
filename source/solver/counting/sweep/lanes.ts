import { range } from '../../../common/numbers';
import { type Cell, columnOf, rowOf } from '../../../engine/cell';
import { isVertical } from '../../../engine/ship';
import type { Constraints } from '../constraints';

export type Start = { readonly placement: number; readonly length: number };

/** A cell as a sweep meets it, with the ships that can start there. */
export type Spot = {
  hit: boolean;
  /** Ships that run on into later lines. */
  readonly crossing: Start[];
  /** Ships that stay inside this line. One-cell ships are among them. */
  readonly inside: Start[];
};

/** The sea as a sweep meets it. A line is a row or a column, and a lane is a position within a line. */
export function linesOf(constraints: Constraints, byRows: boolean): Spot[][] {
  const { sea } = constraints;
  const lines = range(byRows ? sea.height : sea.width).map(() =>
    range(byRows ? sea.width : sea.height).map((): Spot => ({ hit: false, crossing: [], inside: [] })),
  );
  const spotAt = (cell: Cell): Spot =>
    byRows ? lines[rowOf(sea, cell)][columnOf(sea, cell)] : lines[columnOf(sea, cell)][rowOf(sea, cell)];
  for (const cell of constraints.hits) spotAt(cell).hit = true;
  constraints.placements.forEach(({ ship }, placement) => {
    const crosses = ship.length > 1 && isVertical(sea, ship) === byRows;
    spotAt(ship[0])[crosses ? 'crossing' : 'inside'].push({ placement, length: ship.length });
  });
  return lines;
}
