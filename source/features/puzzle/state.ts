import type { Deferred } from '../../common/result';
import { type Declined, type Topic, tell } from '../../controls/events';
import { makeTask, type Task, type TaskMaker } from '../../controls/task';
import type { Update } from '../../controls/update';
import type { Pause } from '../../controls/work';
import type { Cell } from '../../engine/cell';
import type { Fleet } from '../../engine/fleet';
import type { Preferences } from '../../records/preferences';
import type { Assessment, HintRequest } from './logic/hints';
import type { MadePuzzle, Recipe } from './logic/making';
import type { PuzzleMove } from './logic/position';
import type { Cells, Puzzle } from './logic/puzzle';
import type { Solutions } from './logic/search';
import type { PuzzleStep } from './logic/steps';
import type { PuzzleGame } from './records/game';
import type { StoredPuzzle } from './records/kind';
import type { PuzzleStatistics, PuzzleSummary } from './records/statistics';

/** The hint for a position, and the part of it that has been told. Part 0 says only where to look. */
export type PuzzleHint = { readonly step: PuzzleStep; readonly part: number };

export type PuzzleMode = {
  readonly kind: 'puzzle';
  readonly game: PuzzleGame;
  /** The position after the moves that stand. */
  readonly cells: Cells;
  /** The same, with the water that follows at a glance. */
  readonly evident: Cells;
  readonly isSolved: boolean;
  /** A screen gets it only while the solution is shown. */
  readonly solutions: Deferred<Solutions>;
  readonly isSolutionShown: boolean;
  readonly cursor: Cell;
  /** The time up to which the game's clock has been counted. It is missing while the clock is stopped. */
  readonly clockedAt: string | undefined;
  /** What the player has asked, until the answer is there. */
  readonly asked?: 'hint' | 'check';
  /** The hint was asked for twice before it came. */
  readonly wantsReason?: boolean;
  readonly hint?: PuzzleHint;
  /** Where the player has gone wrong. The cell is named only on a second call. */
  readonly slip?: { readonly soundMoves: number; readonly cell: Cell; readonly isNamed: boolean };
  /** While a mouse button is down: where, what it lays, and how many moves stood before. */
  readonly stroke?: { readonly from: Cell; readonly mark: string; readonly done: number };
  /** Once it is solved: the chosen next step, and how it stands among the stored puzzles. */
  readonly chosen?: number;
  readonly standing: Deferred<PuzzleStatistics>;
};

/** A puzzle that has been asked for. It is made once the stored ones have been looked at. */
export type PuzzleRequest = { readonly recipe: Recipe; readonly date?: string; readonly isFirst?: boolean };

/** What the run remembers of puzzles, whether or not one is open. */
export type PuzzleMemory = {
  readonly request?: PuzzleRequest;
  /** The size that the menu's puzzles have. */
  readonly size?: number;
};

export type PuzzleObjection =
  | 'nothing to undo'
  | 'puzzle solved'
  | 'nothing to redo'
  | 'given cell'
  | 'no solution known'
  | 'nothing wrong'
  | 'no hint told'
  | 'in a trial'
  | 'no trial'
  | 'nothing laid';

/** What a puzzle's events tell of it. `shown` has the water that appears by itself too, unless that is turned off. */
export type PuzzleView = { readonly game: PuzzleGame; readonly cells: Cells; readonly shown: Cells };

export type BoardEvent = PuzzleView &
  (
    | { readonly kind: 'puzzleOpened'; readonly isFirst: boolean; readonly isResumed: boolean }
    | { readonly kind: 'puzzleMoved'; readonly move: PuzzleMove | 'undo' | 'redo' | 'drop' }
    | { readonly kind: 'puzzleCleared'; readonly restoredBy: 'undo' | 'redo' }
    | { readonly kind: 'puzzleTrial'; readonly isBegun: boolean }
    | { readonly kind: 'puzzleSlip'; readonly cell: Cell; readonly movesSince: number }
    | { readonly kind: 'puzzleSolved' | 'puzzleShared' }
    | { readonly kind: 'puzzleDoubtful'; readonly count: Solutions['count'] }
    | { readonly kind: 'puzzleShown'; readonly solution: Fleet }
    | ({ readonly kind: 'puzzleHint' } & PuzzleHint)
    | { readonly kind: 'puzzleJudged'; readonly assessment: Assessment; readonly asked: 'hint' | 'check' }
    | { readonly kind: 'puzzleRead'; readonly topic: Topic }
  );

export type PuzzleEvent = BoardEvent | Declined<PuzzleObjection>;

/** The mode as a screen gets it, with the events that the messages are about. */
export type SeenPuzzle = PuzzleMode & { readonly told: readonly PuzzleEvent[] };

export type PuzzleJob =
  | { readonly kind: 'makePuzzle'; readonly recipe: Recipe }
  | { readonly kind: 'solvePuzzle'; readonly puzzle: Puzzle }
  | ({ readonly kind: 'judgePuzzle' } & HintRequest);

export type PuzzleUpdate = Update<PuzzleMode, PuzzleEvent> & PuzzleMemory;

export type PuzzleWork =
  | PuzzleJob
  | Pause
  | { readonly kind: 'listPuzzles' }
  /** Looks among the stored puzzles for the daily of this date, or else for those that this recipe would repeat. */
  | { readonly kind: 'findPuzzle'; readonly date: string | undefined; readonly recipe: Recipe | undefined };

export type PuzzleProducts = {
  readonly makePuzzle: MadePuzzle;
  readonly solvePuzzle: Solutions;
  readonly judgePuzzle: Assessment;
  readonly pause: null;
  readonly listPuzzles: readonly PuzzleSummary[];
  readonly findPuzzle: StoredPuzzle;
};

export type PuzzleTask = Task<PuzzleUpdate, PuzzleWork>;

export const task: TaskMaker<PuzzleUpdate, PuzzleWork, PuzzleProducts> = makeTask;

/** An event less the fields that every one has. */
type Details<Event = BoardEvent> = Event extends PuzzleView ? Omit<Event, keyof PuzzleView> : never;

/** A hint takes the plain water as known, so that water shows with a hint in any case. */
export function shownCells({ cells, evident, hint }: PuzzleMode, { autoWater }: Preferences): Cells {
  return autoWater || hint ? evident : cells;
}

export function viewOf({ context }: PuzzleUpdate, mode: PuzzleMode): PuzzleView {
  return { game: mode.game, cells: mode.cells, shown: shownCells(mode, context.preferences) };
}

export function tellPuzzle(state: PuzzleUpdate, mode: PuzzleMode, event: Details): PuzzleUpdate {
  return tell(state, { ...viewOf(state, mode), ...event });
}
