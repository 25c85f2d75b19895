import type { Result } from '../../common/result';
import type { Confirmation } from '../../controls/confirmation';
import type { CommonEvent } from '../../controls/events';
import type { CoachJob, CommonProducts, CommonWork } from '../../controls/work';
import type { Rules } from '../../engine/rules';
import type { Advisor, AdvisorEvent, AdvisorJob, AdvisorProducts, AdvisorWork } from '../../features/advisor/state';
import type { BattleEvent } from '../../features/battle/state/events';
import type { BattleMode } from '../../features/battle/state/modes';
import type { BattleJob, BattleMemory, BattleProducts, BattleWork } from '../../features/battle/state/update';
import type { PreferencesForm } from '../../features/preferences/state';
import type { PuzzleGame } from '../../features/puzzle/records/game';
import type { PuzzleSummary } from '../../features/puzzle/records/statistics';
import type {
  PuzzleEvent,
  PuzzleJob,
  PuzzleMemory,
  PuzzleMode,
  PuzzleProducts,
  PuzzleWork,
} from '../../features/puzzle/state';
import type { Retry, ReviewEvent, ReviewMemory, ReviewMode, Share } from '../../features/review/state';
import type { Stats } from '../../features/stats/state';
import type { GameQuery, Listing } from '../../records/choosing';
import type { Match, Score } from '../../records/match';
import type { Preferences } from '../../records/preferences';
import type { Summary } from '../../records/summary';

// What the features add up to: the modes, memories, events and work of them all.

export type Help = { readonly kind: 'help'; readonly scroll: number; readonly showsAll?: boolean };

export type MenuPage = 'This game' | 'New game' | 'Puzzle' | 'Duel';

/** Without a page, it shows the top level. `isRead` is set once it has looked for a game to resume. */
export type Menu = {
  readonly kind: 'menu';
  readonly selected?: number;
  readonly page?: MenuPage;
  readonly isRead?: boolean;
};

export type Mode =
  BattleMode | PuzzleMode | ReviewMode | Retry | Share | Stats | PreferencesForm | Advisor | Help | Menu | Confirmation;

/** What each feature remembers between its modes. */
export type Memories = { readonly battle: BattleMemory; readonly puzzle: PuzzleMemory; readonly review: ReviewMemory };

export function firstMemories(battle: BattleMemory): Memories {
  return { battle, puzzle: {}, review: {} };
}

/** Where the game under the open screens stands. */
export type Situation =
  | { readonly stage: 'battle' | 'placement' | 'handover' | 'over'; readonly rules: Rules; readonly isDuel: boolean }
  | { readonly stage: 'none' | 'puzzle' };

export type StoredSummary = Summary | PuzzleSummary;

export type WholeListing = Listing & { readonly puzzles: readonly PuzzleSummary[] };

/** The game is missing where none is stored that suits. */
export type Opened = { readonly found: Result<Match | PuzzleGame | undefined>; readonly notices: readonly string[] };

/** A game whose odds are estimates has no score. */
export type Rescored = { readonly score: Score | undefined; readonly isStored: boolean };

/** `from` names the feature that has the words for it. */
export type FeatureEvent =
  | ((BattleEvent | CommonEvent) & { readonly from: 'battle' })
  | ((ReviewEvent | CommonEvent) & { readonly from: 'review' })
  | ((PuzzleEvent | CommonEvent) & { readonly from: 'puzzle' })
  | ((AdvisorEvent | CommonEvent) & { readonly from: 'advisor' });

/** Work for the solver's thread. */
export type Job = CoachJob | BattleJob | PuzzleJob | AdvisorJob;

export type AppWork =
  | { readonly kind: 'listAll' }
  | { readonly kind: 'open'; readonly query: GameQuery }
  | { readonly kind: 'rescore'; readonly id: string }
  | { readonly kind: 'remember'; readonly change: Partial<Preferences> };

/** All that the reducer asks of the store: a job, a look at a file or a write to one, randomness, or time. */
export type Work = AppWork | CommonWork | BattleWork | PuzzleWork | AdvisorWork;

export type AppProducts = {
  readonly listAll: WholeListing;
  readonly open: Opened;
  readonly remember: null;
  readonly rescore: Rescored;
};

type Products = AppProducts & CommonProducts & BattleProducts & PuzzleProducts & AdvisorProducts;

export type Product<Asked extends Work = Work> = Products[Asked['kind']];
