import { noProgress } from '../../common/progress';
import type { Result } from '../../common/result';
import { accept } from '../../common/result';
import { seriesFrom } from '../../engine/seed';
import type { Moment } from '../../records/calendar';
import type { MatchOptions } from '../../records/match';
import type { Layouts } from '../../records/new-match';
import { dealMatch } from '../../records/new-match';
import { DEFAULT_PREFERENCES } from '../../records/preferences';
import { EMPTY_BAR } from '../input/bar';
import { openSetup } from '../modes/setup/controls';
import type { Run, Session } from '../state';
import { dealRequestFor, takeDeal } from './starting';

export type NewGame = { readonly options: MatchOptions; readonly layouts: Layouts; readonly setup: boolean };

/** The caller must open a mode before the session is used. */
export function newSession(run: Run, seed: string, isSaving: boolean, now: Moment): Session {
  return {
    run,
    now,
    modes: [],
    bar: EMPTY_BAR,
    outbox: [],
    messages: [],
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
  const request = dealRequestFor(state, options, layouts);
  const dealt = dealMatch(request, noProgress);
  return dealt.ok ? accept(takeDeal(state, request, dealt)) : dealt;
}
