import { isNetworked, type NetworkMatch, withExchange } from '../../../records/duel-steps';
import type { Match } from '../../../records/match';
import { gameMode, lobbyOf, withMode } from '../../modes/stack';
import { tell } from '../../outbox';
import type { GameMode, Session } from '../../state';
import type { LinkProblem } from '../status';
import {
  type DesiredLink,
  desiredLink,
  isForfeited,
  isKeptWaiting,
  isOnTheClock,
  isSettled,
  isShotDue,
  type Link,
  phaseOf,
  presenceOf,
} from './link';

/** The network duel that is being played, with its link. */
export type Duel = { readonly game: GameMode; readonly match: NetworkMatch; readonly link: Link };

export function duelOf(state: Session): Duel | undefined {
  const game = gameMode(state);
  return game && state.link && isNetworked(game.match) ? { game, match: game.match, link: state.link } : undefined;
}

export function withMatch(state: Session, game: GameMode, match: Match): Session {
  return withMode(state, { ...game, match });
}

export function tellLink(state: Session): Session {
  const duel = duelOf(state);
  return duel ? tell(state, { kind: 'linked', presence: presenceOf(duel.link, duel.match) }) : state;
}

/** Changes the link, updates the stored credentials, and tells the player if the link's phase has changed. */
export function withLink(state: Session, change: Partial<Link>): Session {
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
      isOnTheClock(changed, match, 0) || isForfeited(changed) ? own : undefined,
      isOnTheClock(changed, match, 1) ? rivals : undefined,
    ],
  };
  // A finished game gets one `resume` to deliver its last message. More would keep `resume` from unfinished games.
  const isGivenUp = network.audit && link.isOverdue && link.origin === 'resumed';
  const credentials = network.credentials && !isSettled(link, network) && !isGivenUp ? link.credentials : undefined;
  const next = {
    ...(credentials === network.credentials ? state : withMatch(state, game, withExchange(match, { credentials }))),
    link,
  };
  return network.audit || phaseOf(link, network) === phaseOf(duel.link, network) ? next : tellLink(next);
}

export function stopLink(state: Session, problem: LinkProblem): Session {
  return withLink(state, { status: 'stopped', problem });
}

/** A network duel is always stored, and its link opens with it. */
export function withNewLink(state: Session, link: Link): Session {
  return { ...state, link, saving: { ...state.saving, isOn: true } };
}

/** The links that the runtime is to keep. */
export function desiredLinks(state: Session): DesiredLink[] {
  const duel = duelOf(state);
  const lobby = lobbyOf(state);
  const name = state.preferences.name || undefined;
  // After a claim the link stays, to tell a rival who comes back.
  const isOver = ({ link, match: { network } }: Duel): boolean =>
    link.status === 'left' && isSettled(link, network) && network.audit?.kind !== 'forfeit';
  const isDone = duel && (duel.link.status === 'stopped' || isOver(duel));
  return [
    ...(duel && !isDone ? [desiredLink(duel.link, duel.match, name)] : []),
    ...(lobby?.link ? [desiredLink(lobby.link, undefined, name)] : []),
  ];
}

/** The game is over here, but the rival may still wait for our fleet. */
export function owesLastMessage(state: Session): boolean {
  const network = duelOf(state)?.match.network;
  return network?.audit !== undefined && network.credentials !== undefined;
}
