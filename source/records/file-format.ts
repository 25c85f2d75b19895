import * as v from 'valibot';
import { LIMITS } from '../engine/rules';
import { MOST_LEARNED } from '../opponents/admiral';
import { isDate } from './calendar';
import { ASSISTS } from './match';
import { DuelStepSchema } from './network/exchange';
import { Hex, ROLES } from './network/protocol';
import { DuelSchema, Name, RulesSchema } from './stored-rules';

export const NEWEST_FORMAT = 3;

const Time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((time) => !Number.isNaN(Date.parse(time))),
);

const Spans = v.pipe(v.array(Name), v.maxLength(LIMITS.ships));

export const RecordSchema = v.object({
  format: v.picklist([1, 2, NEWEST_FORMAT]),
  rules: RulesSchema,
  seed: v.string(),
  started: Time,
  played: Time,
  disclosed: v.optional(Time),
  assistance: v.array(v.picklist(ASSISTS)),
  daily: v.optional(v.object({ date: v.pipe(v.string(), v.check(isDate)), begunOnDate: v.boolean() })),
  duel: v.optional(DuelSchema),
  resigned: v.nullish(v.picklist([1, 2])),
  studied: v.nullish(v.pipe(v.array(Spans), v.maxLength(MOST_LEARNED))),
  network: v.optional(
    v.object({
      role: v.picklist(ROLES),
      salt: Hex,
      nonce: Hex,
      offeredShips: v.optional(RulesSchema.entries.ships),
      steps: v.array(DuelStepSchema),
    }),
  ),
  copy: v.optional(v.boolean()),
  games: v.array(v.object({ fleet: Spans, shots: v.array(Name), marks: v.optional(v.array(Name)) })),
});

/** A file of format 2 or later has them all, so that one that has lost a field is refused and not read as the default. */
export const Format2Schema = v.object({
  ...RecordSchema.entries,
  rules: v.required(RulesSchema, ['announce']),
  duel: v.optional(v.required(DuelSchema, ['turns', 'first'])),
  resigned: v.nullable(v.picklist([1, 2])),
});

export type GameRecord = v.InferOutput<typeof RecordSchema>;
