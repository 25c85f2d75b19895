import { played, seen } from '../../records/match';
import { type Exchange, hasBegun } from '../../records/network/exchange';
import type { Pass } from '../../records/network/invitation';
import type { Message } from '../../records/network/protocol';
import { type NetworkMatch, takeStep } from '../../records/network/steps';
import { afterMove } from '../modes/battle/shots';
import { takeLobbyNews } from '../modes/lobby';
import { lobbyOf, tell, tellAnew } from '../stack';
import type { Battle, Session } from '../state';
import { type Duel, duelOf, stopLink, withLink, withMatch } from './duel';
import type { Link, LinkNews, LinkProblem } from './link';

const MILLISECONDS_BEFORE_BELL = 15_000;
/** Trying again would not help. Once the duel has begun, nothing that the rival says may stop the clock of a claim. */
function isLasting({ kind }: LinkProblem, network: Exchange): boolean {
  if (kind === 'taken' || kind === 'version') return !hasBegun(network);
  return ['replaced', 'port in use', 'cannot listen', 'needs Node'].includes(kind);
}

function foul(state: Session, link: Link, cause: string): Session {
  return withLink(state, { foul: cause, fouls: link.fouls + 1, status: 'down' });
}

/** The guest has stored the game, so the seat is theirs for good. */
function seatedPass({ pass, seat }: Link): Pass {
  return pass.seat ? pass : { ...pass, seat };
}

function inBattle(before: Session, battle: Battle, match: NetworkMatch, link: Link): Session {
  const wasTossing = battle.match.network?.stage === 'tossing';
  const isPlaying = match.network.stage === 'playing';
  const told = wasTossing && isPlaying ? tell(before, { kind: 'tossed', match: seen(match, 'none') }) : before;
  const state = afterMove(told, battle, match);
  if (!isPlaying) return state;
  if (match.turn.side === 1)
    return battle.match.turn.side === 0 && !wasTossing ? tell(state, { kind: 'passed' }) : state;
  const hasWaitedLong = Date.parse(state.now.time) - Date.parse(link.since) >= MILLISECONDS_BEFORE_BELL;
  return hasWaitedLong ? tell(state, { kind: 'bell' }) : state;
}

function takeRivalsMessage(state: Session, { game, match, link }: Duel, message: Message): Session {
  const next = takeStep(match, { rival: message });
  if (!next.ok) return foul(state, link, `Their "${message.type}" was refused. ${next.error}`);
  const stored = { ...played(next.value, state.now.time), network: next.value.network };
  const heard = withLink(state, { foul: undefined, isOverdue: false, pass: seatedPass(link) });
  const moved = game.kind === 'battle' ? inBattle(heard, game, stored, link) : withMatch(heard, game, stored);
  return withLink(moved, {});
}

function takeDuelNews(state: Session, duel: Duel, news: LinkNews): Session {
  const { link } = duel;
  switch (news.kind) {
    case 'listening': {
      const status = link.status === 'opening' ? 'down' : link.status;
      return withLink(state, { status, addresses: news.addresses, problem: undefined });
    }
    case 'up':
      return withLink(state, { status: 'up', seat: news.seat, problem: undefined });
    case 'down':
      return withLink(state, { status: 'down' });
    case 'left':
      // A rival who leaves after both have agreed is on the way to the rematch.
      return withLink(state, {
        status: 'left',
        rematch: { ...link.rematch, theirs: link.rematch.theirs && link.rematch.mine },
      });
    case 'status': {
      const rematch = { ...link.rematch, theirs: news.wantsRematch };
      return withLink(state, {
        delivered: news.received,
        rematch,
        pass: news.received > 0 ? seatedPass(link) : link.pass,
      });
    }
    case 'message':
      return takeRivalsMessage(state, duel, news.message);
    case 'foul':
      return foul(state, link, news.cause);
    case 'problem': {
      const { problem } = news;
      if (problem.kind === 'version' && link.pass.role === 'host') {
        return tellAnew(state, { kind: 'noLink', problem, pass: link.pass });
      }
      if (isLasting(problem, duel.match.network)) return stopLink(state, problem);
      return withLink(state, { problem, status: link.status === 'opening' ? 'down' : link.status });
    }
  }
}

/** News of a link that is no longer wanted is dropped. */
export function takeNews(state: Session, key: string, news: LinkNews): Session {
  const lobby = lobbyOf(state);
  if (lobby?.link?.key === key) return takeLobbyNews(state, lobby, lobby.link, news);
  const duel = duelOf(state);
  return duel?.link.key === key ? takeDuelNews(state, duel, news) : state;
}
