import { sum } from '../common/numbers';
import { pluralize } from '../common/text';
import { areaOf, isOneRow, type Sea } from './cell';
import { type HouseRules, USUAL_HOUSE_RULES } from './house-rules';

export type SeaRules = Sea & { readonly touch: boolean };

/** Every rule but the ships. A variant is a field here. */
export type BaseRules = SeaRules & HouseRules;

/** What both sides know of a game. Lengths run from the longest down. */
export type Rules = BaseRules & { readonly lengths: readonly number[] };

export const LIMITS = { side: 26, row: 100, ships: 40 } as const;

export const PRESETS = {
  pacific: { ...USUAL_HOUSE_RULES, width: 10, height: 10, lengths: [4, 4, 3, 3, 2, 2], touch: true },
  mini: { ...USUAL_HOUSE_RULES, width: 20, height: 1, lengths: [4], touch: true },
  classic: { ...USUAL_HOUSE_RULES, width: 10, height: 10, lengths: [5, 4, 3, 3, 2], touch: true },
  russian: { ...USUAL_HOUSE_RULES, width: 10, height: 10, lengths: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touch: false },
} as const satisfies Record<string, Rules>;

export type PresetName = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export function presetNamed(name: string): PresetName | undefined {
  return PRESET_NAMES.find((preset) => preset === name);
}

function spellOut(rules: Rules): string {
  return `${rules.width}x${rules.height}:${rules.lengths.join(',')}:${rules.touch ? 'touch' : 'no-touch'}`;
}

const PRESET_BY_SPELLING = new Map(PRESET_NAMES.map((name) => [spellOut(PRESETS[name]), name]));

export function presetOf(rules: Rules): PresetName | undefined {
  return PRESET_BY_SPELLING.get(spellOut(rules));
}

/** The same for all rules under which one seed deals one fleet. */
export function dealKey(rules: Rules): string {
  return presetOf(rules) ?? spellOut(rules);
}

/** An exact preset's name, or a key such as `8x8:4,3,2:touch`. */
export function rulesKey(rules: Rules): string {
  return rules.announce === 'span'
    ? (presetOf(rules) ?? spellOut(rules))
    : `${spellOut(rules)}:announce-${rules.announce}`;
}

export function placeCount(rules: Rules): number {
  return sum(rules.lengths);
}

export function sizeName(sea: Sea): string {
  return isOneRow(sea) ? String(sea.width) : `${sea.width}x${sea.height}`;
}

export function sizeProblem(sea: Sea): string | undefined {
  if (sea.width < 1 || sea.height < 1) return 'A sea needs at least one column and one row.';
  const tooLarge = isOneRow(sea) ? sea.width > LIMITS.row : Math.max(sea.width, sea.height) > LIMITS.side;
  return tooLarge
    ? `That sea is too large: the limit is ${LIMITS.side}x${LIMITS.side}, or one row of ${LIMITS.row}.`
    : undefined;
}

export function shipCountProblem(count: number): string | undefined {
  if (count < 1) return 'A fleet needs at least one ship.';
  return count > LIMITS.ships ? `That is too many ships: the limit is ${LIMITS.ships}.` : undefined;
}

/** A quick check of the fleet's lengths and area against the sea. A fleet that passes may still not fit. */
export function fitProblem(rules: Rules): string | undefined {
  const sea = `a sea of ${sizeName(rules)}`;
  const [longest] = rules.lengths;
  if (longest > Math.max(rules.width, rules.height)) return `A ship of ${longest} does not fit in ${sea}.`;
  const places = placeCount(rules);
  if (places > areaOf(rules)) {
    return `The fleet cannot fit: it takes ${places} cells, and ${sea} has ${areaOf(rules)}.`;
  }
  // With the water to its right and below it, a ship that touches no other fills a rectangle of its own.
  if (!rules.touch && 2 * (places + rules.lengths.length) > (rules.width + 1) * (rules.height + 1)) {
    return `The fleet cannot fit: ${pluralize(rules.lengths.length, 'ship')} would have to touch in ${sea}.`;
  }
  return undefined;
}

/** For rules from a file or a peer. */
export function rulesProblem(rules: Rules): string | undefined {
  return sizeProblem(rules) ?? shipCountProblem(rules.lengths.length) ?? fitProblem(rules);
}

const CLASSIC_NAMES = ['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer'];

/** In the order of the lengths. Only the classic fleet has names. */
export function shipNames({ lengths }: Rules): readonly string[] | undefined {
  return lengths.join() === PRESETS.classic.lengths.join() ? CLASSIC_NAMES : undefined;
}
