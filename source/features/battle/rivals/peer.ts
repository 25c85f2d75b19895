import type { Command } from '../../../controls/commands';
import { tell } from '../../../controls/events';
import { pause } from '../../../controls/task';
import { goTo } from '../../../controls/update';
import { cellName } from '../../../engine/cell';
import { applyStep, isNetworked } from '../../../records/duel-steps';
import { isOver, isRivalsTurn, type Match, rulesOf, withMoveTime } from '../../../records/match';
import { awaitsReply, type DuelStep } from '../../../records/network/exchange';
import { hasEnded, isSettled, type Link, mayClaim, offerOf, presenceOf } from '../network/link';
import { AT_THIS_MACHINE, type RivalStatus } from '../network/status';
import type { GameMode } from '../state/modes';
import type { BattleTask, BattleUpdate } from '../state/update';
import { CHAT_COMMANDS } from './chat';
import { type Duel, duelOf, withLink } from './duel';
import { endBattle } from './ending';
import { openRematch } from './plans';
import type { Rival } from './rival';
import { countdownOf, timersOf } from './timers';

/** A step of the player's own. The controls offer only those that the rules allow. */
export function ownStep(match: Match, step: DuelStep, time: string): Match {
  const next = isNetworked(match) ? applyStep(match, step) : undefined;
  return next?.ok ? withMoveTime(next.value, time) : match;
}

function offeredIf(isOffered: (link: Link) => boolean): Command<BattleUpdate, GameMode>['unless'] {
  return (_, { link }) => (link && isOffered(link) ? undefined : 'not now');
}

export const PEER_COMMANDS: readonly Command<BattleUpdate, GameMode>[] = [
  {
    name: 'rematch',
    summary: 'another duel with this rival',
    unless({ kind, match }, { link }) {
      if (kind !== 'battle') return 'not now';
      return isOver(match) && (!link || hasEnded(link)) ? 'rival has left' : undefined;
    },
    run: (state) =>
      tell(withLink(state, { rematch: { theirs: state.link?.rematch.theirs ?? false, mine: true } }), {
        kind: 'rematchAsked',
      }),
  },
  {
    name: 'claim',
    label: 'Claim the duel',
    summary: 'end the duel by forfeit',
    isFinal: true,
    unless({ kind, match }, state) {
      const duel = duelOf(state);
      if (!duel || kind !== 'battle' || isOver(match)) return 'not now';
      return mayClaim(duel.link, duel.match.network) ? undefined : 'too soon to claim';
    },
    run(state, game) {
      const match = ownStep(game.match, { me: 'claim' }, state.context.now.time);
      return game.kind === 'battle' ? withLink(endBattle(state, { ...game, match }), { status: 'left' }) : state;
    },
  },
  {
    name: 'addresses',
    label: 'Invitation',
    summary: 'the invitation, and other addresses',
    aliases: ['invitation'],
    unless: offeredIf(({ addresses }) => addresses.length > 0),
    run: (state) => (state.link ? tell(state, { kind: 'addresses', ...offerOf(state.link) }) : state),
  },
  {
    name: 'reconnect',
    label: 'Reconnect',
    summary: 'try the link again',
    unless: offeredIf(({ status }) => status === 'stopped'),
    run: (state, { match }) => goTo(state, { to: 'stored game', query: { kind: 'resume', id: match.id } }),
  },
  ...CHAT_COMMANDS,
];

function tasks(duel: Duel, state: BattleUpdate): BattleTask[] {
  const { link, match } = duel;
  // The old game must be delivered first: a rival who lacked its last message could claim it.
  if (isSettled(link, match.network) && link.rematch.mine && link.rematch.theirs) {
    // The pause lets the link send our own wish for a rematch before it is closed.
    return [pause(`${link.key} rematch`, 'awaited', 0, () => openRematch(state, duel))];
  }
  return timersOf(duel, state);
}

function isWaitedFor({ game, match, link }: Duel): boolean {
  if (link.status === 'stopped' || link.isOverdue) return false;
  if (isOver(match)) return !isSettled(link, match.network) || (link.rematch.mine && link.status !== 'left');
  // A host that was resumed has yet to learn that it can listen, and at which addresses.
  if (link.status === 'opening' && link.origin === 'resumed' && link.credentials.role === 'host') return true;
  return game.kind === 'battle' && isRivalsTurn(match);
}

function rematchStatus({ status, origin, isOverdue, rematch: { mine, theirs } }: Link): RivalStatus['rematch'] {
  if (status === 'left') return theirs ? 'starting' : 'rival left';
  if (origin === 'resumed' && isOverdue && status !== 'up') return 'rival left';
  return mine ? 'asked' : theirs ? 'offered' : 'none';
}

/** A friend on another machine. Their moves come as events of the link. */
export const PEER: Rival = {
  allowsCoach: false,
  status(state) {
    const duel = duelOf(state);
    if (!duel) return { ...AT_THIS_MACHINE, isGone: true };
    const { link, match } = duel;
    const isUp = link.status === 'up';
    return {
      presence: presenceOf(link, match),
      countdown: countdownOf(duel),
      name: link.rivalsName,
      link: isUp ? 'up' : link.credentials.seat ? 'down' : 'not yet',
      isGone: hasEnded(link),
      rematch: rematchStatus(link),
      waitingFor: !isWaitedFor(duel)
        ? 'nothing'
        : isUp && awaitsReply(match.network) && !link.isSlow
          ? 'program'
          : 'person',
    };
  },
  commitFleet: (match, time) => ownStep(match, { me: 'place' }, time),
  applyMove: (match, cells, time) =>
    ownStep(match, { me: 'shoot', cells: cells.map((cell) => cellName(rulesOf(match), cell)) }, time),
  resign: (match, time) => ownStep(match, { me: 'resign' }, time),
  afterPlayersMove(before) {
    const state = withLink(before, { since: before.context.now.time });
    return state.link?.status === 'up' ? state : tell(state, { kind: 'moveHeld' });
  },
  tasks(_, state) {
    const duel = duelOf(state);
    return duel ? tasks(duel, state) : [];
  },
};
