import { accept, type Result, refuse } from '../common/result';
import { unknownWord } from '../common/spelling';
import { fold } from '../common/text';

/** Each rule's values, the default first. Flags, setup and files all take them from here. */
export const HOUSE_RULES = {
  turns: ['alternate', 'again', 'salvo', 'volley'],
  first: ['me', 'rival', 'coin'],
  announce: ['span', 'length', 'hits', 'none'],
} as const;

export type HouseRuleName = keyof typeof HOUSE_RULES;

export type HouseRules = { readonly [Name in HouseRuleName]: (typeof HOUSE_RULES)[Name][number] };

export const HOUSE_RULE_NAMES = Object.keys(HOUSE_RULES) as HouseRuleName[];

/** The rules that mean nothing without a rival, at their defaults. */
export const USUAL_TURNS = { turns: 'alternate', first: 'me' } as const satisfies Partial<HouseRules>;

export const USUAL_HOUSE_RULES: HouseRules = { announce: 'span', ...USUAL_TURNS };

/** The rules that differ from the defaults. */
export function unusualRules(rules: HouseRules): HouseRuleName[] {
  return HOUSE_RULE_NAMES.filter((name) => rules[name] !== USUAL_HOUSE_RULES[name]);
}

export function parseHouseRule(name: HouseRuleName, text: string): Result<Partial<HouseRules>> {
  const values: readonly string[] = HOUSE_RULES[name];
  return values.includes(fold(text)) ? accept({ [name]: fold(text) }) : refuse(unknownWord('value', text, values));
}
