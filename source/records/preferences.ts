import * as v from 'valibot';
import { accept, type Result, refuse } from '../common/result';
import { unknownWord } from '../common/spelling';
import { asciiJson, fold, printable, quote } from '../common/text';
import type { LetterAxis } from '../engine/cell';
import { LETTER_AXES } from '../engine/cell';
import type { PresetName } from '../engine/rules';
import { PRESET_NAMES } from '../engine/rules';
import type { Entries } from './entries';
import { parseEntries } from './entries';
import { parseName } from './names';

export const THEME_NAMES = ['default', 'light', 'high-contrast'] as const;

export type ThemeName = (typeof THEME_NAMES)[number];

/** How the full screen looks and feels. None of it changes a rule. */
export type Preferences = {
  readonly theme: ThemeName;
  readonly mouse: boolean;
  readonly animation: boolean;
  /** A click fires at once. Otherwise the first click aims, and the second fires. */
  readonly oneClick: boolean;
  readonly sound: boolean;
  /** For solitaire: water that follows at a glance appears, a broken rule is marked, and the clock shows. */
  readonly autoWater: boolean;
  readonly ruleMarks: boolean;
  readonly clock: boolean;
  /** For the advisor: where its sea has the letters, and the rule set that it was last used with. */
  readonly letters: LetterAxis;
  readonly advisorRules: PresetName;
  /** The player's name, and Player 2's at this keyboard. Either may be empty. */
  readonly name: string;
  readonly secondName: string;
  /** How many of those two have been asked for. */
  readonly namesAsked: number;
};

export const DEFAULT_PREFERENCES: Preferences = {
  theme: 'default',
  mouse: true,
  animation: true,
  oneClick: false,
  sound: false,
  autoWater: true,
  ruleMarks: true,
  clock: true,
  letters: 'columns',
  advisorRules: 'classic',
  name: '',
  secondName: '',
  namesAsked: 0,
};

const PlayerName = v.pipe(
  v.string(),
  v.check((name) => name === '' || (parseName(name).ok && printable(name) === name)),
);

const Schema = v.partial(
  v.strictObject({
    theme: v.picklist(THEME_NAMES),
    mouse: v.boolean(),
    animation: v.boolean(),
    oneClick: v.boolean(),
    sound: v.boolean(),
    autoWater: v.boolean(),
    ruleMarks: v.boolean(),
    clock: v.boolean(),
    letters: v.picklist(LETTER_AXES),
    advisorRules: v.picklist(PRESET_NAMES),
    name: PlayerName,
    secondName: PlayerName,
    namesAsked: v.picklist([0, 1, 2]),
  }),
);

/** The names that are given, from the first player's on. */
export function namePreferences([name, secondName]: readonly string[]): Partial<Preferences> {
  return secondName === undefined ? { name } : { name, secondName };
}

export function parseTheme(text: string): Result<ThemeName> {
  const theme = THEME_NAMES.find((name) => name === fold(text).replace(/^dark$/, 'default'));
  return theme ? accept(theme) : refuse(unknownWord('theme', text, THEME_NAMES));
}

export function parsePreferences(text: string): Entries<Partial<Preferences>> {
  return parseEntries(text, undefined, (value, name) => {
    const entry = { [name]: value };
    return v.is(Schema, entry) ? accept(entry) : refuse(`${quote(name)} is unknown, or has a wrong value.`);
  });
}

export function preferencesText(entries: readonly Partial<Preferences>[]): string {
  return asciiJson(Object.assign({}, ...entries), 2);
}
