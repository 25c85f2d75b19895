import type { PublicMatch } from '../../records/match';
import { awaitsReply, type Exchange, hasBegun } from '../../records/network/exchange';
import type { Pass } from '../../records/network/invitation';
import type { Message } from '../../records/network/protocol';

/** Why there is no link. A detail is outside text, already printable. */
export type LinkProblem = {
  readonly kind:
    | 'absent'
    | 'unreachable'
    | 'full'
    | 'impostor'
    | 'taken'
    | 'version'
    | 'replaced'
    | 'port in use'
    | 'cannot listen'
    | 'bad terms'
    | 'needs Node'
    | 'unsaved';
  readonly detail?: string;
};

/** What the runtime is to keep true. It is given only once the game is saved. */
export type LinkOrder = {
  readonly key: string;
  readonly pass: Pass;
  /** Missing until a guest has the terms. */
  readonly game: string | undefined;
  readonly sent: readonly Message[];
  readonly received: number;
  readonly wantsRematch: boolean;
  /** Each one more ends the connection that is up. */
  readonly fouls: number;
};

export type LinkNews =
  /** The host can be reached, by these addresses. The likeliest is first. */
  | { readonly kind: 'listening'; readonly port?: number; readonly addresses: readonly string[] }
  | { readonly kind: 'up'; readonly seat: string }
  | { readonly kind: 'down' | 'left' }
  | { readonly kind: 'status'; readonly received: number; readonly wantsRematch: boolean }
  | { readonly kind: 'message'; readonly message: Message }
  | { readonly kind: 'foul'; readonly cause: string }
  | { readonly kind: 'problem'; readonly problem: LinkProblem };

/** The link as the session knows it. None of it is stored but the pass. */
export type Link = {
  readonly key: string;
  readonly pass: Pass;
  readonly origin: 'new' | 'rematch' | 'resumed';
  readonly status: 'opening' | 'up' | 'down' | 'left' | 'stopped';
  readonly addresses: readonly string[];
  readonly problem?: LinkProblem;
  /** The token of the guest that is connected. */
  readonly seat?: string;
  /** How many of our messages the rival has stored. */
  readonly delivered: number;
  readonly fouls: number;
  /** The last one's cause, until a good message comes. */
  readonly foul?: string;
  readonly rematch: { readonly mine: boolean; readonly theirs: boolean };
  /** The rival has kept us waiting for too long. */
  readonly isOverdue: boolean;
  /** When the player last moved. */
  readonly since: string;
};

type Phase = Link['status'] | 'inviting' | 'foul' | 'claimable';

export function newLink(name: string, pass: Pass, origin: Link['origin'], time: string): Link {
  return {
    key: `${name} ${time}`,
    pass,
    origin,
    status: 'opening',
    addresses: [],
    delivered: 0,
    fouls: 0,
    rematch: { mine: false, theirs: false },
    isOverdue: false,
    since: time,
  };
}

/** The game is over, and the rival has all that we sent. */
export function isSettled(link: Link, { audit, sent }: Exchange): boolean {
  return audit !== undefined && (link.delivered >= sent.length || !['verified', 'false answer'].includes(audit.kind));
}

/** We wait for something that no honest program takes long over. Thinking about a shot has no limit. */
export function isKeptWaiting(link: Link, network: Exchange): boolean {
  if (network.audit) return link.status !== 'up' || !isSettled(link, network);
  return hasBegun(network) && (link.status !== 'up' || link.foul !== undefined || awaitsReply(network));
}

export function mayClaim(link: Link, { audit }: Exchange): boolean {
  return link.isOverdue && !audit;
}

export function phaseOf(link: Link, network: Exchange): Phase {
  const { status, pass, origin, problem } = link;
  if (status === 'stopped') return status;
  if (mayClaim(link, network)) return 'claimable';
  if (link.foul) return 'foul';
  if (pass.seat || problem || status === 'opening' || status === 'up') return status;
  return origin === 'rematch' ? 'opening' : 'inviting';
}

export function orderOf({ key, pass, rematch, fouls }: Link, match: PublicMatch | undefined): LinkOrder {
  const { sent = [], received = 0 } = match?.network ?? {};
  return { key, pass, game: match?.seed, sent, received, wantsRematch: rematch.mine, fouls };
}

export function hasEnded({ status }: Link): boolean {
  return status === 'left' || status === 'stopped';
}
