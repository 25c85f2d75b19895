import * as v from 'valibot';
import { accept, type Result, refuse } from '../../common/result';
import type { Cell, Sea } from '../../engine/cell';
import { HOUSE_RULES } from '../../engine/house-rules';
import type { Answer } from '../../engine/observation';
import { LIMITS, type Rules, rulesProblem } from '../../engine/rules';
import { parseSpan, spanName } from '../../engine/ship';
import { Count, Name, RulesSchema, rulesFrom, storedRules } from '../../engine/stored-rules';

/** Raised whenever a peer of the version before would misread a message. */
export const PROTOCOL_VERSION = 1;
export const ROLES = ['host', 'guest'] as const;

export type Role = (typeof ROLES)[number];

/** 32 bytes: a hash, a salt or a token. */
export const Hex = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const CellNames = v.pipe(v.array(Name), v.maxLength(LIMITS.ships));

const TermsSchema = v.object({
  type: v.literal('terms'),
  game: Hex,
  rules: v.required(RulesSchema, ['announce']),
  turns: v.picklist(HOUSE_RULES.turns),
  first: v.picklist([...ROLES, 'coin']),
});

const AnswerSchema = v.object({
  outcome: v.picklist(['miss', 'hit', 'sunk']),
  length: v.optional(Count),
  span: v.optional(Name),
});

/** The messages that are numbered, stored, and sent again after a dropped link. */
export const MessageSchema = v.variant('type', [
  TermsSchema,
  v.object({ type: v.literal('commit'), fleet: Hex, coin: Hex }),
  v.object({ type: v.literal('coin'), nonce: Hex }),
  v.object({ type: v.literal('shot'), cells: CellNames }),
  v.object({ type: v.literal('answer'), answers: v.pipe(v.array(AnswerSchema), v.maxLength(LIMITS.ships)) }),
  v.object({ type: v.literal('resign') }),
  v.object({ type: v.literal('challenge') }),
  v.object({ type: v.literal('reveal'), salt: Hex, fleet: v.pipe(v.string(), v.maxLength(10 * LIMITS.ships)) }),
]);

export type Message = v.InferOutput<typeof MessageSchema>;
export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;
export type Terms = MessageOf<'terms'>;
export type SentAnswer = v.InferOutput<typeof AnswerSchema>;

export function otherRole(role: Role): Role {
  return role === 'host' ? 'guest' : 'host';
}

/** Each side's own rules say "me" and "rival". The terms read the same to both. */
export function termsOf(game: string, rules: Rules, role: Role): Terms {
  const first = { me: role, rival: otherRole(role), coin: 'coin' } as const;
  const sea = { ...storedRules(rules), announce: rules.announce };
  return { type: 'terms', game, rules: sea, turns: rules.turns, first: first[rules.first] };
}

/** The guest's rules, where they are within our limits. */
export function rulesOfTerms({ rules: sea, turns, first }: Terms): Result<Rules> {
  const firstForGuest = { host: 'rival', guest: 'me', coin: 'coin' } as const;
  const rules = { ...rulesFrom(sea, undefined), turns, first: firstForGuest[first] };
  const problem = rulesProblem(rules);
  return problem ? refuse(problem) : accept(rules);
}

export function sentAnswer(sea: Sea, { outcome, length, sunkShip }: Answer): SentAnswer {
  return { outcome, ...(length ? { length } : {}), ...(sunkShip ? { span: spanName(sea, sunkShip) } : {}) };
}

export function receivedAnswer(sea: Sea, cell: Cell, { outcome, length, span }: SentAnswer): Result<Answer> {
  const answer = { cell, outcome, ...(length ? { length } : {}) };
  if (span === undefined) return accept(answer);
  const ship = parseSpan(sea, span);
  return ship.ok ? accept({ ...answer, sunkShip: ship.value }) : ship;
}
