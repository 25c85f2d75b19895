import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Fleet, parseFleetUnder } from '../../engine/fleet';
import { type Answer, type Observation, observationOf } from '../../engine/observation';
import { referee } from '../../engine/referee';
import { ROLES, type Role, sentAnswer, type Terms } from './protocol';

/** Stored games depend on this and on all that is hashed with it. */
const COMMITMENT_VERSION = 1;

/** What the end of a network duel showed of the rival. `conceded` is a claim of theirs that holds. Any fault loses them the game. */
export type Audit =
  | { readonly kind: 'verified' | 'forfeit' | 'conceded' | 'false coin' | 'moved fleet' }
  | { readonly kind: 'illegal fleet'; readonly cause: string }
  | { readonly kind: 'false answer'; readonly number: number; readonly given: Answer; readonly truth: Answer };

/** A commitment names the game, the rules and the side, so that it cannot be copied or used again. */
export function commitment(
  purpose: 'fleet' | 'coin',
  terms: Terms,
  role: Role,
  salt: string,
  fleet: string = '',
): string {
  const { width, height, ships, touch, announce } = terms.rules;
  const rules = [width, height, ships, touch, announce, terms.turns, terms.first];
  const text = JSON.stringify([COMMITMENT_VERSION, purpose, terms.game, role, rules, salt, fleet]);
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Fair as long as either nonce is random. */
export function winnerOfToss(nonce: string, otherNonce: string): Role {
  return ROLES[(Number.parseInt(nonce[0], 16) ^ Number.parseInt(otherNonce[0], 16)) & 1];
}

/** Checks that a revealed fleet is legal, and has the referee give every answer again. */
export function auditAnswers({ rules, answers }: Observation, spans: string): { audit: Audit; fleet: Fleet } {
  const fleet = parseFleetUnder(rules, spans);
  if (!fleet.ok) return { audit: { kind: 'illegal fleet', cause: fleet.error }, fleet: [] };
  for (const [index, given] of answers.entries()) {
    const truth = referee(fleet.value, observationOf(rules, answers.slice(0, index)), given.cell);
    if (JSON.stringify(sentAnswer(rules, truth)) !== JSON.stringify(sentAnswer(rules, given))) {
      return { audit: { kind: 'false answer', number: index + 1, given, truth }, fleet: fleet.value };
    }
  }
  return { audit: { kind: 'verified' }, fleet: fleet.value };
}
