import { noProgress } from '../../../common/progress';
import { accept, type Result } from '../../../common/result';
import { tell } from '../../../controls/events';
import { isDuel } from '../../../engine/turns';
import { type MatchOptions, playerSeat, rivalOf } from '../../../records/match';
import { dealMatch, type Layouts } from '../../../records/new-match';
import { dailyStatus } from '../../../records/statistics/dailies';
import { newestFirst, type Summary } from '../../../records/summary';
import { type BattleUpdate, gameMode } from '../state/update';
import { withDailies } from './result';
import { openSetup } from './setup';
import { applyDeal, dealRequestFor } from './starting';

export type NewGame = { readonly options: MatchOptions; readonly layouts: Layouts; readonly setup: boolean };

/** The first game is dealt at once, however long that takes, since rules that cannot be dealt are bad arguments. */
export function openNewGame(state: BattleUpdate, { options, layouts, setup }: NewGame): Result<BattleUpdate> {
  if (setup) return accept(openSetup(state, options, 'by flag'));
  const request = dealRequestFor(state, options, layouts);
  const dealt = dealMatch(request, noProgress);
  return dealt.ok ? accept(applyDeal(state, request, dealt)) : dealt;
}

/** The open match is one that the player has yet to fire in, and nothing covers it. */
export function isUnplayed(state: BattleUpdate): boolean {
  const match = gameMode(state)?.match;
  return (
    match !== undefined && rivalOf(match) !== 'network' && playerSeat(match).shotCount === 0 && state.context.isAlone
  );
}

/** Takes what the stored games say, soon after the first frame. A player who has not begun hears of the daily. */
export function greet(before: BattleUpdate, summaries: readonly Summary[]): BattleUpdate {
  const games = newestFirst(summaries);
  const lastSetup =
    before.lastSetup ?? games.find(({ options, isBlank }) => !isBlank && options && options.rival !== 'bot')?.options;
  const state = withDailies({ ...before, lastSetup }, games);
  const match = gameMode(state)?.match;
  const isTimely = match && isUnplayed(state) && !match.daily && !isDuel(match);
  const status = isTimely ? dailyStatus(games, state.context.now) : undefined;
  return status ? tell(state, { kind: 'dailyReminder', status }) : state;
}
