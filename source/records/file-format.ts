import * as v from 'valibot';
import { HOUSE_RULES } from '../engine/house-rules';
import { LIMITS, type Rules } from '../engine/rules';
import { Count, Name, RulesSchema } from '../engine/stored-rules';
import { MOST_LEARNED } from '../opponents/admiral';
import { HABIT_KINDS } from '../solver/habits';
import { isDate } from './calendar';
import { ASSISTS, RIVALS, type RivalName } from './match';
import { DuelStepSchema } from './network/exchange';
import { Hex, ROLES } from './network/protocol';
import { FLAWS } from './verdict';

const DuelSchema = v.object({
  opponent: v.picklist(RIVALS),
  // Format 1 has this in place of `turns`.
  salvo: v.optional(v.boolean()),
  turns: v.optional(v.picklist(HOUSE_RULES.turns)),
  first: v.optional(v.picklist(HOUSE_RULES.first)),
});

export function storedDuel({ turns, first }: Rules, opponent: RivalName): v.InferOutput<typeof DuelSchema> {
  return { opponent, turns, first };
}

export const NEWEST_FORMAT = 5;
export const FIRST_WITH_VERDICT = 4;

const Time = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((time) => !Number.isNaN(Date.parse(time))),
);

const Spans = v.pipe(v.array(Name), v.maxLength(LIMITS.ships));

const ScoreSchema = v.object({
  lost: v.pipe(v.number(), v.minValue(0)),
  habits: v.pipe(
    v.array(v.object({ kind: v.picklist(HABIT_KINDS), times: v.number(), cost: v.number() })),
    v.readonly(),
  ),
});

export const RecordSchema = v.object({
  format: v.picklist([1, 2, 3, 4, NEWEST_FORMAT]),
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
  beat: v.optional(Count),
  players: v.optional(v.pipe(v.array(v.string()), v.length(2))),
  planned: v.optional(v.array(Name)),
  placing: v.optional(v.boolean()),
  copy: v.optional(v.boolean()),
  verdict: v.optional(v.object({ flaws: v.pipe(v.array(v.picklist(FLAWS)), v.readonly()) })),
  // Format 4 has `skill`, on a scale that is no longer used.
  score: v.optional(v.union([ScoreSchema, v.object({ skill: v.number() })])),
  rescore: v.optional(v.boolean()),
  games: v.array(
    v.object({
      fleet: Spans,
      shots: v.array(Name),
      marks: v.optional(v.array(Name)),
      erased: v.optional(v.array(Name)),
    }),
  ),
});

/** A file of format 2 or later has them all, so that one that has lost a field is refused and not read as the default. */
export const Format2Schema = v.object({
  ...RecordSchema.entries,
  rules: v.required(RulesSchema, ['announce']),
  duel: v.optional(v.required(DuelSchema, ['turns', 'first'])),
  resigned: v.nullable(v.picklist([1, 2])),
});

export type GameRecord = v.InferOutput<typeof RecordSchema>;
