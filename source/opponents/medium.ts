import { type Cell, neighboursOf } from '../engine/cell';
import { type Observation, openHits } from '../engine/observation';
import type { Random } from '../engine/random';
import { besideHits, onCheckerboard, openWater, pickFromFirst } from './hunting';

/** Hunts on a checkerboard, and follows a line of hits to its ends. */
export function medium(observation: Observation, random: Random): Cell {
  const { rules } = observation;
  const water = openWater(observation);
  const hits = openHits(observation);
  const lineEnds = hits.flatMap((hit) => {
    const neighbours = neighboursOf(rules, hit);
    return neighbours.filter((cell) => {
      const opposite = 2 * hit - cell;
      return water.includes(cell) && neighbours.includes(opposite) && hits.includes(opposite);
    });
  });
  return pickFromFirst([lineEnds, besideHits(observation, water), onCheckerboard(observation, water), water], random);
}
