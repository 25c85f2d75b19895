import type { Side } from '../../../engine/turns';
import type { Route } from '../../../records/network/invitation';
import type { Role } from '../../../records/network/protocol';

// What a screen may know of a rival. It has no key, and the invitation only while that is to be shown.

/** Why there is no link. A detail is outside text, already printable. */
export type LinkProblem = {
  readonly kind:
    | 'absent'
    | 'unreachable'
    | 'no answer'
    | 'full'
    | 'impostor'
    | 'taken'
    | 'version'
    | 'replaced'
    | 'objection'
    | 'port in use'
    | 'cannot listen'
    | 'bad terms'
    | 'needs Node'
    | 'unsaved';
  readonly detail?: string;
};

/** A problem, with the address at which it was met. */
export type LinkFault = LinkProblem & Route & { readonly role: Role };

export type InvitationOffer = { readonly invitation: string; readonly otherAddresses: readonly string[] };

/** Where the rival is. With the link down, a host sees `awaited` and a guest `reconnecting`. */
export type Presence =
  | { readonly kind: 'here' | 'connecting' | 'joining a rematch' | 'connected' }
  | { readonly kind: 'awaited' | 'reconnecting' | 'left' | 'claimed' }
  /** A silent rival and an overdue shot allow a claim. `victor` is the side that would win by it. */
  | { readonly kind: 'silent'; readonly victor: Side | undefined }
  | { readonly kind: 'shot overdue' }
  | ({ readonly kind: 'invited' | 'invited again' } & InvitationOffer)
  | { readonly kind: 'in violation'; readonly cause: string }
  | { readonly kind: 'incompatible' | 'stopped'; readonly fault: LinkFault };

/** The side that is waited for, and the seconds until the other may claim the duel. */
export type Countdown = { readonly side: Side; readonly seconds: number };

export type RivalStatus = {
  readonly presence: Presence;
  readonly countdown?: Countdown;
  /** What a peer calls themselves. */
  readonly name?: string;
  readonly link: 'none' | 'not yet' | 'up' | 'down';
  /** The rival can play no more games on this invitation. */
  readonly isGone: boolean;
  readonly rematch: 'none' | 'asked' | 'offered' | 'starting' | 'rival left';
  /** What keeps the player from going on: a reply that needs no thought, or a person's move or return. */
  readonly waitingFor: 'nothing' | 'program' | 'person';
};

export const AT_THIS_MACHINE: RivalStatus = {
  presence: { kind: 'here' },
  link: 'none',
  isGone: false,
  rematch: 'none',
  waitingFor: 'nothing',
};
