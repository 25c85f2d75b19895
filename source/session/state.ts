import type { Deferred } from '../common/result';
import type { Cell } from '../engine/cell';
import type { Deal } from '../engine/deal';
import type { Fleet } from '../engine/fleet';
import type { Observation } from '../engine/observation';
import type { Rules } from '../engine/rules';
import type { RulesSpec } from '../engine/rules-spec';
import type { SeedSeries } from '../engine/seed';
import type { Side } from '../engine/turns';
import type { Recipe } from '../puzzle/making';
import type { Cells } from '../puzzle/puzzle';
import type { Solutions } from '../puzzle/search';
import type { PuzzleStep } from '../puzzle/steps';
import type { Moment } from '../records/calendar';
import type { GameQuery } from '../records/choosing';
import type { Match, MatchOptions, SeenMatch } from '../records/match';
import type { Invitation, Route } from '../records/network/invitation';
import type { Preferences } from '../records/preferences';
import type { CalendarDay, Improvement } from '../records/progress';
import type { PuzzleGame } from '../records/puzzle-game';
import type { PuzzleStatistics } from '../records/puzzle-statistics';
import type { Standing, Statistics } from '../records/statistics';
import type { Summary } from '../records/summary';
import type { Advice } from '../solver/advice';
import type { ReviewedShot } from '../solver/grading';
import type { Hiding } from '../solver/hiding';
import type { Review } from '../solver/review';
import type { GameEvent } from './events';
import type { Bar } from './input/bar';
import type { Draft } from './modes/placement/draft';
import type { SetupForm } from './modes/setup/form';
import type { Link } from './rivals/peer/link';
import type { Job, Secrets, Work } from './tasks/work';

/** What the coach makes of a finished game, by side. It is unavailable where the odds are not exact. */
export type Judgement = {
  readonly reviews: readonly Deferred<Review>[];
  readonly pars: readonly Deferred<number>[];
  /** How well each side's own fleet was hidden. */
  readonly hidings: readonly Deferred<Hiding>[];
  readonly isScored?: boolean;
};

// A mode that holds a match takes its type as a parameter, since screens get it without the hidden fleets.

export type Battle<Held = Match> = {
  readonly kind: 'battle';
  readonly match: Held;
  readonly cursor: Cell;
  /** Shots aimed and not yet fired: a volley's marks, or those given during the rival's turn. */
  readonly waiting: readonly Cell[];
  /** The volley is to be fired as soon as it is the player's turn. */
  readonly isArmed?: boolean;
  readonly shipsShown: boolean;
  /** Once the game is over: the result card gives way to the sea that it covers. */
  readonly isCardHidden?: boolean;
  /** The next step that is chosen on the result card. None is at first, so that a held Enter does nothing. */
  readonly chosen?: number;
  readonly heat: boolean;
  readonly hintWanted: boolean;
  /** For the position on the screen: a shot withdraws it. */
  readonly advice?: Advice;
  /** The advice is cached for the positions before this many answers. Estimated odds are not worth caching. */
  readonly precomputedUpTo: number | 'estimated';
  readonly judgement: Judgement;
  /** How the finished game stands among the stored ones. */
  readonly standing: Deferred<Standing>;
};

export type Placing<Held = Match> = {
  readonly kind: 'placement';
  readonly match: Held;
  readonly draft: Draft;
  /** The draft began as the player's fleet of the duel before, in place of the dealt one. */
  readonly isLastFleet: boolean;
  /** The sides that place after this one. */
  readonly toPlace: readonly Side[];
};

export type Handover<Held = Match> = {
  readonly kind: 'handover';
  readonly match: Held;
  readonly toPlace: readonly Side[];
};

export type Setup = {
  readonly kind: 'setup';
  readonly form: SetupForm;
  /** With `--setup` there is no game to go back to, so closing the form starts this one. */
  readonly fallback?: MatchOptions;
  /** Where to host. */
  readonly route?: Route;
};

/** A finished game, and what the coach has made of it so far. */
export type Judged = { readonly match: SeenMatch; readonly judgement: Judgement };

export type ReviewMode = Judged & {
  readonly kind: 'review';
  readonly side: Side;
  /** The shot that is open. Without one, the lesson is. */
  readonly step?: number;
  /** The row that is chosen in the lesson. */
  readonly selected: number;
  /** The first shots, for the screen to show while the rest is worked out. */
  readonly opening?: Review;
  readonly shipsShown: boolean;
  /** For a friend's file, the player's own game against that fleet. */
  readonly own: Deferred<Judged>;
};

