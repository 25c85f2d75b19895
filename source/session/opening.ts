import { accept, type Result } from '../engine/result';
import { advanced, nextSeed, seriesFrom } from '../engine/seed';
import { EMPTY_BAR } from './bar';
import type { Moment } from './calendar';
import type { Fetch, Fetched } from './errand';
import { takeFetched } from './history';
import type { Match, Terms } from './match';
import { openSetup } from './setting-up';
import { beginMatch, dealMatch, type Layouts, pacificMatch } from './starting';
import { type FrontEnd, IDLE_COACH, type Session } from './state';

/** What a run is given from outside. */
export type Run = {
  readonly frontEnd: FrontEnd;
  readonly reveal: boolean;
  readonly runId: string;
  readonly seed: string;
  readonly moment: Moment;
};

export type NewGame = { readonly terms: Terms; readonly layouts: Layouts; readonly setup: boolean };

function sessionWith({ frontEnd, reveal, runId, seed }: Run, match: Match): Session {
  return {
    frontEnd,
    reveal,
    runId,
    idsUsed: 0,
    seeds: seriesFrom(seed),
    match,
    phase: { kind: 'battle' },
    cursors: [0, 0],
    bar: EMPTY_BAR,
    shown: false,
    coach: IDLE_COACH,
    reports: [],
    unsaved: false,
    quitting: false,
  };
}

/** An ordinary game, to lie under a panel or be replaced at once. Its seed is not the one the run deals next. */
function standIn(run: Run): Session {
  return sessionWith(run, pacificMatch(run.runId, nextSeed(run.runId)));
}

export function openOnNewGame(run: Run, { terms, layouts, setup }: NewGame): Result<Session> {
  if (setup) return accept(openSetup(standIn(run), terms, 'by flag'));
  const match = dealMatch(run.runId, terms, run.seed, layouts);
  if (!match.ok) return match;
  const state = { ...sessionWith(run, match.value), seeds: advanced(seriesFrom(run.seed)) };
  return accept(beginMatch(state, match.value, run.moment, layouts));
}

export function openOnStoredGame(run: Run, fetch: Fetch, fetched: Fetched): Session {
  return takeFetched(standIn(run), fetch, fetched, run.moment);
}

export function openOnStats(run: Run): Session {
  return { ...standIn(run), errand: { kind: 'stats' } };
}
