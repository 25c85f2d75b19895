import { areaOf, type Cell } from '../engine/cell';
import { type Observation, openHits } from '../engine/observation';
import type { Ship } from '../engine/ship';
import type { Odds } from './counting/odds';

/** What a player could see in a position, beyond the chances. Reasons are made of these. */
export type Features = {
  /** Hits that lie on a ship afloat in every layout, oldest first. */
  readonly openHits: readonly Cell[];
  /** The ships that the answers prove to be sunk, announced or not. */
  readonly sunk: readonly Ship[];
  /** The least and the greatest length that a ship afloat can have. */
  readonly shortest: number;
  readonly longest: number;
  /** For each cell, the places through it where a ship of that greatest length can lie. */
  readonly ways: readonly number[];
};

export function featuresOf(observation: Observation, { constraints, uses, exact }: Odds): Features {
  const tried = new Set(observation.answers.map(({ cell }) => cell));
  // An estimate proves nothing of a placement that it did not meet.
  const possible = constraints.placements.filter((_, number) => !exact || uses[number] > 0).map(({ ship }) => ship);
  const ships = [...constraints.certain, ...possible];
  const isSunk = (ship: Ship): boolean => ship.every((cell) => tried.has(cell));
  const afloat = ships.filter((ship) => !isSunk(ship));
  const maybeSunk = new Set(ships.filter(isSunk).flat());
  const lengths = [...new Set(afloat.map(({ length }) => length))];
  const longest = Math.max(0, ...lengths);
  const ways = new Array<number>(areaOf(observation.rules)).fill(0);
  for (const ship of afloat) if (ship.length === longest) for (const cell of ship) ways[cell]++;
  return {
    openHits: openHits(observation).filter((hit) => !maybeSunk.has(hit)),
    sunk: constraints.certain.filter(isSunk),
    shortest: Math.min(longest, ...lengths),
    longest,
    ways,
  };
}
