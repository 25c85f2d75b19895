import { tell } from '../../../controls/events';
import { withMode } from '../../../controls/update';
import { isNetworked, type NetworkMatch, withExchange } from '../../../records/duel-steps';
import type { Match } from '../../../records/match';
import type { Exchange } from '../../../records/network/exchange';
import type { Credentials } from '../../../records/network/invitation';
import {
  type DesiredLink,
  desiredLink,
  isKeptWaiting,
  isOnTheClock,
  isSettled,
  isShotDue,
  type Link,
  phaseOf,
  presenceOf,
} from '../network/link';
import type { LinkProblem } from '../network/status';
import type { GameMode } from '../state/modes';
import { type BattleUpdate, gameMode, lobbyOf } from '../state/update';

/** The network duel that is being played, with its link. */
export type Duel = { readonly game: GameMode; readonly match: NetworkMatch; readonly link: Link };

export function duelOf(state: BattleUpdate): Duel | undefined {
  const game = gameMode(state);
  return game && state.link && isNetworked(game.match) ? { game, match: game.match, link: state.link } : undefined;
}

export function withMatch(state: BattleUpdate, game: GameMode, match: Match): BattleUpdate {
  return withMode(state, { ...game, match });
}

export function tellLink(state: BattleUpdate): BattleUpdate {
  const duel = duelOf(state);
  return duel ? tell(state, { kind: 'linked', presence: presenceOf(duel.link, duel.match) }) : state;
}

/** The result is undefined once the key is of no more use, and is the stored object itself where nothing has changed. */
function credentialsToKeep(link: Link, network: Exchange): Credentials | undefined {
  const { credentials, rematch, rivalsName } = link;
  const isRematchOpen = rematch.mine && (link.status !== 'left' || rematch.theirs);
  const wantsRematch = (network.audit && credentials.role === 'guest' && isRematchOpen) || undefined;
  // A finished game gets one `resume` to deliver its last message. More would keep `resume` from unfinished games.
  const isGivenUp = network.audit && link.isOverdue && link.origin === 'resumed';
  if (isGivenUp || !(wantsRematch || (network.credentials && !isSettled(link, network)))) return undefined;
  const kept = { ...credentials, rivalsName, wantsRematch };
  const isSame = Object.entries(kept).every(
    ([field, value]) => network.credentials?.[field as keyof Credentials] === value,
  );
  return isSame ? network.credentials : kept;
}

/** Changes the link, updates the stored credentials, and tells the player if the link's phase has changed. */
export function withLink(state: BattleUpdate, change: Partial<Link>): BattleUpdate {
  const duel = duelOf(state);
  if (!duel) return state;
  const { game, match } = duel;
  const { network } = match;
  const changed = { ...duel.link, ...change };
  const [own, rivals] = changed.secondsLeft;
  const link: Link = {
    ...changed,
    isOverdue: changed.isOverdue && isKeptWaiting(changed, network),
    isShotOverdue: changed.isShotOverdue && isShotDue(match, 1),
    secondsLeft: [
      isOnTheClock(changed, match, 0) ? own : undefined,
      isOnTheClock(changed, match, 1) ? rivals : undefined,
    ],
  };
  const credentials = credentialsToKeep(link, network);
  const next = {
    ...(credentials === network.credentials ? state : withMatch(state, game, withExchange(match, { credentials }))),
    link,
  };
  return network.audit || phaseOf(link, network) === phaseOf(duel.link, network) ? next : tellLink(next);
}

export function stopLink(state: BattleUpdate, problem: LinkProblem): BattleUpdate {
  return withLink(state, { status: 'stopped', problem });
}

/** The links that the runtime is to keep. */
export function desiredLinks(state: BattleUpdate): DesiredLink[] {
  const duel = duelOf(state);
  const lobby = lobbyOf(state);
  const name = state.context.preferences.name || undefined;
  // After a claim the link stays, to tell a rival who comes back.
  const isLinkFinished = ({ link, match: { network } }: Duel): boolean =>
    link.status === 'left' && isSettled(link, network) && network.audit?.kind !== 'forfeit';
  const isDone = duel && (duel.link.status === 'stopped' || isLinkFinished(duel));
  return [
    ...(duel && !isDone ? [desiredLink(duel.link, duel.match, name)] : []),
    ...(lobby?.link ? [desiredLink(lobby.link, undefined, name)] : []),
  ];
}

/** The game is over here, but the rival may still wait for our fleet. */
export function owesLastMessage(state: BattleUpdate): boolean {
  const duel = duelOf(state);
  const network = duel?.match.network;
  return (
    duel !== undefined &&
    network?.audit !== undefined &&
    network.credentials !== undefined &&
    !isSettled(duel.link, network)
  );
}
