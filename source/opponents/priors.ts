import { range, sum } from '../common/numbers';
import { pick, randomFor } from '../common/random';
import { areaOf, type Cell, cellsOf, columnOf, isOneRow, rowOf, type Sea } from '../engine/cell';
import { coverOf, type Fleet } from '../engine/fleet';
import { placeCount, type Rules } from '../engine/rules';
import { placementsOf, type Ship, withHalo } from '../engine/ship';

// The ways in which people might place a fleet, as a weight for each place of a ship.

export type Weigh = (ship: Ship) => number;

const FITTING_ROUNDS = 12;
/** Pseudo-counts, in fleets: a cell's rate is smoothed toward its ring's, and a ring's toward chance. */
const PSEUDO_COUNTS = { ring: 4, chance: 0.25 } as const;

function productOver(ship: Ship, factors: ArrayLike<number>): number {
  return ship.reduce((product, cell) => product * factors[cell], 1);
}

/** A factor for each cell, under which a lone ship of this length covers all cells about evenly. */
function levellingFactors(sea: Sea, length: number): Float64Array {
  const ships = placementsOf(sea, length);
  return range(FITTING_ROUNDS).reduce(
    (factors) => {
      const cover = coverOf(sea, ships, (ship) => productOver(ship, factors));
      return factors.map((factor, cell) => factor / cover[cell] ** (1 / length));
    },
    new Float64Array(areaOf(sea)).fill(1),
  );
}

/** At 0 a ship lies anywhere alike, which favours the middle. From about 1 on, the cells are level. */
export function outward(rules: Rules): (power: number) => Weigh {
  const factors = new Map([...new Set(rules.lengths)].map((length) => [length, levellingFactors(rules, length)]));
  return (power) => (ship) => productOver(ship, factors.get(ship.length) ?? []) ** power;
}

function ringOf(sea: Sea, cell: Cell): number {
  const [row, column] = [rowOf(sea, cell), columnOf(sea, cell)];
  return Math.min(column, sea.width - 1 - column, ...(isOneRow(sea) ? [] : [row, sea.height - 1 - row]));
}

/** Favours the cells that these fleets used and, less, the others as far from the border. */
export function priorFromFleets(rules: Rules, fleets: readonly Fleet[]): Weigh {
  const byChance = placeCount(rules) / areaOf(rules);
  const used = coverOf(rules, fleets.flat(), () => 1 / byChance);
  const rings = range(Math.max(rules.width, rules.height)).map((ring) => {
    const cells = cellsOf(rules).filter((cell) => ringOf(rules, cell) === ring);
    return (
      (sum(cells.map((cell) => used[cell])) / cells.length + PSEUDO_COUNTS.chance) /
      (fleets.length + PSEUDO_COUNTS.chance)
    );
  });
  const ratios = used.map(
    (times, cell) => (times + PSEUDO_COUNTS.ring * rings[ringOf(rules, cell)]) / (fleets.length + PSEUDO_COUNTS.ring),
  );
  return (ship) => productOver(ship, ratios) ** (1 / Math.sqrt(ship.length));
}

/** Gives each length a mean weight of 1, so that priors can be compared. */
export function normalise(rules: Rules, weigh: Weigh): Weigh {
  const meanOf = (ships: readonly Ship[]): number => sum(ships.map(weigh)) / ships.length;
  const means = new Map([...new Set(rules.lengths)].map((length) => [length, meanOf(placementsOf(rules, length))]));
  return (ship) => weigh(ship) / (means.get(ship.length) ?? 1);
}

const SAMPLED_FLEETS = 3000;

/** How much of the weight of all layouts is on those in which no ships touch, by a seeded sample. */
export function shareApart(rules: Rules, weigh: Weigh): number {
  const random = randomFor('', 'apart');
  const choices = rules.lengths.map((length) => placementsOf(rules, length));
  let [legal, apart] = [0, 0];
  for (const _ of range(SAMPLED_FLEETS)) {
    const fleet = choices.map((ships) => pick(ships, random));
    const owners = new Map(fleet.flatMap((ship) => ship.map((cell) => [cell, ship] as const)));
    if (owners.size < placeCount(rules)) continue;
    const weight = fleet.reduce((product, ship) => product * weigh(ship), 1);
    legal += weight;
    if (fleet.every((ship) => withHalo(rules, ship).every((cell) => (owners.get(cell) ?? ship) === ship)))
      apart += weight;
  }
  return apart > 0 ? apart / legal : 0;
}
