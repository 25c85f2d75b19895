import { sum } from '../common/numbers';
import { type Cell, DIRECTIONS, isOneRow, type Sea, stepWithin } from '../engine/cell';
import { blockedByFleet } from '../engine/fleet';
import { answerAt, type Observation } from '../engine/observation';
import type { Features } from './features';

// How much room the ships afloat have round a cell, and what takes it away.

export const OBSTACLES = ['besideMiss', 'edge', 'byHits'] as const;

/** What ends a run of open water: a miss, the edge, or a hit with the water that the rules keep clear of it. */
export type Obstacle = (typeof OBSTACLES)[number];

/** The open water from a cell on in one direction. */
export type WaterRun = { readonly cells: readonly Cell[]; readonly end: Obstacle };

/** The runs right, left, down and up from a cell. Open hits count as open water where `crossesHits`. */
export function runsFrom(
  observation: Observation,
  features: Features,
  start: Cell,
  { crossesHits = false }: { crossesHits?: boolean } = {},
): WaterRun[] {
  const { rules } = observation;
  const closed = blockedByFleet(rules, features.sunk);
  const obstacleAt = (cell: Cell): Obstacle | undefined => {
    const answer = answerAt(observation, cell);
    if (answer?.outcome === 'miss') return 'besideMiss';
    return closed.has(cell) || (answer && !crossesHits) ? 'byHits' : undefined;
  };
  return DIRECTIONS.map((step) => {
    const cells: Cell[] = [];
    for (let cell = start; ; cells.push(cell)) {
      const next = stepWithin(rules, cell, step);
      const end = next === cell ? 'edge' : obstacleAt(next);
      if (end) return { cells, end };
      cell = next;
    }
  });
}

/** The row and the column, each as its two runs. One row has no column. */
function axesOf(sea: Sea, [right, left, down, up]: readonly WaterRun[]): (readonly WaterRun[])[] {
  return isOneRow(sea)
    ? [[right, left]]
    : [
        [right, left],
        [down, up],
      ];
}

/** How many of a ship's places through the cell each run of an axis cuts off. Where both cut off a place, they share it. */
function placesLost(axis: readonly WaterRun[], length: number): number[] {
  const cut = axis.map(({ cells }) => Math.max(0, length - 1 - cells.length));
  const shared = Math.max(0, sum(cut) - length);
  return cut.map((places) => places - shared / 2);
}

/** The ways in which a ship fits in the open water through the cell that these runs start from. */
export function waysThrough(sea: Sea, runs: readonly WaterRun[], length: number): number {
  return length === 1 ? 1 : sum(axesOf(sea, runs).map((axis) => length - sum(placesLost(axis, length))));
}

/** Roughly how much chance one kind of obstacle takes from the cell that these runs start from. */
export function chanceLost(sea: Sea, { afloat }: Features, runs: readonly WaterRun[], obstacle: Obstacle): number {
  const placesOf = (length: number): number =>
    sum(axesOf(sea, runs).flatMap((axis) => placesLost(axis, length).filter((_, side) => axis[side].end === obstacle)));
  return sum(afloat.map(({ length, chance }) => chance * placesOf(length)));
}
