// `reviewShots` replays a game, and costs each shot in the position in which it was fired.
// Shots that cost 0.5, 0 and 1 make a game with 1.5 lost.

import { type Progress, stage } from '../common/progress';
import type { Cell } from '../engine/cell';
import type { Aims } from '../engine/game';
import { type Answer, type Observation, observationOf } from '../engine/observation';
import { type AdviceWithChoice, cachedAdvice } from './advice';
import { advisedCells, judge, NEGLIGIBLE_COST, type ReviewedShot } from './grading';
import type { Habit } from './habits';
import { habitsOf, momentsOf } from './habits';

const COSTLIEST = 3;

export type Review = {
  readonly shots: readonly ReviewedShot[];
  /** The sum of the shots' costs. */
  readonly lost: number;
  /** Indices into `shots`, costliest first. */
  readonly costliest: readonly number[];
  /** Costliest first. */
  readonly habits: readonly Habit[];
  /** Indices into `shots`, for the lesson and the retry. */
  readonly moments: readonly number[];
};

/** From 0 to 100: the share of the shots that was not thrown away. */
export function skillOf(lost: number, shots: number): number {
  return 100 * (1 - lost / shots);
}

function costliestOf(shots: readonly ReviewedShot[]): number[] {
  const costliest: number[] = [];
  for (const [index, { cost }] of shots.entries()) {
    if (cost < NEGLIGIBLE_COST) continue;
    const place = costliest.findLastIndex((other) => shots[other].cost >= cost) + 1;
    costliest.splice(place, 0, index);
    costliest.splice(COSTLIEST);
  }
  return costliest;
}

function summarizeShots(shots: readonly ReviewedShot[]): Review {
  const habits = habitsOf(shots);
  const lost = shots.reduce((all, { cost }) => all + Math.round(1000 * cost), 0) / 1000;
  return { shots, lost, costliest: costliestOf(shots), habits, moments: momentsOf(shots, habits) };
}

/** In a volley, each shot is compared with the coach's next cell that the player did not take too. */
function judgeMove(before: Observation, advice: AdviceWithChoice, fired: readonly Answer[]): ReviewedShot[] {
  const advised = advisedCells(advice);
  const missed = advised.filter((cell) => !fired.some((answer) => answer.cell === cell));
  return fired.map(({ cell, outcome }) =>
    judge(before, advice, cell, outcome, (advised.includes(cell) ? cell : missed.shift()) ?? advised[0]),
  );
}

/**
 * Judges each shot, repeats included, on the answers that were known when it was aimed.
 * Gives nothing when the odds of some position are only an estimate.
 */
export function reviewShots(
  { rules, answers }: Observation,
  { cells, volleys }: Aims,
  progress: Progress,
): Review | undefined {
  const shots: ReviewedShot[] = [];
  for (let known = 0; shots.length < cells.length; ) {
    const before = observationOf(rules, answers.slice(0, known));
    const size = volleys.get(known) ?? 1;
    const advice = cachedAdvice(
      before,
      stage(progress, known / (answers.length + 1), (known + 1) / (answers.length + 1)),
      size,
    );
    if (advice.layouts === null) return undefined;
    // Repeats have no limit, so those of one cell in one position are one object.
    const repeats = new Map<Cell, ReviewedShot>();
    while (shots.length < cells.length && cells[shots.length] !== answers.at(known)?.cell) {
      const cell = cells[shots.length];
      const shot = repeats.get(cell) ?? judge(before, advice, cell, 'miss', advice.choice.cells[0]);
      repeats.set(cell, shot);
      shots.push(shot);
    }
    shots.push(...judgeMove(before, advice, answers.slice(known, known + size)));
    known += size;
  }
  return summarizeShots(shots);
}
