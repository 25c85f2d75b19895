import { pick, type Random } from '../../source/common/random';
import { type Cell, columnOf, rowOf } from '../../source/engine/cell';
import { clashOf, type Fleet } from '../../source/engine/fleet';
import { PRESETS } from '../../source/engine/rules';
import { placementsOf, type Ship } from '../../source/engine/ship';

// Families of classic fleets, as people place them.

const rules = PRESETS.classic;

/** How far a cell is from the nearest edge, down and across. */
function depths(cell: Cell): number[] {
  return [rowOf(rules, cell), columnOf(rules, cell)].map((place) => Math.min(place, 9 - place));
}

const holdsCorner = (ship: Ship): boolean => ship.some((cell) => Math.max(...depths(cell)) === 0);

const FAMILIES = {
  uniform: () => true,
  border: (ship) => ship.every((cell) => Math.min(...depths(cell)) === 0),
  corners: (ship) => ship.some((cell) => Math.max(...depths(cell)) <= 1),
  twoInCorner: (ship) => ship.length > 2 || holdsCorner(ship),
  middle: (ship) => ship.every((cell) => Math.min(...depths(cell)) >= 2),
  leftHalf: (ship) => ship.every((cell) => columnOf(rules, cell) < 5),
  offTheBorder: (ship) => ship.every((cell) => Math.min(...depths(cell)) >= 1),
} as const satisfies Record<string, (ship: Ship) => boolean>;

export type Family = keyof typeof FAMILIES;

/** Every legal fleet of the family is as likely as any other. */
export function fleetIn(family: Family, random: Random): Fleet {
  const choices = rules.lengths.map((length) => placementsOf(rules, length).filter(FAMILIES[family]));
  for (;;) {
    const fleet = choices.map((ships) => pick(ships, random));
    if (fleet.every((ship, index) => !clashOf(rules, ship, fleet.slice(0, index)))) return fleet;
  }
}

/** The fleet with one ship moved anywhere. */
export function varied(fleet: Fleet, random: Random): Fleet {
  const index = random.below(fleet.length);
  const free = placementsOf(rules, fleet[index].length).filter(
    (ship) => !clashOf(rules, ship, fleet.toSpliced(index, 1)),
  );
  return fleet.with(index, pick(free, random));
}
