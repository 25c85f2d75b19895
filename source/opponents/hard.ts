import { pick } from '../engine/random';
import { oddsInPlay } from '../solver/advice';
import { choose } from '../solver/choice';
import { chooseVolley } from '../solver/volley';
import type { Opponent } from './opponent';

/** Plays the coach's best shot, or its volley. */
export const hard: Opponent = (observation, random, progress, count) => {
  const odds = oddsInPlay(observation, progress);
  const first = pick(choose(observation, odds).cells, random);
  return count > 1 ? chooseVolley(observation, odds, first, count) : [first];
};
