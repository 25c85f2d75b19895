import { clamp } from '../../common/numbers';
import { DEFAULT_PREFERENCES, type Preferences, THEME_NAMES } from '../../records/preferences';
import { type Binding, type Controls, QUIT_KEY, stepOf, UP_AND_DOWN } from '../input/controls';
import type { PreferencesForm, Session } from '../state';
import { type Task, task } from '../tasks/task';
import { backKey } from './navigation';
import { withMode } from './stack';

export const PREFERENCE_NAMES = ['theme', 'mouse', 'animation', 'oneClick', 'sound'] as const;

export type PreferenceName = (typeof PREFERENCE_NAMES)[number];

export function choicesFor(name: PreferenceName): readonly Preferences[PreferenceName][] {
  return name === 'theme' ? THEME_NAMES : [DEFAULT_PREFERENCES[name], !DEFAULT_PREFERENCES[name]];
}

/** Only what the player changes is remembered, so a flag holds for its run alone. */
export function prefer(state: Session, change: Partial<Preferences>): Session {
  return { ...state, preferences: { ...state.preferences, ...change }, toRemember: { ...state.toRemember, ...change } };
}

/** It runs in line mode too, where a name can be given. */
export function rememberingTasks(state: Session): Task[] {
  const change = state.toRemember;
  const done = (): Session => ({ ...state, toRemember: undefined });
  return change ? [task(JSON.stringify(change), 'awaited', { kind: 'remember', change }, { done, failed: done })] : [];
}

function keys(mode: PreferencesForm, state: Session): Binding[] {
  const change = (now: Session, selected: number, steps: number, choice?: number): Session => {
    const name = PREFERENCE_NAMES[selected];
    const choices = choicesFor(name);
    const index = choice ?? (choices.indexOf(now.preferences[name]) + steps) % choices.length;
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

export const PREFERENCES: Controls<PreferencesForm> = { keys };
