import { pick } from '../common/random';
import { oddsInPlay } from '../solver/advice';
import { choose } from '../solver/choice';
import { chooseVolley } from '../solver/volley';
import { DEFAULT_SETTINGS, type Opponent } from './opponent';

/** With less of the budget than this, a move has no time to play out an endgame. */
const EFFORT_FOR_ENDGAME = 0.08;

/** Plays the coach's best shot, or its volley. */
export const hard: Opponent = (observation, random, progress, count, { effort } = DEFAULT_SETTINGS) => {
  const odds = oddsInPlay(observation, progress, effort);
  const first = pick(choose(observation, odds, { hurried: effort < EFFORT_FOR_ENDGAME }).cells, random);
  return count > 1 ? chooseVolley(observation, odds, first, count) : [first];
};
