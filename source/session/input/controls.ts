import type { Cell, Step } from '../../engine/cell';
import type { Objection } from '../events';
import type { Mode, Session } from '../state';
import type { Task } from '../tasks/task';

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
  /** The wheel's. */
  readonly step?: Step;
  readonly mostScroll?: number;
};

/** Whether a line stands by itself, or answers the question that a mode is asking. */
export type LineKind = 'submit' | 'answer';

export function stepOf({ key, step }: Press): Step {
  return step ?? (STEPS as Partial<Record<KeyName, Step>>)[key] ?? { rows: 0, columns: 0 };
}

/** What the terminal is to do, for a key that is no move in the game. */
export type Effect = 'interrupt' | 'suspend' | 'repaint';

/** One entry gives a key its effect, its place in the key bar and its line in help. */
export type Binding = {
  readonly keys: readonly KeyName[];
  readonly label: string;
  /** What the key bar says of it, if anything. */
  readonly hint?: string;
  /** The hint stays while there is text in the bar. */
  readonly lasting?: boolean;
  /** It marks or fires at a cell, so a blank in a paste does not press it. */
  readonly shoots?: boolean;
  /** What help says of it, if anything. */
  readonly help?: string;
  /** It works on every screen, so help lists it only on its second page. */
  readonly isCommon?: boolean;
  /** A change of state, completion, an effect, or the command that the key stands for. */
  readonly does: ((state: Session, press: Press) => Session) | 'complete' | Effect | { readonly command: string };
};

/** Parsing, completion, help and the menu all come from these. */
export type Command<Owner = Mode> = {
  readonly name: string;
  /** Without it, help leaves the command to another's line. */
  readonly summary?: string;
  /** Its row under "This game" in the menu. Without one, it is only typed. */
  readonly label?: string;
  readonly aliases?: readonly string[];
  /** Its name in help; in brackets where it may be left out. */
  readonly argument?: string;
  /** The words that the argument can be. */
  readonly choices?: readonly string[];
  /** It says what the full screen shows anyway, so only line mode offers it. */
  readonly spoken?: boolean;
  /** It cannot be undone, so completion and "did you mean" offer it last. */
  readonly isFinal?: boolean;
  /** Its effect shows only in a picture. */
  readonly screenOnly?: boolean;
  /** Why it is not on offer. */
  unless?(owner: Owner, state: Session): Objection | 'not now' | undefined;
  run(state: Session, owner: Owner, argument: string, kind: LineKind): Session;
};

/** All that a mode does. */
export type Controls<Owner> = {
  readonly commands?: readonly Command<Owner>[];
  /** In the key bar's order. */
  keys(owner: Owner, state: Session): readonly Binding[];
  /** It gives way to the screen under it as soon as the bar holds a line for that screen. */
  readonly stepsAside?: boolean;
  /** Takes a line that is no command. */
  submit?(state: Session, owner: Owner, line: string): Session;
  /** Takes a line as the answer to a question: an empty one takes the default, and the last one goes on. */
  answer?(state: Session, owner: Owner, line: string): Session;
  /** For a mode whose lines are values, and not commands. */
  readonly values?: {
    /** The only commands that it takes. */
    commands(owner: Owner): readonly string[];
    /** What Tab completes. */
    words(owner: Owner): readonly string[];
    /** Whether a line that starts like a command is a value after all. */
    isValue?(owner: Owner, line: string): boolean;
  };
  tasks?(owner: Owner, state: Session): readonly Task[];
};

export const HELP_KEY: Binding = { keys: ['?'], label: '?', hint: 'help', does: { command: 'help' } };
export const MENU_KEY: Binding = {
  keys: ['escape'],
  label: 'Esc',
  hint: 'menu',
  help: 'the menu: other games, and all the rest',
  does: { command: 'menu' },
};
export const QUIT_KEY: Binding = { keys: ['ctrl+c'], label: 'Ctrl+C', hint: 'quit', does: 'interrupt' };
