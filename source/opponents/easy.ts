import type { Cell } from '../engine/cell';
import type { Observation } from '../engine/observation';
import type { Random } from '../engine/random';
import { besideHits, openWater, pickFromFirst } from './hunting';

/** Bombs at random, and after a hit tries the cells beside it without a thought for the ship's line. */
export function easy(observation: Observation, random: Random): Cell {
  const water = openWater(observation);
  return pickFromFirst([besideHits(observation, water), water], random);
}
