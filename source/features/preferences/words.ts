import type { Preferences } from '../../records/preferences';
import type { PreferenceName } from './state';

export const PREFERENCE_WORDS: Readonly<Record<PreferenceName, readonly [label: string, advice: string]>> = {
  theme: ['Theme', 'Light is for a light terminal. High-contrast is safe for colour-blind players.'],
  mouse: ['Mouse', 'Off leaves the mouse to the terminal, for selecting text.'],
  animation: ['Animation', 'Splashes, flashes and sinkings.'],
  oneClick: ['One click', 'On, one click fires. Off, a click aims and a second click fires.'],
  sound: ['Sound', 'A splash, a hit, a sinking and a win.'],
  autoWater: ['Auto water', 'In solitaire, water that follows at a glance appears by itself.'],
  ruleMarks: ['Rule marks', 'In solitaire, a ! marks what breaks a rule.'],
  clock: ['Clock', 'In solitaire, the minutes show. Your time is kept either way.'],
  letters: ['Letters', "In the advisor, the sea's letters stand where your board has them."],
};

export function wordFor(value: Preferences[PreferenceName]): string {
  return typeof value === 'string' ? value : value ? 'on' : 'off';
}

export const PREFERENCES_HELP: readonly string[] = [
  'Preferences change how the full screen looks, never the rules. A flag overrules them for one run.',
];
