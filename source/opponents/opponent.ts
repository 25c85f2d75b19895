import type { Cell } from '../engine/cell';
import type { Observation } from '../engine/observation';
import type { Progress } from '../engine/progress';
import type { Random } from '../engine/random';

/**
 * Picks `count` untried cells, all before any is answered. It is given the announced results and a random stream,
 * and nothing else.
 */
export type Opponent = (observation: Observation, random: Random, progress: Progress, count: number) => Cell[];
