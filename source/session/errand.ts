import type { Result } from '../engine/result';
import type { Match } from './match';
import type { Summary } from './summary';

/** A look at every stored game: to mention an unfinished one, to list them, or to judge a record. */
export type Survey = { readonly kind: 'greet' | 'stats' | 'standing' };

/** A call for one stored game. Without an id it is the newest that suits. */
export type Fetch =
  | { readonly kind: 'resume'; readonly id?: string; readonly except?: string }
  | { readonly kind: 'review'; readonly id?: string }
  | { readonly kind: 'daily'; readonly date: string };

/** What the session wants from the stored games. The runtime carries it out. */
export type Errand = Survey | Fetch;

export type Surveyed = { readonly summaries: readonly Summary[]; readonly notices: readonly string[] };

/** A daily that was never begun is no failure: its match is just missing. */
export type Fetched = { readonly found: Result<Match | undefined>; readonly notices: readonly string[] };

export function isFetch(errand: Errand): errand is Fetch {
  return errand.kind === 'resume' || errand.kind === 'review' || errand.kind === 'daily';
}

/** Whether the player asked for it, so that the next keys are meant for what it brings. */
export function isAwaited(errand: Errand | undefined): boolean {
  return errand !== undefined && errand.kind !== 'greet';
}
