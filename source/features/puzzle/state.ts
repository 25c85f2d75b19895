import type { Deferred } from '../../common/result';
import { type Declined, type Topic, tell } from '../../controls/events';
import { makeTask, type Task, type TaskMaker } from '../../controls/task';
import type { Update } from '../../controls/update';
import type { Pause } from '../../controls/work';
import type { Cell } from '../../engine/cell';
import type { Fleet } from '../../engine/fleet';
import type { Assessment, HintRequest } from './logic/hints';
import type { MadePuzzle, Recipe } from './logic/making';
import type { PuzzleMove } from './logic/position';
import type { Cells, Puzzle } from './logic/puzzle';
import type { Solutions } from './logic/search';
import type { PuzzleStep } from './logic/steps';
import type { PuzzleGame } from './records/game';
import type { StoredPuzzle } from './records/kind';
import type { PuzzleStatistics, PuzzleSummary } from './records/statistics';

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

/** What the run remembers of puzzles, whether or not one is open. */
export type PuzzleMemory = {
  readonly request?: PuzzleRequest;
  /** The size that the menu's puzzles have. */
  readonly size?: number;
};

export type PuzzleObjection =
  'nothing to undo' | 'puzzle solved' | 'nothing to redo' | 'given cell' | 'no solution known' | 'nothing wrong';

/** What a puzzle's events tell of it. */
export type PuzzleView = { readonly game: PuzzleGame; readonly cells: Cells };

export type BoardEvent = PuzzleView &
  (
    | { readonly kind: 'puzzleOpened'; readonly isFirst: boolean; readonly isResumed: boolean }
    | { readonly kind: 'puzzleMoved'; readonly move: PuzzleMove | 'undo' | 'redo' }
    | { readonly kind: 'puzzleSolved' | 'puzzleShared' }
    | { readonly kind: 'puzzleDoubtful'; readonly count: Solutions['count'] }
    | { readonly kind: 'puzzleShown'; readonly solution: Fleet }
    | { readonly kind: 'puzzleHint'; readonly step: PuzzleStep; readonly isTold: boolean }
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
  /** Looks among the stored puzzles for the daily of this date, where one is given. */
  | { readonly kind: 'findPuzzle'; readonly date: string | undefined };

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

export function tellPuzzle(state: PuzzleUpdate, { game, cells }: PuzzleMode, event: Details): PuzzleUpdate {
  return tell(state, { game, cells, ...event });
}
