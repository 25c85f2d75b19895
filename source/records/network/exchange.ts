import * as v from 'valibot';
import type { Cell } from '../../engine/cell';
import type { Answer } from '../../engine/observation';
import type { Rules } from '../../engine/rules';
import type { Audit } from './fairness';
import type { Credentials } from './invitation';
import { CellNames, type Message, type MessageOf, MessageSchema, type Role, termsOf } from './protocol';

/** One thing that happened in a network duel. Its file lists them, and all else follows from that list. */
export const DuelStepSchema = v.union([
  v.object({ me: v.picklist(['place', 'resign', 'claim', 'concede']) }),
  v.object({ me: v.literal('shoot'), cells: CellNames }),
  v.object({ rival: MessageSchema }),
]);

export type DuelStep = v.InferOutput<typeof DuelStepSchema>;

/** What one side brings to a game. The salt deals its fleet too, so both stay secret until the end. */
export type Entry = {
  readonly role: Role;
  readonly salt: string;
  readonly nonce: string;
  /** The lengths in the order of the host's terms, where that is not longest first. Commitments hash them so. */
  readonly offeredShips?: readonly number[];
};

/** `checking`: the play is over, our fleet is revealed, and the rival's is awaited. */
export type Stage = 'placing' | 'placed' | 'tossing' | 'playing' | 'checking';

/** What a screen may know of a network duel. `aimed` is our move, until it is answered. */
export type NetworkProgress = { readonly stage: Stage; readonly aimed?: readonly Cell[]; readonly audit?: Audit };

/** Where a network duel stands, beyond its shots. */
export type Exchange = Entry &
  NetworkProgress & {
    readonly steps: readonly DuelStep[];
    /** Every numbered message of ours, and how many of the rival's we have. */
    readonly sent: readonly Message[];
    readonly received: number;
    readonly commitment?: MessageOf<'commit'>;
    /** The answer that could not be true, and so stopped the play. */
    readonly doubted?: Answer;
    /** A shot of the rival's crossed our reveal, and was not answered. */
    readonly isShotDropped?: boolean;
    /** Dropped once the game is over, the rival has every message, and no rematch is pending. */
    readonly credentials?: Credentials;
  };

export function newExchange({ role, salt, nonce, offeredShips }: Entry, game: string, rules: Rules): Exchange {
  const isHost = role === 'host';
  const sent = isHost ? [termsOf(game, rules, role)] : [];
  return { role, salt, nonce, offeredShips, steps: [], sent, received: isHost ? 0 : 1, stage: 'placing' };
}

/** The rival's program owes a message that needs no thought. */
export function awaitsReply({ stage, aimed, audit }: Exchange): boolean {
  return !audit && (stage === 'tossing' || stage === 'checking' || aimed !== undefined);
}

/** Both fleets are committed. */
export function hasBegun({ stage, commitment }: Exchange): boolean {
  return stage !== 'placing' && commitment !== undefined;
}
