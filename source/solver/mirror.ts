import { areaOf, type Cell, cellAt, columnOf, rowOf } from '../engine/cell';
import type { Constraints, Tally } from './constraints';

/** Each placement's image across the diagonal, if the whole position is its own image. */
export function mirrorOf({ waters, placements, hits }: Constraints): number[] | undefined {
  const image = (cell: Cell): Cell => cellAt(waters, columnOf(waters, cell), rowOf(waters, cell));
  if (waters.width !== waters.height || !hits.every((hit) => hits.includes(image(hit)))) return undefined;
  const ends = (first: Cell, last: Cell): number => first * areaOf(waters) + last;
  const numbers = new Map(placements.map(({ ship }, number) => [ends(ship[0], ship[ship.length - 1]), number]));
  const mirror = placements.map(({ ship }) => numbers.get(ends(image(ship[0]), image(ship[ship.length - 1]))) ?? -1);
  return mirror.includes(-1) ? undefined : mirror;
}

/** For a tally in which some layouts stood in for their images: a placement and its image are used alike. */
export function evenedOut({ layouts, uses }: Tally, mirror: readonly number[]): Tally {
  return { layouts, uses: uses.map((count, number) => count / 2 + uses[mirror[number]] / 2) };
}
