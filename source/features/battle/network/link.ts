import type { Side } from '../../../engine/turns';
import type { NetworkMatch } from '../../../records/duel-steps';
import { type Match, victorByClaim } from '../../../records/match';
import { awaitsReply, type Exchange, hasBegun } from '../../../records/network/exchange';
import { type Credentials, invitationText } from '../../../records/network/invitation';
import type { Message } from '../../../records/network/protocol';
import type { InvitationOffer, LinkFault, LinkProblem, Presence } from './status';

/** From the system's own randomness, for one network duel. */
export type Secrets = Readonly<Record<'game' | 'salt' | 'nonce' | 'seat' | 'code', string>>;

/** The link that the runtime should maintain. It is handed over only after the game is saved. */
export type DesiredLink = {
  readonly key: string;
  readonly credentials: Credentials;
  /** The game's name is missing until a guest has the terms. */
  readonly game: string | undefined;
  readonly sent: readonly Message[];
  readonly received: number;
  readonly wantsRematch: boolean;
  readonly name: string | undefined;
  /** All that the player has said. What is new is sent once, and never again. */
  readonly said: readonly string[];
  /** The player has won the game by a claim, which a rival who comes back is told. */
  readonly isClaimed: boolean;
  /** When this grows, the runtime closes the current connection, and gives the last one's cause. */
  readonly violations: number;
  readonly violation: string | undefined;
};

export type LinkEvent =
  /** The host can be reached, by these addresses. The likeliest is first. */
  | { readonly kind: 'listening'; readonly port?: number; readonly addresses: readonly string[] }
  | { readonly kind: 'up'; readonly seat: string }
  | { readonly kind: 'down' | 'left' | 'claimed' }
  | { readonly kind: 'introduced'; readonly name: string | undefined; readonly hasChat: boolean }
  | { readonly kind: 'chat'; readonly text: string }
  | { readonly kind: 'status'; readonly received: number; readonly wantsRematch: boolean }
  | { readonly kind: 'message'; readonly message: Message }
  | { readonly kind: 'violation'; readonly cause: string }
  | { readonly kind: 'problem'; readonly problem: LinkProblem };

/** The link as the session knows it. Only the credentials are stored. */
export type Link = {
  readonly key: string;
  readonly credentials: Credentials;
  readonly origin: 'new' | 'rematch' | 'resumed';
  readonly status: 'opening' | 'up' | 'down' | 'left' | 'stopped';
  readonly addresses: readonly string[];
  readonly problem?: LinkProblem;
  /** The token of the guest that is connected. */
  readonly seat?: string;
  /** How many of our messages the rival has stored. */
  readonly delivered: number;
  readonly violations: number;
  /** The last one's cause, until a good message comes. */
  readonly violation?: string;
  readonly rematch: { readonly mine: boolean; readonly theirs: boolean };
  /** The rival has kept us waiting for too long. */
  readonly isOverdue: boolean;
  /** The rival has taken too long to choose a shot. */
  readonly isShotOverdue: boolean;
  /** By side, the seconds until the other side may claim. Missing until the countdown has begun. */
  readonly secondsLeft: readonly [number | undefined, number | undefined];
  /** An automatic reply is taking long enough to say so. */
  readonly isSlow: boolean;
  /** The rival says that they have claimed the game. */
  readonly wasClaimed: boolean;
  readonly rivalsName?: string;
  readonly isNameTold?: boolean;
  readonly hasChat: boolean;
  readonly said: readonly string[];
  /** The times of the latest messages of the chat: ours, and the rival's. */
  readonly chatTimes: Readonly<Record<'said' | 'heard', readonly number[]>>;
  /** When the player last moved. */
  readonly since: string;
};

type Phase = Link['status'] | 'inviting' | 'violation' | 'claimable' | 'shot overdue' | 'claimed';

export function newLink(name: string, credentials: Credentials, origin: Link['origin'], time: string): Link {
  return {
    key: `${name} ${time}`,
    credentials,
    origin,
    status: 'opening',
    addresses: [],
    delivered: 0,
    violations: 0,
    rematch: { mine: credentials.wantsRematch ?? false, theirs: false },
    rivalsName: credentials.rivalsName,
    isOverdue: false,
    isShotOverdue: false,
    secondsLeft: [undefined, undefined],
    isSlow: false,
    wasClaimed: false,
    hasChat: false,
    said: [],
    chatTimes: { said: [], heard: [] },
    since: time,
  };
}

