import { noProgress } from '../engine/progress';
import { accept, type Result } from '../engine/result';
import { seriesFrom } from '../engine/seed';
import type { Moment } from '../records/calendar';
import type { MatchOptions } from '../records/match';
import { dealMatch, type Layouts } from '../records/new-match';
import { DEFAULT_PREFERENCES } from '../records/preferences';
import { EMPTY_BAR } from './bar';
import { orderFor, takeDeal } from './games';
import { openSetup } from './modes/setup/controls';
import type { Run, Session } from './state';

export type NewGame = { readonly options: MatchOptions; readonly layouts: Layouts; readonly setup: boolean };

/** It has no mode yet, and needs one before it is used. */
export function newSession(run: Run, seed: string, isSaving: boolean, now: Moment): Session {
  return {
    run,
    now,
    modes: [],
    bar: EMPTY_BAR,
    events: [],
    seeds: seriesFrom(seed),
    gamesBegun: 0,
    saving: { isOn: isSaving, hasWarned: false },
    preferences: DEFAULT_PREFERENCES,
    quitting: false,
  };
}

/** The first game is dealt at once, however long that takes, since rules that cannot be dealt are bad arguments. */
export function openNewGame(state: Session, { options, layouts, setup }: NewGame): Result<Session> {
  if (setup) return accept(openSetup(state, options, 'by flag'));
  const order = orderFor(state, options, layouts);
  const dealt = dealMatch(order, noProgress);
  return dealt.ok ? accept(takeDeal(state, order, dealt)) : dealt;
}
