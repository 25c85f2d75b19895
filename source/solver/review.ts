import { type Progress, stage } from '../common/progress';
import type { Cell } from '../engine/cell';
import type { Aims } from '../engine/game';
import { type Answer, type Observation, observationOf } from '../engine/observation';
import { type AdviceWithChoice, cachedAdvice } from './advice';
import { advisedCells, isHit, isPoor, judge, NEGLIGIBLE_COST, type ReviewedShot } from './grading';

const COSTLIEST = 3;
const MOST_HABITS = 3;
/** A habit takes at least this many poor shots. */
const LEAST_TIMES = 2;

export const HABIT_KINDS = [
  'openHit',
  'line',
  'gap',
  'besideSunk',
  'cornerOfHit',
  'checkerboard',
  'shortSide',
  'edge',
  'besideMiss',
  'byHits',
  'room',
  'repeat',
] as const;

/** Poor shots with one kind of reason, and the chance that they gave up together. */
export type Habit = { readonly kind: (typeof HABIT_KINDS)[number]; readonly times: number; readonly cost: number };

export type Review = {
  readonly shots: readonly ReviewedShot[];
  /** From 0 to 100: the mean share of the coach's chance that a shot had, at most all of it. */
  readonly skill: number;
  /** The hits made, less the hits that the shots' chances add up to, and the standard deviation of that. */
  readonly luck: number;
  readonly usualLuck: number;
  /** Indices into `shots`, costliest first. */
  readonly costliest: readonly number[];
  /** Costliest first. */
  readonly habits: readonly Habit[];
};

export function habitsOf(shots: readonly ReviewedShot[]): Habit[] {
  const habits = HABIT_KINDS.map((kind) => {
    const habit = { kind, times: 0, cost: 0 };
    for (const { why, grade, cost } of shots) {
      if (why?.kind !== kind || !isPoor(grade)) continue;
      habit.times++;
      habit.cost += cost;
    }
    return habit;
  });
  return habits
    .filter(({ times }) => times >= LEAST_TIMES)
    .sort((first, second) => second.cost - first.cost)
    .slice(0, MOST_HABITS);
}

/** The index of the shot that shows a habit best: its costliest, and a miss where there is one. */
export function exampleOf({ shots }: Review, { kind }: Habit): number {
  const weight = ({ cost, outcome }: ReviewedShot): number => cost + Number(!isHit(outcome));
  let example = -1;
  for (const [index, shot] of shots.entries())
    if (shot.why?.kind === kind && isPoor(shot.grade) && (example < 0 || weight(shot) > weight(shots[example])))
      example = index;
  return example;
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
  const total = (measure: (shot: ReviewedShot) => number): number =>
    shots.reduce((all, shot) => all + measure(shot), 0);
  return {
    shots,
    skill: (100 * total(({ cost, bestChance }) => (cost > 0 ? 1 - cost / bestChance : 1))) / shots.length,
    luck: total(({ outcome, chance }) => Number(isHit(outcome)) - chance),
    usualLuck: Math.sqrt(total(({ chance }) => chance * (1 - chance))),
    costliest: costliestOf(shots),
    habits: habitsOf(shots),
  };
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
