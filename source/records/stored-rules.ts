import * as v from 'valibot';
import { HOUSE_RULES } from '../engine/house-rules';
import { LIMITS, type Rules } from '../engine/rules';
import { rulesWith } from '../engine/rules-spec';
import { LEVELS } from '../opponents/roster';

/** The rivals that `--vs` can name. */
export const LOCAL_RIVALS = [...LEVELS, 'human'] as const;
export const RIVALS = [...LOCAL_RIVALS, 'network'] as const;

/** A second player, by the name that flags, files and statistics use. */
export type RivalName = (typeof RIVALS)[number];

export const Count = v.pipe(v.number(), v.integer(), v.minValue(1));
export const Name = v.pipe(v.string(), v.maxLength(30));

export const RulesSchema = v.object({
  width: Count,
  height: Count,
  ships: v.pipe(v.array(Count), v.maxLength(LIMITS.ships)),
  touch: v.boolean(),
  drawnFrom: v.optional(Name),
  announce: v.optional(v.picklist(HOUSE_RULES.announce)),
});

export const DuelSchema = v.object({
  opponent: v.picklist(RIVALS),
  // Format 1 has this in place of `turns`.
  salvo: v.optional(v.boolean()),
  turns: v.optional(v.picklist(HOUSE_RULES.turns)),
  first: v.optional(v.picklist(HOUSE_RULES.first)),
});

type StoredRules = v.InferOutput<typeof RulesSchema>;
type StoredDuel = v.InferOutput<typeof DuelSchema>;

export function storedRules({ width, height, lengths, touch, announce }: Rules, drawnFrom?: string): StoredRules {
  return { width, height, ships: [...lengths], touch, drawnFrom, announce };
}

export function storedDuel({ turns, first }: Rules, opponent: RivalName): StoredDuel {
  return { opponent, turns, first };
}

export function rulesFrom(
  { width, height, ships, touch, announce = 'span' }: StoredRules,
  duel: StoredDuel | undefined,
): Rules {
  const turns = duel?.turns ?? (duel?.salvo ? 'salvo' : 'alternate');
  return rulesWith({ width, height, touch, announce, turns, first: duel?.first ?? 'me' }, ships);
}
