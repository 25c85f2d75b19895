import { isOver, isRivalsTurn, type Match, played, seen } from '../../records/match';
import type { Step } from '../../records/network/exchange';
import { isNetworked, type NetworkMatch, takeStep, withExchange } from '../../records/network/steps';
import { gameMode, lobbyOf, tell, tellAnew, withMode } from '../stack';
import type { Failure, GameMode, Session } from '../state';
import { isKeptWaiting, isSettled, type Link, type LinkOrder, type LinkProblem, orderOf, phaseOf } from './link';

/** The network duel that is being played, with its link. */
export type Duel = { readonly game: GameMode; readonly match: NetworkMatch; readonly link: Link };

export function duelOf(state: Session): Duel | undefined {
  const game = gameMode(state);
  return game && state.link && isNetworked(game.match) ? { game, match: game.match, link: state.link } : undefined;
}

export function withMatch(state: Session, game: GameMode, match: Match): Session {
  return withMode(state, { ...game, match });
}

/** Tells how the link stands, in place of how it stood. */
export function tellLink(state: Session): Session {
  const duel = duelOf(state);
  return duel ? tellAnew(state, { kind: 'linked', link: duel.link, match: seen(duel.match, 'none') }) : state;
}

/** Changes the link, and keeps the stored pass and the player up to date with it. */
export function withLink(state: Session, change: Partial<Link>): Session {
  const duel = duelOf(state);
  if (!duel) return state;
  const { game, match } = duel;
  const { network } = match;
  const changed = { ...duel.link, ...change };
  const link = { ...changed, isOverdue: changed.isOverdue && isKeptWaiting(changed, network) };
  // A finished game is resumed once for its last message. After that it would only hide the unfinished ones.
  const isGivenUp = network.audit && link.isOverdue && link.origin === 'resumed';
  const pass = network.pass && !isSettled(link, network) && !isGivenUp ? link.pass : undefined;
  const next = { ...(pass === network.pass ? state : withMatch(state, game, withExchange(match, { pass }))), link };
  return network.audit || phaseOf(link, network) === phaseOf(duel.link, network) ? next : tellLink(next);
}

export function stopLink(state: Session, problem: LinkProblem): Session {
  return withLink(state, { status: 'stopped', problem });
}

/** A step of the player's own. The controls offer only those that the rules allow. */
export function ownStep(match: NetworkMatch, step: Step, time: string): Match {
  const next = takeStep(match, step);
  return next.ok ? played(next.value, time) : match;
}

/** The old game comes first: a rival who lacked its last message could claim it. */
export function isRematchAgreed({ link, match: { network } }: Duel): boolean {
  return isSettled(link, network) && link.rematch.mine && link.rematch.theirs;
}

/** The links that the runtime is to keep. */
export function linkOrdersOf(state: Session): LinkOrder[] {
  const duel = duelOf(state);
  const lobby = lobbyOf(state);
  const isDone =
    duel &&
    (duel.link.status === 'stopped' || (duel.link.status === 'left' && isSettled(duel.link, duel.match.network)));
  return [
    ...(duel && !isDone ? [orderOf(duel.link, duel.match)] : []),
    ...(lobby?.link ? [orderOf(lobby.link, undefined)] : []),
  ];
}

/** Nothing that the player could type is needed until the rival's program has spoken. */
export function waitsForRival(state: Session): boolean {
  if (lobbyOf(state)) return lobbyOf(state)?.plan !== undefined;
  const duel = duelOf(state);
  if (!duel || duel.link.status === 'stopped' || duel.link.isOverdue) return false;
  const { game, match, link } = duel;
  // These ask questions of their own.
  if (state.modes.some(({ kind }) => kind === 'setup' || kind === 'retry')) return false;
  if (isOver(match)) return !isSettled(link, match.network) || (link.rematch.mine && link.status !== 'left');
  // A host that was resumed has yet to learn that it can listen, and at which addresses.
  if (link.status === 'opening' && link.origin === 'resumed' && link.pass.role === 'host') return true;
  return game.kind === 'battle' && isRivalsTurn(match);
}

/** A duel that has stopped before its end, or whose end could not be saved. */
export function lostLink(state: Session): Failure | undefined {
  const { link, match } = duelOf(state) ?? {};
  if (link?.status !== 'stopped' || !link.problem) return undefined;
  if (match?.network.audit && state.saving.failedId !== match.id) return undefined;
  return { status: 'failed', event: { kind: 'noLink', problem: link.problem, pass: link.pass } };
}

/** The game is over here, but the rival may still wait for our fleet. */
export function owesLastMessage(state: Session): boolean {
  const network = duelOf(state)?.match.network;
  return network?.audit !== undefined && network.pass !== undefined;
}

/** Says so where a move of the player's cannot be sent yet. */
export function afterSending(state: Session): Session {
  return state.link?.status === 'up' ? state : tell(state, { kind: 'moveHeld' });
}
