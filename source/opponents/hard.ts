import type { Cell } from '../engine/cell';
import type { Observation } from '../engine/observation';
import { pick, type Random } from '../engine/random';
import { adviseInPlay } from '../solver/advice';
import type { Watch } from '../solver/watch';

/** Plays the coach's best shot. */
export function hard(observation: Observation, random: Random, watch: Watch): Cell {
  return pick(adviseInPlay(observation, watch).choice.cells, random);
}
