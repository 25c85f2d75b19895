import type { MatchOptions } from '../records/match';
import type { ReasonOf, Teller } from './events';
import type { Binding } from './keys';
import type { Task } from './task';

/** Whether a line stands by itself, or answers the question that a mode is asking. */
export type LineKind = 'submit' | 'answer';

/** Parsing, completion, help and the menu all come from these. */
export type Command<State extends Teller, Owner = unknown, Reason = ReasonOf<State>> = {
  readonly name: string;
  /** Without it, help leaves the command to another's line. */
  readonly summary?: string;
  /** The command's row under "This game" in the menu. A command without one is only typed. */
  readonly label?: string;
  readonly aliases?: readonly string[];
  /** The argument's name in help; in brackets where it may be left out. */
  readonly argument?: string;
  /** Without its argument the command is refused. */
  readonly needsArgument?: boolean;
  /** The words that the argument can be. */
  readonly choices?: readonly string[];
  /** The command says what the full screen shows anyway, so only line mode offers it. */
  readonly spoken?: boolean;
  /** The command cannot be undone, so completion and "did you mean" offer it last. */
  readonly isFinal?: boolean;
  /** The command's effect shows only in a picture. */
  readonly screenOnly?: boolean;
  /** Why it is not on offer. */
  unless?(owner: Owner, state: State): Reason | 'not now' | undefined;
  run(state: State, owner: Owner, argument: string, kind: LineKind): State;
};

/** All that a mode does. */
export type Controls<State extends Teller, Owner, Work = never, Reason = ReasonOf<State>> = {
  readonly commands?: readonly Command<State, Owner, Reason>[];
  /** In the key bar's order. */
  keys(owner: Owner, state: State): readonly Binding<State>[];
  /** The screen under it is shown again as soon as the bar holds a line for that screen. */
  readonly stepsAside?: boolean;
  /** Takes a line that is no command. Nothing where the mode has no use for one now. */
  submit?(state: State, owner: Owner, line: string): State | undefined;
  /** Takes a line as the answer to a question: an empty one takes the default, and the last one goes on. */
  answer?(state: State, owner: Owner, line: string): State;
  /** For a mode whose lines are values, and not commands. */
  readonly values?: {
    /** The only commands that it takes. */
    commands(owner: Owner): readonly string[];
    /** What Tab completes. */
    words(owner: Owner): readonly string[];
    /** Whether a line that starts like a command is a value after all. */
    isValue?(owner: Owner, line: string): boolean;
  };
  tasks?(owner: Owner, state: State): readonly Task<State, Work>[];
};

/** A row of the menu. `command` is what to type for the same, and without `run` the row runs that command. */
export type MenuItem<State> = {
  readonly label: string;
  readonly detail: string | MatchOptions;
  readonly command?: string;
  /** The row does not apply now, but keeps its place in the menu. */
  readonly isOff?: boolean;
  run?(state: State): State;
};
