import type { Cell } from '../engine/cell';
import type { Observation } from '../engine/observation';
import type { Progress } from '../engine/progress';
import { pick, type Random } from '../engine/random';
import { adviseInPlay } from '../solver/advice';

/** Plays the coach's best shot. */
export function hard(observation: Observation, random: Random, progress: Progress): Cell {
  return pick(adviseInPlay(observation, progress).choice.cells, random);
}
