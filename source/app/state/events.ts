import type { CommonEvent, Declined } from '../../controls/events';
import type { Daily } from '../../records/calendar';
import type { GameQuery } from '../../records/choosing';
import type { Branch } from '../../storage/archive';
import type { FeatureEvent, Situation, StoredSummary, Work } from './features';

export type AppObjection = 'long line' | 'long paste' | 'row is off' | 'is for setup';

/** What the app itself reports. */
export type AppEvent =
  | Declined<AppObjection>
  /** Something took the place of a game that can be resumed, in which a rival elsewhere may be waiting. */
  | { readonly kind: 'replaced'; readonly daily: Daily | undefined; readonly hasRival: boolean }
  | { readonly kind: 'needsArgument'; readonly command: string; readonly choices: readonly string[] | undefined }
  | { readonly kind: 'noReply'; readonly replies: readonly string[] }
  | { readonly kind: 'unscored'; readonly count: number }
  | { readonly kind: 'noSound'; readonly cause: string }
  /** Another window had moved too, so this one's moves went into a copy. */
  | { readonly kind: 'copied'; readonly branch: Branch; readonly isLeft: boolean }
  | { readonly kind: 'unfinished'; readonly game: StoredSummary }
  | { readonly kind: 'notFound'; readonly query: GameQuery }
  | { readonly kind: 'notSaved'; readonly cause: string }
  | { readonly kind: 'failed'; readonly work: Work['kind']; readonly cause: string }
  | {
      readonly kind: 'unknown';
      readonly text: string;
      readonly known: readonly string[];
      readonly situation: Situation;
    }
  /** Without a command, it was a shot. */
  | { readonly kind: 'notNow'; readonly command?: string; readonly situation: Situation }
  /** The command, or else a shot, is for the game that this screen hides. */
  | { readonly kind: 'gameHidden'; readonly command?: string }
  /** How many lines of a paste were refused, and the first of them with its refusal. */
  | { readonly kind: 'pasteRefused'; readonly count: number; readonly line: string; readonly event: GameEvent }
  | { readonly kind: 'tooManyWords'; readonly command: string; readonly extra: string };

/** What happened, for a front end to tell. */
export type GameEvent = ((AppEvent | CommonEvent) & { readonly from?: undefined }) | FeatureEvent;
