import { type Cell, neighboursOf, parityOf } from '../engine/cell';
import { claimedBy } from '../engine/fleet';
import { type Observation, openHits, sunkShips, untriedCells } from '../engine/observation';
import { pick, type Random } from '../engine/random';

/** Untried cells, less those that the rules keep clear round a sunk ship. */
export function openWater(observation: Observation): Cell[] {
  const clear = claimedBy(observation.rules, sunkShips(observation));
  return untriedCells(observation).filter((cell) => !clear.has(cell));
}

export function besideHits(observation: Observation, water: readonly Cell[]): Cell[] {
  return openHits(observation)
    .flatMap((hit) => neighboursOf(observation.rules, hit))
    .filter((cell) => water.includes(cell));
}

/** Every ship longer than one cell has a part on each colour of a checkerboard. */
export function onCheckerboard({ rules }: Observation, water: readonly Cell[]): Cell[] {
  return water.filter((cell) => parityOf(rules, cell) === 0);
}

export function pickFromFirst(lists: readonly (readonly Cell[])[], random: Random): Cell {
  return pick(lists.find((cells) => cells.length > 0) ?? [], random);
}
