import { sortDescending } from '../common/numbers';
import { accept, type Result, refuse } from '../common/result';
import type { Cell } from './cell';
import { areaOf, type Sea } from './cell';
import { type Rules, type SeaRules, shipCountProblem } from './rules';
import { planAllows, planName, type ShipPlan } from './rules-spec';
import { parseSpans, type Ship, sameShip, spanName, withHalo } from './ship';

export type Fleet = readonly Ship[];

export function lengthsOf(fleet: Fleet): number[] {
  return sortDescending(fleet.map((ship) => ship.length));
}

export function longestFirst(fleet: Fleet): Fleet {
  return fleet.toSorted((first, second) => second.length - first.length);
}

export function fleetName(sea: SeaRules, fleet: Fleet): string {
  return fleet.map((ship) => spanName(sea, ship)).join(',');
}

/** The cells that no other ship may use because of this one. */
export function blockedByShip(sea: SeaRules, ship: Ship): readonly Cell[] {
  return sea.touch ? ship : withHalo(sea, ship);
}

export function blockedByFleet(sea: SeaRules, ships: Fleet): Set<Cell> {
  return new Set(ships.flatMap((ship) => blockedByShip(sea, ship)));
}

/** A ship with the cells that no other ship may use. */
export type Footprint = { readonly ship: Ship; readonly blocked: readonly Cell[] };

export function footprintOf(sea: SeaRules, ship: Ship): Footprint {
  return { ship, blocked: blockedByShip(sea, ship) };
}

/** Why the ship cannot join the others. */
export function clashOf(sea: SeaRules, ship: Ship, others: Fleet): string | undefined {
  const meeting = (cells: readonly Cell[]): Ship | undefined =>
    others.find((other) => other.some((cell) => cells.includes(cell)));
  const overlapped = meeting(ship);
  if (overlapped) {
    const other = sameShip(ship, overlapped) ? 'the ship that already lies there' : spanName(sea, overlapped);
    return `${spanName(sea, ship)} overlaps ${other}.`;
  }
  const touched = sea.touch ? undefined : meeting(withHalo(sea, ship));
  return touched && `${spanName(sea, ship)} touches ${spanName(sea, touched)}, and ships may not touch.`;
}

export function checkFleet(sea: SeaRules, ships: Fleet): Result<Fleet> {
  const tooMany = shipCountProblem(ships.length);
  if (tooMany) return refuse(tooMany);
  for (const [index, ship] of ships.entries()) {
    const clash = clashOf(sea, ship, ships.slice(0, index));
    if (clash) return refuse(clash);
  }
  return accept(longestFirst(ships));
}

export function parseFleet(sea: SeaRules, text: string): Result<Fleet> {
  const ships = parseSpans(sea, text);
  return ships.ok ? checkFleet(sea, ships.value) : ships;
}

export function lengthsProblem(ships: ShipPlan, fleet: Fleet): string | undefined {
  const lengths = lengthsOf(fleet);
  return planAllows(ships, lengths)
    ? undefined
    : `The ships have the wrong lengths: ${lengths.join()}, where the rules call for ${planName(ships)}.`;
}

/** The lengths that are left once each of these ships has taken one. */
export function lengthsLeft(lengths: readonly number[], ships: Fleet): number[] {
  const left = [...lengths];
  for (const ship of ships) left.splice(left.indexOf(ship.length), 1);
  return left;
}

/** A fleet that keeps all of these rules. */
export function parseFleetUnder(rules: Rules, text: string): Result<Fleet> {
  const fleet = parseFleet(rules, text);
  const problem = fleet.ok && lengthsProblem(rules.lengths, fleet.value);
  return problem ? refuse(problem) : fleet;
}

/** For each cell, the weight of the ships that lie on it. */
export function coverOf(sea: Sea, ships: readonly Ship[], weigh: (ship: Ship, index: number) => number): Float64Array {
  const cover = new Float64Array(areaOf(sea));
  for (const [index, ship] of ships.entries()) {
    const weight = weigh(ship, index);
    for (const cell of ship) cover[cell] += weight;
  }
  return cover;
}
