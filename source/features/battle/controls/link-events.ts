import { tell } from '../../../controls/events';
import { winnerOf } from '../../../engine/turns';
import { applyStep, type NetworkMatch } from '../../../records/duel-steps';
import { isOver, redact, withMoveTime } from '../../../records/match';
import { type Exchange, hasBegun } from '../../../records/network/exchange';
import type { Credentials } from '../../../records/network/invitation';
import type { Message } from '../../../records/network/protocol';
import { faultOf, isShotDue, type Link, type LinkEvent } from '../network/link';
import type { LinkProblem } from '../network/status';
import { hear, tellName, withIntroduction } from '../rivals/chat';
import { type Duel, duelOf, stopLink, withLink, withMatch } from '../rivals/duel';
import { endBattle } from '../rivals/ending';
import { ownStep } from '../rivals/peer';
import { openRematch } from '../rivals/plans';
import { renamePlayers } from '../rivals/players';
import { MILLISECONDS_BEFORE_CLAIM } from '../rivals/timers';
import type { Battle } from '../state/modes';
import { type BattleUpdate, lobbyOf } from '../state/update';
import { applyLobbyEvent } from './lobby';
import { afterMove } from './shots';

const MILLISECONDS_BEFORE_BELL = 15_000;
/** Whether retrying is useless. Once the duel has begun, the rival must not be able to stop the forfeit timer this way. */
function isLasting({ kind }: LinkProblem, network: Exchange): boolean {
  if (kind === 'taken' || kind === 'version') return !hasBegun(network);
  return ['replaced', 'port in use', 'cannot listen', 'needs Node'].includes(kind);
}

function violation(state: BattleUpdate, link: Link, cause: string): BattleUpdate {
  return withLink(state, { violation: cause, violations: link.violations + 1, status: 'down' });
}

/** Pins the guest's token once they have stored the game, so that nobody else can join. */
function seatedCredentials({ credentials, seat }: Link): Credentials {
  return credentials.seat ? credentials : { ...credentials, seat };
}

function inBattle(before: BattleUpdate, battle: Battle, match: NetworkMatch, link: Link): BattleUpdate {
  const wasTossing = battle.match.network?.stage === 'tossing';
  const isPlaying = match.network.stage === 'playing';
  const told = wasTossing && isPlaying ? tell(before, { kind: 'tossed', match: redact(match, 'none') }) : before;
  const state = afterMove(told, battle, match);
  if (!isPlaying) return state;
  if (match.turn.side === 1)
    return battle.match.turn.side === 0 && !wasTossing ? tell(state, { kind: 'passed' }) : state;
  const hasWaitedLong = Date.parse(state.context.now.time) - Date.parse(link.since) >= MILLISECONDS_BEFORE_BELL;
  return hasWaitedLong ? tell(state, { kind: 'bell' }) : state;
}

function applyRivalsMessage(state: BattleUpdate, { game, match, link }: Duel, message: Message): BattleUpdate {
  const next = applyStep(match, { rival: message });
  if (!next.ok) return violation(state, link, `Their "${message.type}" was refused. ${next.error}`);
  const stored = { ...withMoveTime(next.value, state.context.now.time), network: next.value.network };
  const heard = withLink(state, {
    violation: undefined,
    isOverdue: false,
    isShotOverdue: false,
    secondsLeft: [link.secondsLeft[0], undefined],
    isSlow: false,
    credentials: { ...seatedCredentials(link), awaySince: undefined },
  });
  const moved = game.kind === 'battle' ? inBattle(heard, game, stored, link) : withMatch(heard, game, stored);
  return withLink(moved, {});
}

function isLongAgo({ context }: BattleUpdate, time: number | undefined): boolean {
  return time !== undefined && Date.parse(context.now.time) - time >= MILLISECONDS_BEFORE_CLAIM;
}

/** The rival's word alone proves nothing. Their claim holds where our own clock agrees that we kept them waiting. */
function handleClaim(state: BattleUpdate, { game, match, link }: Duel): BattleUpdate {
  const isShotLate =
    isShotDue(match, 0) && (link.secondsLeft[0] === 0 || isLongAgo(state, Date.parse(match.times?.played ?? '')));
  const couldWin = hasBegun(match.network) && !isOver(match) && match.resigned !== 1 && winnerOf(match) !== 0;
  if (game.kind !== 'battle' || !couldWin || !(isShotLate || isLongAgo(state, link.credentials.awaySince)))
    return withLink(state, { wasClaimed: true });
  const lost = ownStep(match, { me: 'concede' }, state.context.now.time);
  return withLink(endBattle(state, { ...game, match: lost }), { status: 'left' });
}

function applyDuelEvent(state: BattleUpdate, duel: Duel, event: LinkEvent): BattleUpdate {
  const { link } = duel;
  if (['forfeit', 'conceded'].includes(duel.match.network.audit?.kind ?? '')) return state;
  switch (event.kind) {
    case 'introduced': {
      const introduced = withIntroduction(link, event);
      return tellName(withLink(renamePlayers(state, [undefined, introduced.rivalsName]), introduced));
    }
    case 'chat':
      return hear(state, link, event.text);
    case 'claimed':
      return handleClaim(state, duel);
    case 'listening': {
      const status = link.status === 'opening' ? 'down' : link.status;
      return withLink(state, { status, addresses: event.addresses, problem: undefined });
    }
    case 'up': {
      const { awaySince } = link.credentials;
      const credentials = { ...link.credentials, awaySince: isLongAgo(state, awaySince) ? awaySince : undefined };
      return withLink(state, { status: 'up', seat: event.seat, problem: undefined, credentials });
    }
    case 'down':
      return withLink(state, { status: 'down' });
    case 'left':
      // A rival who leaves after both have agreed is on the way to the rematch.
      return withLink(state, {
        status: 'left',
        rematch: { ...link.rematch, theirs: link.rematch.theirs && link.rematch.mine },
      });
    case 'status': {
      const rematch = { ...link.rematch, theirs: event.wantsRematch };
      return withLink(state, {
        delivered: event.received,
        rematch,
        credentials: event.received > 0 ? seatedCredentials(link) : link.credentials,
      });
    }
    case 'message':
      return applyRivalsMessage(state, duel, event.message);
    case 'violation':
      return violation(state, link, event.cause);
    case 'problem': {
      const { problem } = event;
      if (problem.kind === 'objection' || (problem.kind === 'version' && link.credentials.role === 'host')) {
        return tell(state, { kind: 'noLink', fault: faultOf(link, problem) });
      }
      // A host who has gone on to the rematch no longer knows this game.
      if (problem.kind === 'absent' && link.credentials.role === 'guest' && link.rematch.mine && isOver(duel.match))
        return openRematch(state, duel);
      if (isLasting(problem, duel.match.network)) return stopLink(state, problem);
      return withLink(state, { problem, status: link.status === 'opening' ? 'down' : link.status });
    }
  }
}

/** An event from a link that has been closed is dropped. */
export function applyLinkEvent(state: BattleUpdate, key: string, event: LinkEvent): BattleUpdate {
  const lobby = lobbyOf(state);
  if (lobby?.link?.key === key) return applyLobbyEvent(state, lobby, lobby.link, event);
  const duel = duelOf(state);
  return duel?.link.key === key ? applyDuelEvent(state, duel, event) : state;
}
