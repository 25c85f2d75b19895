import type { Daily, Moment } from '../records/calendar';
import type { GameQuery } from '../records/choosing';
import type { Preferences } from '../records/preferences';
import type { CommonEvent } from './events';

// All that passes between a feature and the app. A feature's controls take an update and return it changed.

/** What a feature may know of the rest of the program. */
export type Context = {
  /** When the action that is being reduced happened. */
  readonly now: Moment;
  readonly preferences: Preferences;
  /** False in line mode, whose scrolling text cannot hide one person's sea from the next, or keep a menu open. */
  readonly hasScreen: boolean;
  readonly dataFolder: string | undefined;
  readonly barText: string;
  /** No more than one mode is open, so there is none to go back to. */
  readonly isAlone: boolean;
  /** No mode is open yet, so the command line is being carried out. */
  readonly isLaunching: boolean;
  /** A screen other than the menu, help or a view of the game itself covers the open game. */
  readonly isGameHidden: boolean;
  readonly isSaving: boolean;
  /** The last save of the open game failed. */
  readonly isUnsaved: boolean;
  /** For the next game that begins. */
  readonly nextId: string;
};

/** Choosing a reply runs its `command` as an answer, which asks nothing again. */
export type Question = {
  /** Such a question goes when the open game ends, as it may by a rival's shot. */
  readonly isAboutGame?: boolean;

  readonly text: string;
  readonly replies: readonly { readonly label: string; readonly command?: string }[];
};

/** The only way from one feature to another. The root reducer carries it out. */
export type Destination =
  | { readonly to: 'back' | 'help' | 'exit' }
  | { readonly to: 'confirmation'; readonly question: Question }
  /** A stored game of any kind, read afresh. */
  | { readonly to: 'stored game'; readonly query: GameQuery }
  /** The game with this id, which may be the open one. */
  | { readonly to: 'unfinished game'; readonly id: string };

/** Why the run could not do what its command line asked. */
export type Failure<Event> = { readonly status: 'failed' | 'badArguments'; readonly event: Event };

/** The game that takes the place of the open one. Where `announcesOldGame`, the player hears how to get that one back. */
export type NextGame = { readonly id: string; readonly daily?: Daily; readonly announcesOldGame: boolean };

type AnyMode = { readonly kind: string };

export type Update<Mode extends AnyMode = AnyMode, Event = unknown> = {
  readonly context: Context;
  /** The feature's own open modes, from the bottom up. */
  readonly modes: readonly Mode[];
  /** The kinds of the modes that come to the top, and close what was over them. */
  readonly raised: readonly string[];
  readonly events: readonly (Event | CommonEvent)[];
  readonly clearsMessages?: boolean;
  readonly newBarText?: string;
  readonly clearsHistory?: boolean;
  readonly newPreferences?: Partial<Preferences>;
  readonly nextGame?: NextGame;
  readonly failure?: Failure<Event | CommonEvent>;
  readonly go?: Destination;
};

type Stack = { readonly modes: readonly AnyMode[] };

type ModeOf<State extends Stack> = State['modes'][number];

/** Replaces the mode of the same kind. */
export function withMode<State extends Stack>(state: State, mode: ModeOf<State>): State {
  return { ...state, modes: state.modes.map((other) => (other.kind === mode.kind ? mode : other)) };
}

/** Closes the mode of this kind, and all over it. */
export function closeMode<State extends Stack>(state: State, { kind }: Pick<ModeOf<State>, 'kind'>): State {
  const index = state.modes.findIndex((mode) => mode.kind === kind);
  return index < 0 ? state : { ...state, modes: state.modes.slice(0, index) };
}

/** Puts a mode on top. It first closes an earlier mode of its kind, and all over that. */
export function pushMode<State extends Update>(state: State, mode: ModeOf<State>): State {
  return { ...state, modes: [...closeMode(state, mode).modes, mode], raised: [...state.raised, mode.kind] };
}

/** Makes a game the only open mode. */
export function showGame<State extends Update>(state: State, game: ModeOf<State>): State {
  return { ...state, modes: [game], raised: [game.kind] };
}

/** Takes the messages of earlier actions off the screen. */
export function clearMessages<State extends Update>(state: State): State {
  return { ...state, clearsMessages: true };
}

export function withBarText<State extends Update>(state: State, newBarText: string): State {
  return { ...state, newBarText };
}

/** Empties the bar and its history, so that the next person at the keyboard cannot recall a secret. */
export function clearHistory<State extends Update>(state: State): State {
  return { ...state, clearsHistory: true };
}

export function prefer<State extends Update>(state: State, change: Partial<Preferences>): State {
  return { ...state, newPreferences: { ...state.newPreferences, ...change } };
}

export function goTo<State extends Update>(state: State, go: Destination): State {
  return { ...state, go };
}

export function goBack<State extends Update>(state: State): State {
  return goTo(state, { to: 'back' });
}

export function exitWith<State extends Update>(state: State, failure: NonNullable<State['failure']>): State {
  return { ...state, failure, go: { to: 'exit' } };
}