export type Retry = Judged & {
  readonly kind: 'retry';
  readonly side: Side;
  /** The shots to try again, once the review is there, and which of them is up. */
  readonly shots?: readonly number[];
  /** How many of them this round has. The rest are offered at its end. */
  readonly count?: number;
  readonly index: number;
  readonly solved: number;
  readonly cursor: Cell;
  readonly attempt?: ReviewedShot;
  readonly isClueShown: boolean;
  readonly isAnswerShown: boolean;
};

export type Share = Judged & { readonly kind: 'share'; readonly streak?: number; readonly series?: Wins };

export type Stats = {
  readonly kind: 'stats';
  readonly statistics: Statistics;
  /** By rules, as in the statistics. */
  readonly improvements: Readonly<Record<string, Improvement>>;
  /** Missing until a puzzle is stored. */
  readonly puzzles?: PuzzleStatistics;
  readonly calendar: readonly (readonly CalendarDay[])[];
  /** Newest first. */
  readonly games: readonly Summary[];
  readonly selected: number;
  readonly group: number;
};

/** The player's own sea, in the battle under it. */
export type OwnSea = {
  readonly kind: 'ownSea';
  /** At one keyboard it waits for the other player to look away. */
  readonly isCovered: boolean;
};

/** The question whether to give up the battle under it. */
export type Resignation = {
  readonly kind: 'resignation';
  readonly isYesChosen: boolean;
  readonly isAbandoning?: boolean;
};

export type Help = { readonly kind: 'help'; readonly scroll: number; readonly showsAll?: boolean };

export type MenuPage = 'This game' | 'New game' | 'Puzzle' | 'Duel';

/** Without a page, it shows the top level. */
export type Menu = { readonly kind: 'menu'; readonly selected: number; readonly page?: MenuPage };

export type PreferencesForm = { readonly kind: 'preferences'; readonly selected: number };

/** A position that the solver has yet to check, the earlier ones for undo, and the cell whose answer is new. */
export type Trial = {
  readonly observation: Observation;
  readonly earlier: readonly Observation[];
  readonly doubted?: Cell;
};

export type Advisor = {
  readonly kind: 'advisor';
  readonly known: Observation;
  readonly earlier: readonly Observation[];
  readonly advice?: Advice;
  readonly cursor: Cell;
  /** What the solver has yet to accept. */
  readonly trial?: Trial;
  readonly isKept: boolean;
  readonly toKeep?: Observation;
  /** A stored position to go on from. */
  readonly offer: Deferred<Observation>;
};

/** A network duel that is yet to be set up. A rematch's host keeps its code. */
export type Plan =
  | {
      readonly role: 'host';
      readonly spec: RulesSpec;
      readonly route: Route;
      readonly own?: Fleet;
      readonly code?: string;
    }
  | {
      readonly role: 'guest';
      readonly invitation: Invitation;
      /** In a rematch, the rules of the last game. The guest is asked about any others. */
      readonly agreed?: Rules;
    };

export type Lobby = {
  readonly kind: 'lobby';
  /** Missing while the invitation is asked for. */
  readonly plan: Plan | undefined;
  /** With `by flag` a failure ends the run. A person at a terminal is asked again instead. */
  readonly asked: 'by flag' | 'in play' | 'as a rematch';
  /** The guest's spans, which can be read only once the rules are known. */
  readonly layout?: string;
  readonly isNewHere?: boolean;
  /** The last line that was refused, which may be the first half of an invitation. */
  readonly lastLine?: string;
  readonly secrets?: Secrets;
  readonly link?: Link;
  readonly misses: number;
  readonly terms?: { readonly game: string; readonly rules: Rules; readonly offeredShips?: readonly number[] };
  readonly dealt?: Deal;
};

export type PuzzleMode = {
  readonly kind: 'puzzle';
  readonly game: PuzzleGame;
  /** The position after the moves that stand. */
  readonly cells: Cells;
  readonly isSolved: boolean;
  /** A screen gets it only while the solution is shown. */
  readonly solutions: Deferred<Solutions>;
  readonly isSolutionShown: boolean;
  readonly cursor: Cell;
  /** The time up to which the game's clock has been counted. */
  readonly clockedAt: string;
  /** What the player has asked, until the answer is there. */
  readonly asked?: 'hint' | 'check';
  /** The hint was asked for twice before it came. */
  readonly wantsReason?: boolean;
  /** The hint for this position. At first only the place to look is told. */
  readonly hint?: { readonly step: PuzzleStep; readonly isTold: boolean };
  /** Where the player has gone wrong: how many moves were sound. */
  readonly soundMoves?: number;
  /** While a mouse button is down: where, what it lays, and how many moves stood before. */
  readonly stroke?: { readonly from: Cell; readonly mark: string; readonly done: number };
  /** Once it is solved: the chosen next step, and how it stands among the stored puzzles. */
  readonly chosen?: number;
  readonly standing: Deferred<PuzzleStatistics>;
};

