import { clearMessages, pushMode } from '../../../controls/update';
import { type Match, type MatchOptions, rulesOf } from '../../../records/match';
import type { Credentials } from '../../../records/network/invitation';
import type { Lobby, Plan } from '../state/modes';
import type { BattleUpdate } from '../state/update';
import type { Duel } from './duel';

// How a lobby opens.

export function openLobby(
  state: BattleUpdate,
  plan: Plan | undefined,
  asked: Lobby['asked'] = 'in play',
  layout?: string,
): BattleUpdate {
  return pushMode(state, { kind: 'lobby', plan, asked, layout, misses: 0 });
}

/** A coin decides who starts, unless the host says otherwise. */
export function hostedOptions({ spec }: MatchOptions): MatchOptions {
  return { spec: { ...spec, first: 'coin' }, rival: 'network' };
}

/** The same invitation for a new game, so that nothing has to be sent again. */
function rematchPlan({ role, code, url, bind, port, advertise }: Credentials, match: Match): Plan {
  return role === 'host'
    ? { role, spec: match.spec, code, route: { url, bind, port, advertise } }
    : { role, invitation: { code, url: url ?? '' }, agreed: rulesOf(match) };
}

export function openRematch(state: BattleUpdate, { link, match }: Duel): BattleUpdate {
  return openLobby({ ...clearMessages(state), link: undefined }, rematchPlan(link.credentials, match), 'as a rematch');
}
