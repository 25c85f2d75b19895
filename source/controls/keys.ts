import { clamp } from '../common/numbers';
import type { Cell, Sea, Step } from '../engine/cell';
import { areaOf, cellName } from '../engine/cell';
import { goBack, type Update } from './update';

const PAGE = 10;
const ALL_THE_WAY = 1_000_000;

const STEPS = {
  up: { rows: -1, columns: 0 },
  down: { rows: 1, columns: 0 },
  pageUp: { rows: -PAGE, columns: 0 },
  pageDown: { rows: PAGE, columns: 0 },
  left: { rows: 0, columns: -1 },
  right: { rows: 0, columns: 1 },
  home: { rows: 0, columns: -ALL_THE_WAY },
  end: { rows: 0, columns: ALL_THE_WAY },
} as const satisfies Record<string, Step>;

export type MouseKey = 'click' | 'rightClick' | 'drag' | 'release';

export type KeyName =
  | keyof typeof STEPS
  | 'enter'
  | 'tab'
  | 'escape'
  | MouseKey
  | 'wheel'
  | `ctrl+${string}`
  | ' '
  | '?'
  | '-'
  | '+'
  | '*'
  | '/'
  | '.'
  | '='
  | '|';

export const UP_AND_DOWN: readonly KeyName[] = ['up', 'down', 'pageUp', 'pageDown', 'wheel'];
export const SIDEWAYS: readonly KeyName[] = ['left', 'right', 'home', 'end'];
export const ARROWS: readonly KeyName[] = [...UP_AND_DOWN, ...SIDEWAYS];

/** A key, with what only the screen knows of it. */
export type Press = {
  readonly key: KeyName;
  /** Under the mouse: a cell of the sea, or a line of a list and one of its choices. */
  readonly cell?: Cell;
  readonly item?: number;
  readonly choice?: number;
  /** For the wheel. */
  readonly step?: Step;
  readonly mostScroll?: number;
};

/** What a key, a click or the command bar sends to the reducer. */
export type InputAction =
  | { readonly type: 'submit'; readonly line: string }
  /** A command that was chosen and not typed, which leaves the bar alone. */
  | { readonly type: 'command'; readonly line: string }
  | { readonly type: 'edit'; readonly text: string }
  | ({ readonly type: 'press' } & Press);

export function stepOf({ key, step }: Press): Step {
  return step ?? (STEPS as Partial<Record<KeyName, Step>>)[key] ?? { rows: 0, columns: 0 };
}

/** What the terminal is to do, for a key that is no move in the game. */
export type Effect = 'interrupt' | 'suspend' | 'repaint';

/** What a key does that changes no mode by itself: completion, an effect, or the command that it stands for. */
type Shortcut = 'complete' | Effect | { readonly command: string };

/** One entry gives a key its effect, its place in the key bar and its line in help. */
export type Binding<State> = {
  readonly keys: readonly KeyName[];
  readonly label: string;
  /** What the key bar says of it, if anything. */
  readonly hint?: string;
  /** A narrow key bar keeps it, since the player cannot go on without it. There `briefHint` may replace the hint. */
  readonly isEssential?: boolean;
  readonly briefHint?: string;
  /** The hint stays while there is text in the bar. */
  readonly lasting?: boolean;
  /** The key marks or fires at a cell, so a blank in a paste does not press it. */
  readonly shoots?: boolean;
  /** What help says of it, if anything. */
  readonly help?: string;
  /** The key works on every screen, so help lists it only on its second page. */
  readonly isCommon?: boolean;
  readonly does: ((state: State, press: Press) => State) | Shortcut;
};

/** What the key bar and help show of a key. */
export type KeyEntry = Pick<
  Binding<never>,
  'keys' | 'label' | 'hint' | 'briefHint' | 'isEssential' | 'help' | 'isCommon'
>;

export type ShortcutKey = KeyEntry & { readonly does: Shortcut };

export const HELP_KEY: ShortcutKey = { keys: ['?'], label: '?', hint: 'help', does: { command: 'help' } };

export const MENU_KEY: ShortcutKey = {
  keys: ['escape'],
  label: 'Esc',
  hint: 'menu',
  help: 'the menu: other games, and all the rest',
  does: { command: 'menu' },
};

/** On the first screen, only this hint says what more the game has. */
export const FIRST_MENU_KEY: ShortcutKey = { ...MENU_KEY, hint: 'duels, daily, puzzles', briefHint: 'duels, puzzles' };

export const QUIT_KEY: ShortcutKey = { keys: ['ctrl+c'], label: 'Ctrl+C', hint: 'quit', does: 'interrupt' };

export function backKey<State extends Update>({ context }: State): Binding<State> {
  return { keys: ['escape'], label: 'Esc', hint: context.isAlone ? 'menu' : 'back', does: goBack };
}

/** Scrolls a page, as far as the last frame had more to show. */
export function scrollKey<State>(scroll: number, scrollTo: (state: State, scroll: number) => State): Binding<State> {
  const does = (state: State, { mostScroll = 0, ...press }: Press): State =>
    scrollTo(state, clamp(Math.min(scroll, mostScroll) + stepOf(press).rows, 0, mostScroll));
  return { keys: UP_AND_DOWN, label: '↑↓', hint: 'scroll', does };
}

export type NextStep = { readonly command: string; readonly label: string };

/** The keys of a card's list. No step is chosen at first, so that one Enter too many starts nothing. */
export function stepKeys<State>(
  steps: readonly NextStep[],
  chosen: number | undefined,
  choose: (state: State, chosen: number) => State,
): Binding<State>[] {
  const step = chosen === undefined ? undefined : steps.at(chosen);
  const arrows: Binding<State> = {
    // Left and Right suit a list of one line. They never start choosing, or a player who is sweeping a row
    // with Right and Enter would begin the next game before seeing the result.
    keys: step ? ['up', 'down', 'left', 'right'] : ['up', 'down'],
    label: '↑↓',
    hint: 'choose',
    help: 'choose what to do next',
    does(state, press) {
      const { rows, columns } = stepOf(press);
      return choose(state, chosen === undefined ? 0 : clamp(chosen + rows + columns, 0, steps.length - 1));
    },
  };
  const enter: Binding<State> = {
    keys: ['enter'],
    label: 'Enter',
    hint: step?.label.toLowerCase(),
    briefHint: step?.command,
    does: step ?? ((state) => choose(state, 0)),
  };
  return [arrows, enter];
}

/** As wide for every cell, so that the rest of the key bar keeps still. */
export function aimHint(sea: Sea, aim: Cell): string {
  const hintAt = (cell: Cell): string => `aim (${cellName(sea, cell)})`;
  return hintAt(aim).padEnd(hintAt(areaOf(sea) - 1).length);
}
