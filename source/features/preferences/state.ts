import type { Update } from '../../controls/update';
import { LETTER_AXES } from '../../engine/cell';
import { type Preferences, THEME_NAMES } from '../../records/preferences';

export const PREFERENCE_NAMES = [
  'theme',
  'mouse',
  'animation',
  'oneClick',
  'sound',
  'autoWater',
  'ruleMarks',
  'clock',
  'letters',
] as const;

export type PreferenceName = (typeof PREFERENCE_NAMES)[number];

export function choicesFor(name: PreferenceName): readonly Preferences[PreferenceName][] {
  return name === 'theme' ? THEME_NAMES : name === 'letters' ? LETTER_AXES : [true, false];
}

export type PreferencesForm = { readonly kind: 'preferences'; readonly selected: number };

export type PreferencesUpdate = Update<PreferencesForm, never>;
