import { type Match, type MatchOptions, rulesOf } from '../../../records/match';
import type { Credentials } from '../../../records/network/invitation';
import { opened } from '../../modes/stack';
import type { Lobby, Plan, Session } from '../../state';

// How a lobby opens.

export function openLobby(
  state: Session,
  plan: Plan | undefined,
  asked: Lobby['asked'] = 'in play',
  layout?: string,
): Session {
  return opened(state, { kind: 'lobby', plan, asked, layout, misses: 0 });
}

/** A coin decides who starts, unless the host says otherwise. */
export function hostedOptions({ spec }: MatchOptions): MatchOptions {
  return { spec: { ...spec, first: 'coin' }, rival: 'network' };
}

/** The same invitation for a new game, so that nothing has to be sent again. */
export function rematchPlan({ role, code, url, bind, port, advertise }: Credentials, match: Match): Plan {
  return role === 'host'
    ? { role, spec: match.spec, code, route: { url, bind, port, advertise } }
    : { role, invitation: { code, url: url ?? '' }, agreed: rulesOf(match) };
}
