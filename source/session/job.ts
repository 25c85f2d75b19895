import type { Cell } from '../engine/cell';
import type { Side } from '../engine/duel';
import type { Fleet } from '../engine/fleet';
import { type Game, shotsOf } from '../engine/game';
import { type Observation, observe } from '../engine/observation';
import type { RandomKey } from '../engine/random';
import type { Result } from '../engine/result';
import type { Rules } from '../engine/rules';
import type { Level } from '../opponents/levels';
import type { Advice } from '../solver/advice';
import type { Review } from '../solver/review';
import { gamesOf, humanSides, type Match } from './match';

export type ParJob = { readonly kind: 'par'; readonly rules: Rules; readonly fleet: Fleet };

export type SideToReview = {
  readonly side: Side;
  readonly observation: Observation;
  readonly cells: readonly Cell[];
  readonly par: ParJob;
};

/** Work for the solver's thread. Only par holds a fleet, to answer the coach's shots as the engine would. */
export type Job =
  | { readonly kind: 'advice'; readonly observation: Observation }
  /** For the advisor, whose answers may contradict each other. */
  | { readonly kind: 'trial'; readonly observation: Observation }
  | { readonly kind: 'move'; readonly observation: Observation; readonly level: Level; readonly random: RandomKey }
  | { readonly kind: 'review'; readonly sides: readonly SideToReview[] }
  | ParJob;

export type SideReview = Review & { readonly side: Side; readonly par: number };

/** Par and reviews are null where the odds are not exact. */
export type JobResult =
  | { readonly kind: 'advice'; readonly advice: Advice }
  | { readonly kind: 'trial'; readonly advice: Result<Advice> }
  | { readonly kind: 'move'; readonly cell: Cell }
  | { readonly kind: 'review'; readonly reviews: readonly SideReview[] | null }
  | { readonly kind: 'par'; readonly par: number | null };

export type ResultOf<Asked extends Job> = Extract<JobResult, { kind: Asked['kind'] }>;

export function parJob({ rules, fleet }: Game): ParJob {
  return { kind: 'par', rules, fleet };
}

/** Covers each person who fired a shot. */
export function reviewJob(match: Match): Extract<Job, { kind: 'review' }> {
  const sides = humanSides(match).map((side) => {
    const game = gamesOf(match)[side];
    return { side, observation: observe(game), cells: shotsOf(game).map((shot) => shot.cell), par: parJob(game) };
  });
  return { kind: 'review', sides: sides.filter(({ cells }) => cells.length > 0) };
}
