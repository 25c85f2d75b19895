import type { Progress } from '../common/progress';
import type { Random } from '../common/random';
import type { Cell } from '../engine/cell';
import type { Fleet } from '../engine/fleet';
import type { Observation } from '../engine/observation';

export type MoveSettings = {
  /** The player's fleets in earlier duels. */
  readonly learnedFleets: readonly Fleet[];
  /** The move's share of the solver's budget. */
  readonly effort: number;
};

export const DEFAULT_SETTINGS: MoveSettings = { learnedFleets: [], effort: 1 };

/**
 * Picks `count` untried cells, all before any is answered. It is given the announced results, a random stream and
 * its settings, and nothing else.
 */
export type Opponent = (
  observation: Observation,
  random: Random,
  progress: Progress,
  count: number,
  settings?: MoveSettings,
) => Cell[];
