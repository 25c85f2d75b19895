import { unusualRules } from '../../engine/house-rules';
import { clamp } from '../../engine/numbers';
import { PRESET_NAMES, PRESETS } from '../../engine/rules';
import { specOf } from '../../engine/rules-spec';
import { capitalised } from '../../engine/text';
import type { MatchOptions } from '../../records/match';
import { currentOptions, startMatch } from '../games/starting';
import { COMMON_COMMANDS } from '../input/commands';
import type { Controls } from '../input/controls';
import { HELP_KEY, QUIT_KEY, stepOf, UP_AND_DOWN } from '../input/controls';
import { clearMessages } from '../outbox';
import type { Menu, Session } from '../state';
import { backKey, closed } from './navigation';
import { topMode, withMode } from './stack';

/** A line of the menu. `command` is what to type for the same, where there is one. */
export type MenuItem = {
  readonly label: string;
  readonly detail: string | MatchOptions;
  readonly command?: string;
  run(state: Session): Session;
};

function commandItem(label: string, detail: string, command: string): MenuItem {
  const run = (state: Session): Session =>
    COMMON_COMMANDS.find(({ name }) => name === command)?.run(state, topMode(state), '', 'submit') ?? state;
  return { label, detail, command, run };
}

export function menuItems(state: Session): MenuItem[] {
  const last = state.lastSetup;
  // Typed, a rule set's name keeps the opponent and the house rules, which these lines do not.
  const { spec, rival } = currentOptions(state);
  const keepsMore = rival !== undefined || unusualRules(spec).length > 0;
  const ruleSets = PRESET_NAMES.map((name): MenuItem => {
    const options = { spec: specOf(PRESETS[name]), rival: undefined };
    return {
      label: capitalised(name),
      detail: options,
      command: keepsMore ? undefined : name,
      run: (now) => startMatch(now, options),
    };
  });
  return [
    ...(state.modes[0].kind === 'menu' ? [] : [{ label: 'Go on', detail: 'back to where you were', run: closed }]),
    ...ruleSets,
    ...(last ? [{ label: 'Last setup', detail: last, run: (now: Session) => startMatch(now, last) }] : []),
    commandItem('Daily', "today's fleet, the same for everyone", 'daily'),
    commandItem('Duel', 'against the computer, or a friend beside you', 'vs'),
    commandItem('Host', 'invite a friend on another machine', 'host'),
    commandItem('Join', "take a friend's invitation", 'join'),
    commandItem('Resume', 'your last unfinished game', 'resume'),
    commandItem('Stats', 'records and past games', 'stats'),
    commandItem('Advisor', 'the best shots for a game on a real board', 'odds'),
    commandItem('Preferences', 'theme, mouse and animation', 'preferences'),
    commandItem('Quit', 'leave; games are saved as you play', 'quit'),
  ];
}

export const MENU: Controls<Menu> = {
  keys(menu, state) {
    const items = menuItems(state);
    const select = (now: Session, selected: number): Session => withMode(now, { ...menu, selected });
    return [
      {
        keys: UP_AND_DOWN,
        label: '↑↓',
        hint: 'choose',
        help: 'choose a line',
        does: (now, press) => select(now, clamp(menu.selected + stepOf(press).rows, 0, items.length - 1)),
      },
      {
        keys: ['enter', 'click'],
        label: 'Enter',
        hint: 'open',
        help: 'open it, or click',
        does: (now, { item = menu.selected }) => items[item].run(clearMessages(select(now, item))),
      },
      backKey(state),
      HELP_KEY,
      QUIT_KEY,
    ];
  },
};
