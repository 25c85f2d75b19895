import type { Progress } from '../common/progress';
import { type RandomKey, randomFrom } from '../common/random';
import type { Cell } from '../engine/cell';
import type { Observation } from '../engine/observation';
import type { Table } from '../engine/turns';
import { admiral } from './admiral';
import { easy } from './easy';
import { hard } from './hard';
import { medium } from './medium';
import type { MoveSettings, Opponent } from './opponent';

/** Flags, setup, files and statistics all take their levels from here, weakest first. */
export const ROSTER = { easy, medium, hard, admiral } as const satisfies Record<string, Opponent>;

export type Level = keyof typeof ROSTER;

export const LEVELS = Object.keys(ROSTER) as Level[];

/** A salvo shares this many of the solver's budgets among its shots. */
const BUDGETS_IN_SALVO = 1.2;
/** Where a hit earns another shot, a turn has no bound. Each shot's share shrinks to a minimum, and later to 0. */
const RUN = { leastEffort: 0.03, mostShots: 18 } as const;

/** The share of the solver's budget that the next move may take, so that a whole turn is bounded. */
export function effortOf({ seats, turn }: Table): number {
  const fired = turn.fired[turn.side];
  switch (seats[turn.side].sees.rules.turns) {
    case 'salvo':
      return Math.min(1, BUDGETS_IN_SALVO / (fired + turn.shotsLeft));
    case 'again':
      return fired < RUN.mostShots ? Math.max(RUN.leastEffort, 0.7 / (fired + 1) ** 1.5) : 0;
    default:
      return 1;
  }
}

export type MoveRequest = MoveSettings & {
  readonly observation: Observation;
  readonly level: Level;
  readonly random: RandomKey;
  readonly count: number;
};

/** With no budget left, the levels that count layouts fall back on the best that does not. */
export function moveOf(
  { observation, level, random, count, learnedFleets, effort }: MoveRequest,
  progress: Progress,
): Cell[] {
  const opponent = effort === 0 && level !== 'easy' ? medium : ROSTER[level];
  return opponent(observation, randomFrom(random), progress, count, { learnedFleets, effort });
}