/** A puzzle that has been asked for. It is made once the stored ones have been looked at. */
export type PuzzleRequest = { readonly recipe: Recipe; readonly date?: string; readonly isFirst?: boolean };

export type GameMode<Held = Match> = Battle<Held> | Placing<Held> | Handover<Held>;

export type Mode<Held = Match> =
  | GameMode<Held>
  | PuzzleMode
  | Setup
  | ReviewMode
  | Retry
  | Share
  | Stats
  | Help
  | Menu
  | PreferencesForm
  | Advisor
  | Lobby
  | OwnSea
  | Resignation;

/** What a run is given from outside. */
export type Run = {
  /** Unique to the run, and the start of its games' names. */
  readonly id: string;
  /** Every solo game shows its ships. */
  readonly reveal: boolean;
  /** False in line mode, whose scrolling text cannot hide one person's sea from the next, or keep a menu open. */
  readonly hasScreen: boolean;
};

export type Saving = {
  readonly isOn: boolean;
  /** The game whose last save failed. */
  readonly failedId?: string;
  readonly hasWarned: boolean;
};

/** A fleet too dense to deal between two keys, and the lines that were typed ahead for it. */
export type Dealing = { readonly job: Extract<Job, { kind: 'deal' | 'rearrange' }>; readonly lines: readonly string[] };

/** Why the run could not do what its command line asked. */
export type Failure = { readonly status: 'failed' | 'badArguments'; readonly event: GameEvent };

/** A paste that is being played: its latest line, how many have come, and how many of them were refused. */
export type Paste = {
  readonly line: string;
  readonly lines: number;
  readonly refusals: number;
  readonly firstRefusal?: { readonly line: string; readonly event: GameEvent };
};

/** By side. */
export type Wins = readonly [number, number];

export type Session = {
  readonly run: Run;
  /** When the action that is being reduced happened. */
  readonly now: Moment;
  /** From the bottom up, and at most one of each kind. A game is always at the bottom. */
  readonly modes: readonly Mode[];
  readonly bar: Bar;
  readonly paste?: Paste;
  /** One that was pasted into a game, until the next line takes it or not. */
  readonly invitation?: Invitation;
  /** The events of the action that is being reduced. `reduce` empties it, and returns them beside the state. */
  readonly outbox: readonly GameEvent[];
  /** The events that the message area shows. */
  readonly messages: readonly GameEvent[];
  readonly seeds: SeedSeries;
  readonly gamesBegun: number;
  readonly saving: Saving;
  readonly preferences: Preferences;
  readonly toRemember?: Partial<Preferences>;
  /** The newest options that were more than a rule set. */
  readonly lastSetup?: MatchOptions;
  /** The player's fleet in the last duel. */
  readonly lastFleet?: { readonly rules: string; readonly fleet: Fleet };
  /** Each side's wins in the games of this series before the one with this id. */
  readonly series?: { readonly id: string; readonly before: Wins };
  readonly isMuted?: boolean;
  /** What is wanted from the stored games. */
  readonly request?:
    | GameQuery
    | { readonly kind: 'stats' }
    | { readonly kind: 'greeting' }
    | Extract<Work, { kind: 'abandon' }>;
  readonly dealing?: Dealing;
  readonly puzzleRequest?: PuzzleRequest;
  /** The size that the menu's puzzles have. */
  readonly puzzleSize?: number;
  /** How far a task is, once it has taken long enough to say so. */
  readonly progress?: { readonly key: string; readonly done: number };
  /** The last finished daily, whose lines stay on the screen after leaving. */
  readonly lastDaily?: SeenMatch;
  /** The stored dailies, as last read. */
  readonly dailies?: readonly Summary[];
  readonly lastShared?: Share;
  /** To the rival of the game at the bottom. */
  readonly link?: Link;
  readonly failure?: Failure;
  readonly quitting: boolean;
};
