import { accept, type Result, refuse } from '../../common/result';
import { fold, quote } from '../../common/text';
import type { PresetName } from '../../engine/rules';
import { specProblem } from '../../engine/rules-spec';
import type { Plan } from '../../features/battle/state/modes';
import { isNetworked, withExchange } from '../../records/duel-steps';
import type { Match } from '../../records/match';
import { HIGHEST_PORT, parseAdvertised, parseRelay, type Route } from '../../records/network/invitation';
import { parseInvitation } from '../../records/network/invitation-text';
import { isMatch, type StoredGame } from '../state/open-game';
import type { Flags } from './flags';
import { blame, readLayout, readSpec, withLengthsOf } from './game-flags';

/** Where to listen, or the relay to wait at. */
export function readRoute({ port, bind, via, advertise }: Flags): Result<Route> {
  if (via !== undefined) {
    if (advertise !== undefined)
      return refuse("With --via the invitation has the relay's address, so leave out --advertise.");
    if (port !== undefined || bind !== undefined)
      return refuse('With --via nothing listens here, so leave out --port and --bind.');
    const url = blame('via', parseRelay(via));
    return url.ok ? accept({ url: url.value }) : url;
  }
  if (port !== undefined && !(/^\d+$/.test(fold(port)) && Number(fold(port)) <= HIGHEST_PORT)) {
    return refuse(`--port: ${quote(port)} is not a port: give a number up to ${HIGHEST_PORT}, or 0 for any free one.`);
  }
  const advertised = advertise === undefined ? accept(undefined) : blame('advertise', parseAdvertised(advertise));
  if (!advertised.ok) return advertised;
  return accept({
    advertise: advertised.value,
    bind: bind?.trim().replace(/^\[(.*)\]$/, '$1'),
    port: port === undefined ? undefined : Number(fold(port)),
  });
}

export function readHosting(preset: PresetName, flags: Flags): Result<Plan> {
  const route = readRoute(flags);
  if (!route.ok) return route;
  const spec = readSpec(preset, { ...flags, first: flags.first ?? 'coin' });
  if (!spec.ok) return spec;
  const problem = specProblem(spec.value);
  if (problem) return refuse(problem);
  const own = readLayout('myLayout', flags, spec.value, { mustMatch: true });
  return own.ok
    ? accept({ role: 'host', spec: withLengthsOf(spec.value, own.value), route: route.value, own: own.value })
    : own;
}

/** A shell has cut the invitation at its blanks. Without one, the player is asked. */
export function readJoining(words: readonly string[]): Result<Plan | undefined> {
  if (words.length === 0) return accept(undefined);
  const invitation = parseInvitation(words.join(' '));
  return invitation.ok ? accept({ role: 'guest', invitation: invitation.value }) : invitation;
}

/** The stored duel, hosted where the flags say. The code stays, so the guest needs only the new address. */
export function reroute(match: StoredGame | Match, { url, bind, port, advertise }: Route): Result<StoredGame | Match> {
  if ((url ?? bind ?? port ?? advertise) === undefined) return accept(match);
  const credentials = isMatch(match) ? match.network?.credentials : undefined;
  if (!isMatch(match) || !isNetworked(match) || credentials?.role !== 'host') {
    return refuse(
      '--port, --bind, --advertise and --via are for a network duel that you host, and the game to resume is none.',
    );
  }
  const route = url
    ? { bind: undefined, port: undefined, advertise: undefined }
    : { bind: bind ?? credentials.bind, port: port ?? credentials.port, advertise: advertise ?? credentials.advertise };
  return accept(withExchange(match, { credentials: { ...credentials, url, ...route } }));
}
