import { tell } from '../../../controls/events';
import { withMode } from '../../../controls/update';
import { isOneRow } from '../../../engine/cell';
import { answerAt } from '../../../engine/observation';
import { rulesKey } from '../../../engine/rules';
import { isDuel } from '../../../engine/turns';
import { isHotSeat, isWonHere, type Match, playerSeat, redact, rulesOf } from '../../../records/match';
import { fleetOf } from '../../../records/new-match';
import type { Battle } from '../state/modes';
import type { BattleUpdate } from '../state/update';

/** Keeps the player's fleet, to offer it in the next duel. */
export function rememberFleet(state: BattleUpdate, match: Match): BattleUpdate {
  if (!isDuel(match) || isHotSeat(match)) return state;
  return { ...state, lastFleet: { rules: rulesKey(rulesOf(match)), fleet: fleetOf(match, 0) } };
}

export function announceEnd(state: BattleUpdate, match: Match): BattleUpdate {
  const ended = redact(match);
  const lastDaily = match.daily ? ended : state.lastDaily;
  return tell({ ...rememberFleet(state, match), lastDaily }, { kind: 'ended', match: ended });
}

export function endBattle(before: BattleUpdate, battle: Battle): BattleUpdate {
  const state = isWonHere(battle.match) ? tell(before, { kind: 'won' }) : before;
  const { target, sees } = playerSeat(battle.match);
  // A one-row sea scrolls with the cursor, so moving it brings a ship that was never hit into view.
  const escaped = isOneRow(sees.rules) ? target.flat().findLast((cell) => !answerAt(sees, cell)) : undefined;
  const ended = { ...battle, cursor: escaped ?? battle.cursor, waiting: [], heat: false, hintWanted: false };
  const over = withMode(state, ended);
  // A daily's lines say whether its fleet was played before, so they are told once it has its verdict.
  return battle.match.daily ? over : announceEnd(over, battle.match);
}
