// `chooseVolley` picks cells that are fired together, before any of them is answered.
// A volley of 3 is the coach's shot and two more that go well with it.

import { areaOf, type Cell } from '../engine/cell';
import { type Observation, untriedCells } from '../engine/observation';
import type { Ship } from '../engine/ship';
import { topCells, weightOf } from './choice';
import { cellCounts, type Odds } from './odds';

/**
 * Cells that are all aimed before any is answered, so they come from one count. The first is the best single shot.
 * At most half chase ships that were hit while others are still to be found, and no two hunt for the same placement.
 */
export function chooseVolley(observation: Observation, odds: Odds, first: Cell, size: number): Cell[] {
  const { constraints, uses, layouts } = odds;
  const chase = new Float64Array(areaOf(observation.rules));
  const hunt = new Float64Array(chase.length);
  const add = (scores: Float64Array, ship: Ship, count: number): void => {
    for (const cell of ship) scores[cell] += (count / layouts) * weightOf(ship.length);
  };
  const isHit = new Set(constraints.hits);
  const unfound = new Set<number>();
  for (const ship of constraints.certain) add(chase, ship, layouts);
  for (const [number, { ship }] of constraints.placements.entries()) {
    const isFound = ship.some((cell) => isHit.has(cell));
    add(isFound ? chase : hunt, ship, uses[number]);
    if (!isFound) unfound.add(number);
  }
  let open = untriedCells(observation);
  const chasing = new Set(open.filter((cell) => chase[cell] > hunt[cell]));
  const hunting = new Set(open.filter((cell) => hunt[cell] > 0 && !chasing.has(cell)));
  const chances = cellCounts(odds);
  const cells: Cell[] = [];
  for (let next = first; cells.push(next) < size; ) {
    open = open.filter((cell) => cell !== next);
    for (const number of unfound) {
      const { ship } = constraints.placements[number];
      if (ship.includes(next) && unfound.delete(number)) add(hunt, ship, -uses[number]);
    }
    const hasChasedEnough = 2 * cells.filter((cell) => chasing.has(cell)).length >= size;
    const others = hasChasedEnough ? open.filter((cell) => hunting.has(cell)) : [];
    const likely = topCells(others.length > 0 ? others : open, (cell) => chase[cell] + hunt[cell]);
    [next] = topCells(likely, (cell) => chances[cell] / layouts);
  }
  return cells;
}
