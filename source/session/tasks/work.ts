import type { Result } from '../../common/result';
import type { Cell } from '../../engine/cell';
import type { Deal } from '../../engine/deal';
import type { Fleet } from '../../engine/fleet';
import type { Aims } from '../../engine/game';
import type { Observation } from '../../engine/observation';
import type { Rules } from '../../engine/rules';
import type { RulesSpec } from '../../engine/rules-spec';
import type { MoveRequest } from '../../opponents/roster';
import type { Assessment, HintRequest } from '../../puzzle/hints';
import type { MadePuzzle, Recipe } from '../../puzzle/making';
import type { Puzzle } from '../../puzzle/puzzle';
import type { Solutions } from '../../puzzle/search';
import type { GameQuery, Listing } from '../../records/choosing';
import { isMatch } from '../../records/kinds';
import type { Match, Score } from '../../records/match';
import type { DealRequest } from '../../records/new-match';
import type { Preferences } from '../../records/preferences';
import type { PuzzleGame } from '../../records/puzzle-game';
import type { Summary } from '../../records/summary';
import type { Advice, Contradiction } from '../../solver/advice';
import type { Hiding } from '../../solver/hiding';
import type { Review } from '../../solver/review';
import type { Draft, Rearrangement } from '../modes/placement/draft';

/** Work for the solver's thread. Only par and hiding need a fleet, to answer the coach's shots. */
export type Job =
  | { readonly kind: 'advice'; readonly observation: Observation; readonly count: number }
  | { readonly kind: 'precompute'; readonly observation: Observation; readonly count: number }
  | { readonly kind: 'trial'; readonly observation: Observation; readonly doubted: Cell | undefined }
  | ({ readonly kind: 'move' } & MoveRequest)
  | { readonly kind: 'review'; readonly observation: Observation; readonly aims: Aims; readonly isPartial?: boolean }
  | { readonly kind: 'par'; readonly rules: Rules; readonly fleet: Fleet }
  | { readonly kind: 'hiding'; readonly rules: Rules; readonly fleet: Fleet }
  | { readonly kind: 'ownFleet'; readonly spec: RulesSpec; readonly seed: string }
  | { readonly kind: 'makePuzzle'; readonly recipe: Recipe }
  | { readonly kind: 'solvePuzzle'; readonly puzzle: Puzzle }
  | ({ readonly kind: 'judgePuzzle' } & HintRequest)
  | { readonly kind: 'deal'; readonly request: DealRequest }
  | { readonly kind: 'rearrange'; readonly draft: Draft; readonly change: Rearrangement };

/** What the session asks of the runtime: a job, a look at a file or a write to one, randomness, or time. */
export type Work =
  | Job
  | { readonly kind: 'list' }
  | { readonly kind: 'fleets'; readonly rules: string }
  | { readonly kind: 'open'; readonly query: GameQuery }
  | { readonly kind: 'remember'; readonly change: Partial<Preferences> }
  | { readonly kind: 'score'; readonly id: string; readonly fingerprint: string; readonly score: Score }
  | { readonly kind: 'abandon'; readonly id: string }
  /** Looks among the stored puzzles for the daily of this date, where one is given. */
  | { readonly kind: 'findPuzzle'; readonly date: string | undefined }
  | { readonly kind: 'recall' }
  | { readonly kind: 'secrets' }
  | { readonly kind: 'pause'; readonly milliseconds: number }
  | { readonly kind: 'keep'; readonly observation: Observation };

/** From the system's own randomness, for one network duel. */
export type Secrets = Readonly<Record<'game' | 'salt' | 'nonce' | 'seat' | 'code', string>>;

/** `isFirst`: the player has yet to move in any puzzle. */
export type StoredPuzzle = { readonly found: PuzzleGame | undefined; readonly isFirst: boolean };

/** The game is missing where none is stored that suits. */
export type Opened = { readonly found: Result<Match | PuzzleGame | undefined>; readonly notices: readonly string[] };

export function matchIn({ found }: Opened): Match | undefined {
  return found.ok && found.value && isMatch(found.value) ? found.value : undefined;
}

/** What each kind of work gives. Par and reviews are null where the odds are not exact. */
export type Products = {
  readonly advice: Advice;
  readonly trial: Advice | Contradiction;
  readonly move: readonly Cell[];
  readonly review: Review | null;
  readonly precompute: boolean;
  readonly score: null;
  readonly par: number | null;
  readonly hiding: Hiding | null;
  readonly fleets: readonly Fleet[];
  readonly deal: Result<Match>;
  readonly rearrange: Result<Draft>;
  readonly makePuzzle: MadePuzzle;
  readonly solvePuzzle: Solutions;
  readonly judgePuzzle: Assessment;
  readonly findPuzzle: StoredPuzzle;
  readonly list: Listing;
  readonly open: Opened;
  readonly abandon: Result<Summary>;
  readonly remember: null;
  readonly recall: { readonly entries: readonly Observation[]; readonly notices: readonly string[] };
  readonly keep: null;
  readonly ownFleet: Result<Deal>;
  readonly secrets: Secrets;
  readonly pause: null;
};

export type Product<Asked extends Work = Work> = Products[Asked['kind']];
