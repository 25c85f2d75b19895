import type { Deferred } from '../../common/result';
import type { Declined } from '../../controls/events';
import type { Judgement } from '../../controls/judging';
import { makeTask, type Task, type TaskMaker } from '../../controls/task';
import type { Update } from '../../controls/update';
import type { CommonProducts, CommonWork } from '../../controls/work';
import type { Cell } from '../../engine/cell';
import type { Observation } from '../../engine/observation';
import type { Rules } from '../../engine/rules';
import type { Side } from '../../engine/turns';
import type { SeenMatch, Wins } from '../../records/match';
import type { ReviewedShot } from '../../solver/grading';

/** A finished game, and what the coach has made of it so far. */
export type Judged = { readonly match: SeenMatch; readonly judgement: Judgement };

export type ReviewMode = Judged & {
  readonly kind: 'review';
  readonly side: Side;
  /** The shot that is open. Without one, the lesson is. */
  readonly step?: number;
  /** The row that is chosen in the lesson. */
  readonly selected: number;
  readonly shipsShown: boolean;
  /** For a friend's file, the player's own game against that fleet. */
  readonly own: Deferred<Judged>;
};

export type Retry = Judged & {
  readonly kind: 'retry';
  readonly side: Side;
  /** On the full screen a position is turned or mirrored, so that the lesson's answer is no help. */
  readonly isTurned: boolean;
  readonly index: number;
  readonly solved: number;
  readonly cursor: Cell;
  readonly attempt?: ReviewedShot;
  readonly isClueShown: boolean;
  readonly isAnswerShown: boolean;
};

export type Share = Judged & { readonly kind: 'share'; readonly streak?: number; readonly series?: Wins };

/** The position before a poor shot: which of how many it is, and that shot with its number. */
export type RetryPosition = {
  readonly index: number;
  readonly count: number;
  readonly number: number;
  readonly shot: ReviewedShot;
  readonly before: Observation;
};

export type ReviewObjection =
  'one at a time' | 'review unfinished' | 'nothing to review' | 'no exact odds' | 'doubtful answers';

export type ReviewEvent =
  | Declined<ReviewObjection>
  /** A position to try again is set up, or a clue or its answer is shown. */
  | { readonly kind: 'posed' | 'clue' | 'answered'; readonly position: RetryPosition }
  | { readonly kind: 'graded'; readonly rules: Rules; readonly shot: ReviewedShot }
  | { readonly kind: 'retried'; readonly count: number; readonly solved: number }
  | { readonly kind: 'readyToShare'; readonly share: Share };

/** The lines that were shared last stay on the screen after leaving. */
export type ReviewMemory = { readonly lastShared?: Share };

export type ReviewUpdate = Update<ReviewMode | Retry | Share, ReviewEvent> & ReviewMemory;

export type ReviewTask = Task<ReviewUpdate, CommonWork>;

export const task: TaskMaker<ReviewUpdate, CommonWork, CommonProducts> = makeTask;
