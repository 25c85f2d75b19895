import { type Bar, EMPTY_BAR } from '../../controls/bar';
import type { Failure } from '../../controls/update';
import type { BattleMemory } from '../../features/battle/state/update';
import type { Moment } from '../../records/calendar';
import type { GameQuery } from '../../records/choosing';
import { DEFAULT_PREFERENCES, type Preferences } from '../../records/preferences';
import type { GameEvent } from './events';
import type { WholeListing } from './features';
import { firstMemories, type Memories, type Mode, type StoredSummary } from './features';

/** What a run is given from outside. */
export type Run = {
  /** Unique to the run, and the start of its games' names. */
  readonly id: string;
  readonly hasScreen: boolean;
  /** Where the games are stored, as it may be shown. */
  readonly dataFolder?: string;
  /** `--marks`. */
  readonly marksMisses?: boolean;
};

export type Saving = {
  readonly isOn: boolean;
  /** The game whose last save failed. */
  readonly failedId?: string;
  readonly hasWarned: boolean;
};

/** A paste that is being played: its latest line, how many have come, and how many of them were refused. */
export type Paste = {
  readonly line: string;
  readonly lines: number;
  readonly refusals: number;
  readonly firstRefusal?: { readonly line: string; readonly event: GameEvent };
};

/** The games whose old scores are being worked out anew. */
export type Rescoring = {
  /** Newest first. The first `done` of them are scored, and the first `recent` are among the player's latest games. */
  readonly ids: readonly string[];
  readonly done: number;
  readonly recent: number;
  readonly began: number;
  /** The stored games, with the scores so far. */
  readonly listing: WholeListing;
};

export type Session = Memories & {
  readonly run: Run;
  /** When the action that is being reduced happened. */
  readonly now: Moment;
  /** From the bottom up, and at most one of each kind. A game is always at the bottom. */
  readonly modes: readonly Mode[];
  readonly bar: Bar;
  readonly paste?: Paste;
  /** Lines that were typed for a fleet that is still being dealt. */
  readonly heldLines: readonly string[];
  /** The events of the action that is being reduced. `reduce` empties it, and returns them beside the state. */
  readonly events: readonly GameEvent[];
  /** The events that the message area shows. */
  readonly messages: readonly GameEvent[];
  readonly gamesBegun: number;
  readonly saving: Saving;
  readonly preferences: Preferences;
  /** Only what the player changes is remembered, so a flag holds for its run alone. */
  readonly toRemember?: Partial<Preferences>;
  /** The stored game that `resume` would open, as last read. */
  readonly unfinished?: StoredSummary;
  readonly rescoring?: Rescoring;
  /** What is wanted from the stored games. */
  readonly request?: GameQuery | { readonly kind: 'stats' } | { readonly kind: 'greeting' };
  /** How far a task is, once it has taken long enough to say so. */
  readonly progress?: { readonly key: string; readonly done: number };
  readonly failure?: Failure<GameEvent>;
  /** The player has pressed Ctrl+Z. */
  readonly isSuspended?: boolean;
  /** A notice takes the place of every screen. */
  readonly isTooSmall?: boolean;
  readonly quitting: boolean;
};

/** The caller must open a mode before the session is used. */
export function newSession(run: Run, battle: BattleMemory, isSaving: boolean, now: Moment): Session {
  return {
    run,
    now,
    modes: [],
    bar: EMPTY_BAR,
    heldLines: [],
    events: [],
    messages: [],
    gamesBegun: 0,
    saving: { isOn: isSaving, hasWarned: false },
    preferences: DEFAULT_PREFERENCES,
    quitting: false,
    ...firstMemories(battle),
  };
}
