import type { Cell } from '../engine/cell';
import type { Observation } from '../engine/observation';
import type { Random } from '../engine/random';
import type { Watch } from '../solver/watch';

/** Picks an untried cell. It is given the announced results and a random stream, and nothing else. */
export type Opponent = (observation: Observation, random: Random, watch: Watch) => Cell;
