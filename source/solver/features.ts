import { sum } from '../common/numbers';
import type { Cell } from '../engine/cell';
import { type Observation, openHits } from '../engine/observation';
import type { Ship } from '../engine/ship';
import type { Odds } from './odds';

/** What a player could see in a position, beyond the chances. Reasons are made of these. */
export type Features = {
  /** Hits that lie on a ship afloat in every layout, oldest first. */
  readonly openHits: readonly Cell[];
  /** The ships that the answers prove to be sunk, announced or not. */
  readonly sunk: readonly Ship[];
  /** The lengths that a ship afloat can have, shortest first, each with the mean chance of one of its placements. */
  readonly afloat: readonly { readonly length: number; readonly chance: number }[];
  /** The ships afloat that most layouts have, likeliest first. */
  readonly likeliest: readonly LikelyShip[];
};

export type LikelyShip = { readonly ship: Ship; readonly chance: number };

const MOST_LIKELIEST = 8;
const LEAST_LIKELY = 0.03;

export function featuresOf(observation: Observation, { constraints, uses, layouts, exact }: Odds): Features {
  const tried = new Set(observation.answers.map(({ cell }) => cell));
  const isSunk = (ship: Ship): boolean => ship.every((cell) => tried.has(cell));
  const ships = [
    ...constraints.certain.map((ship) => ({ ship, chance: 1 })),
    ...constraints.placements.map(({ ship }, number) => ({ ship, chance: uses[number] / layouts })),
    // An estimate proves nothing of a placement that it did not meet.
  ].filter(({ chance }) => !exact || chance > 0);
  const afloat = ships.filter(({ ship }) => !isSunk(ship));
  const maybeSunk = new Set(ships.filter(({ ship }) => isSunk(ship)).flatMap(({ ship }) => ship));
  const lengths = [...new Set(afloat.map(({ ship }) => ship.length))].sort((first, second) => first - second);
  // Only a hit, or a sea with little room left, makes one ship stand out.
  const likely = afloat.filter(({ chance }) => chance >= LEAST_LIKELY);
  return {
    openHits: openHits(observation).filter((hit) => !maybeSunk.has(hit)),
    sunk: constraints.certain.filter(isSunk),
    afloat: lengths.map((length) => {
      const chances = afloat.filter(({ ship }) => ship.length === length).map(({ chance }) => chance);
      return { length, chance: sum(chances) / chances.length };
    }),
    likeliest: likely.sort((first, second) => second.chance - first.chance).slice(0, MOST_LIKELIEST),
  };
}