/** The game is over, and the rival has all that we sent. */
export function isSettled(link: Link, { audit, sent }: Exchange): boolean {
  return audit !== undefined && (link.delivered >= sent.length || !['verified', 'false answer'].includes(audit.kind));
}

/** The link is down, or an automatic reply is due. */
export function isKeptWaiting(link: Link, network: Exchange): boolean {
  if (network.audit) return link.status !== 'up' || !isSettled(link, network);
  return hasBegun(network) && (link.status !== 'up' || link.violation !== undefined || awaitsReply(network));
}

export function isShotDue({ network, turn }: NetworkMatch, side: Side): boolean {
  return network.stage === 'playing' && !network.aimed && !network.audit && turn.side === side;
}

/** Whether time runs against this side. */
export function isOnTheClock(link: Link, match: NetworkMatch, side: Side): boolean {
  return isShotDue(match, side) || (side === 1 && !match.network.audit && isKeptWaiting(link, match.network));
}

export function mayClaim(link: Link, { audit }: Exchange): boolean {
  return (link.isOverdue || link.isShotOverdue) && !audit;
}

export function phaseOf(link: Link, network: Exchange): Phase {
  const { status, credentials, origin, problem } = link;
  if (status === 'stopped') return status;
  if (mayClaim(link, network)) return link.isOverdue ? 'claimable' : 'shot overdue';
  if (link.wasClaimed && status !== 'up') return 'claimed';
  if (link.violation) return 'violation';
  if (credentials.seat || problem || status === 'opening' || status === 'up') return status;
  return origin === 'rematch' ? 'opening' : 'inviting';
}

export function offerOf({ credentials, addresses: [address, ...otherAddresses] }: Link): InvitationOffer {
  return { invitation: invitationText(credentials.code, address), otherAddresses };
}

export function faultOf({ credentials: { role, url, bind, port } }: Link, problem: LinkProblem): LinkFault {
  return { ...problem, role, url, bind, port };
}

export function presenceOf(link: Link, match: NetworkMatch): Presence {
  const { credentials, origin, problem } = link;
  switch (phaseOf(link, match.network)) {
    case 'inviting':
      return { kind: 'invited', ...offerOf(link) };
    case 'opening':
      return { kind: origin === 'rematch' ? 'joining a rematch' : 'connecting' };
    case 'up':
      return { kind: 'connected' };
    case 'down':
      if (origin === 'resumed' && link.addresses.length > 0 && link.seat === undefined && !problem)
        return { kind: 'invited again', ...offerOf(link) };
      if (problem?.kind === 'version') return { kind: 'incompatible', fault: faultOf(link, problem) };
      return { kind: credentials.role === 'host' && !problem ? 'awaited' : 'reconnecting' };
    case 'left':
      return { kind: 'left' };
    case 'violation':
      return { kind: 'in violation', cause: link.violation ?? '' };
    case 'claimed':
      return { kind: 'claimed' };
    case 'claimable':
      return { kind: 'silent', victor: victorByClaim(match) };
    case 'shot overdue':
      return { kind: 'shot overdue' };
    case 'stopped':
      return { kind: 'stopped', fault: faultOf(link, problem ?? { kind: 'absent' }) };
  }
}

export function desiredLink(link: Link, match: Match | undefined, name?: string): DesiredLink {
  const { key, credentials, rematch, violations, said } = link;
  const { sent = [], received = 0, audit } = match?.network ?? {};
  const isClaimed = match !== undefined && audit?.kind === 'forfeit' && victorByClaim(match) === 0;
  return {
    key,
    credentials,
    game: match?.seed,
    sent,
    received,
    wantsRematch: rematch.mine,
    name,
    said,
    isClaimed,
    violations,
    violation: link.violation,
  };
}

export function hasEnded({ status }: Link): boolean {
  return status === 'left' || status === 'stopped';
}
