import { clamp } from '../../common/numbers';
import type { Command, Controls } from '../../controls/commands';
import { refuseWithText } from '../../controls/events';
import { type Binding, backKey, QUIT_KEY, stepOf, UP_AND_DOWN } from '../../controls/keys';
import { prefer, pushMode, withMode } from '../../controls/update';
import { parseTheme, THEME_NAMES } from '../../records/preferences';
import { choicesFor, PREFERENCE_NAMES, type PreferencesForm, type PreferencesUpdate } from './state';

function keys(mode: PreferencesForm, state: PreferencesUpdate): Binding<PreferencesUpdate>[] {
  const change = (now: PreferencesUpdate, selected: number, steps: number, choice?: number): PreferencesUpdate => {
    const name = PREFERENCE_NAMES[selected];
    const choices = choicesFor(name);
    const index = choice ?? (choices.indexOf(now.context.preferences[name]) + steps) % choices.length;
    const focused = withMode(now, { ...mode, selected });
    return steps === 0 && choice === undefined ? focused : prefer(focused, { [name]: choices.at(index) });
  };
  return [
    {
      keys: UP_AND_DOWN,
      label: '↑↓',
      hint: 'choose',
      help: 'choose a line',
      does: (now, press) => change(now, clamp(mode.selected + stepOf(press).rows, 0, PREFERENCE_NAMES.length - 1), 0),
    },
    {
      keys: ['right', 'left', 'enter', ' '],
      label: '←→',
      hint: 'change',
      help: 'change it',
      does: (now, { key }) => change(now, mode.selected, key === 'left' ? -1 : 1),
    },
    { keys: ['click'], label: 'click', does: (now, { item = 0, choice }) => change(now, item, 0, choice) },
    backKey(state),
    QUIT_KEY,
  ];
}

export const PREFERENCES: Controls<PreferencesUpdate, PreferencesForm> = { keys };

function chooseTheme(state: PreferencesUpdate, _: unknown, text: string): PreferencesUpdate {
  const theme = parseTheme(text);
  return theme.ok ? prefer(state, { theme: theme.value }) : refuseWithText(state, theme.error);
}

/** The commands for preferences, which work on every screen. */
export const PREFERENCE_COMMANDS: readonly Command<PreferencesUpdate>[] = [
  {
    name: 'theme',
    argument: 'NAME',
    needsArgument: true,
    choices: THEME_NAMES,
    summary: THEME_NAMES.join(', '),
    screenOnly: true,
    run: chooseTheme,
  },
  {
    name: 'preferences',
    summary: 'theme, mouse, animation and sound',
    aliases: ['settings'],
    screenOnly: true,
    run: (state) => pushMode(state, { kind: 'preferences', selected: 0 }),
  },
];
