import { type Cell, DIRECTIONS, stepWithin } from '../../engine/cell';
import { isVertical } from '../../engine/ship';
import type { Constraints } from './constraints';

export const NOWHERE = -1;

/** Four slides by a cell, and a quarter turn round the first, middle or last cell. */
export const NUDGES = DIRECTIONS.length + 3;

/**
 * For each placement, where each small move leads. In a crowd these are the only moves that find room.
 * Each has its way back, so a sampler may draw them evenly.
 */
export function nudgesOf({ placements, sea }: Constraints): Int32Array {
  const key = (kind: number, vertical: boolean, start: Cell): number => (start * 64 + kind) * 2 + Number(vertical);
  const numbers = new Map(
    placements.map(({ ship, kind }, number) => [key(kind, isVertical(sea, ship), ship[0]), number]),
  );
  return Int32Array.from(
    placements.flatMap(({ ship, kind }) => {
      const vertical = isVertical(sea, ship);
      const slid = DIRECTIONS.map((step) => key(kind, vertical, stepWithin(sea, ship[0], step)));
      const turned = [0, ship.length >> 1, ship.length - 1].map((pivot) =>
        key(kind, !vertical, ship[pivot] - pivot * (vertical ? 1 : sea.width)),
      );
      return [...slid, ...turned].map((other) => numbers.get(other) ?? NOWHERE);
    }),
  );
}
