import type { Fleet } from '../engine/fleet';
import type { Aims } from '../engine/game';
import type { Observation } from '../engine/observation';
import type { Rules } from '../engine/rules';
import type { GameQuery, Listing } from '../records/choosing';
import type { Match, Score } from '../records/match';
import type { Advice } from '../solver/advice';
import type { Review } from '../solver/review';

// The work that more than one feature asks for.

/** For the solver's thread. Only hiding needs a fleet, to answer the coach's shots. */
export type CoachJob =
  | { readonly kind: 'advice'; readonly observation: Observation; readonly count: number }
  | { readonly kind: 'precompute'; readonly observation: Observation; readonly count: number }
  | { readonly kind: 'review'; readonly observation: Observation; readonly aims: Aims }
  /** A review, of which only the score is wanted. */
  | { readonly kind: 'scoring'; readonly observation: Observation; readonly aims: Aims }
  | { readonly kind: 'par'; readonly rules: Rules }
  | { readonly kind: 'hiding'; readonly rules: Rules; readonly fleet: Fleet };

export type Pause = { readonly kind: 'pause'; readonly milliseconds: number };

export type CommonWork =
  | CoachJob
  | Pause
  | { readonly kind: 'list' }
  | { readonly kind: 'findMatch'; readonly query: GameQuery }
  | { readonly kind: 'score'; readonly id: string; readonly fingerprint: string; readonly score: Score };

/** Par, hiding and reviews are null where the odds are not exact. */
export type CommonProducts = {
  readonly advice: Advice;
  readonly precompute: boolean;
  readonly review: Review | null;
  readonly scoring: Score | null;
  readonly par: number | null;
  readonly hiding: number | null;
  readonly pause: null;
  readonly list: Listing;
  readonly findMatch: Match | undefined;
  readonly score: null;
};
