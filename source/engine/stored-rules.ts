import * as v from 'valibot';
import { HOUSE_RULES } from './house-rules';
import { LIMITS, type Rules } from './rules';
import { rulesWith } from './rules-spec';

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

type StoredRules = v.InferOutput<typeof RulesSchema>;

export function storedRules({ width, height, lengths, touch, announce }: Rules, drawnFrom?: string): StoredRules {
  return { width, height, ships: [...lengths], touch, drawnFrom, announce };
}

export function rulesFrom(
  { width, height, ships, touch, announce = 'span' }: StoredRules,
  duel: (Partial<Pick<Rules, 'turns' | 'first'>> & { readonly salvo?: boolean }) | undefined,
): Rules {
  const turns = duel?.turns ?? (duel?.salvo ? 'salvo' : 'alternate');
  return rulesWith({ width, height, touch, announce, turns, first: duel?.first ?? 'me' }, ships);
}
