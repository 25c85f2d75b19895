import type { Cell } from '../engine/cell';
import { range, sum } from '../engine/numbers';
import { type Observation, type Outcome, observationOf } from '../engine/observation';
import { type Progress, stage } from '../engine/progress';
import { type Advice, adviseInPlay } from './advice';
import type { Choice } from './choice';

/** A hit at a lower chance than this is called lucky. */
const LUCKY_BELOW = 0.25;
/** A shot that gave up less chance than this is as good as the coach's. */
const TRIFLE = 0.005;
const COSTLIEST = 3;

export type ReviewedShot = {
  readonly cell: Cell;
  readonly outcome: Outcome | 'repeat';
  /** The chance of every cell before this shot. */
  readonly chances: readonly number[];
  readonly chance: number;
  readonly best: Cell;
  readonly bestChance: number;
  /** The chance of a hit that was given up against the coach's shot. */
  readonly cost: number;
  readonly lucky: boolean;
  /** No layout had an unhit part of a ship there. */
  readonly wasted: boolean;
};

export type Review = {
  readonly shots: readonly ReviewedShot[];
  /** From 0 to 100: the mean share of the coach's chance that a shot had, at most all of it. */
  readonly skill: number;
  /** The hits made, less the hits that the shots' chances add up to. */
  readonly luck: number;
  /** Indices into `shots`, costliest first. */
  readonly costliest: readonly number[];
};

type Position = Advice & { choice: Choice };

function judge(cell: Cell, outcome: ReviewedShot['outcome'], { chances, choice }: Position): ReviewedShot {
  const chance = outcome === 'repeat' ? 0 : chances[cell];
  const best = choice.cells.includes(cell) ? cell : choice.cells[0];
  const bestChance = chances[best];
  return {
    cell,
    outcome,
    chances,
    chance,
    best,
    bestChance,
    cost: Math.max(0, bestChance - chance),
    lucky: isHit(outcome) && chance < LUCKY_BELOW,
    wasted: chance === 0,
  };
}

function isHit(outcome: ReviewedShot['outcome']): boolean {
  return outcome === 'hit' || outcome === 'sunk';
}

/**
 * Judges each of `cells`, repeats included, on the answers before it alone.
 * Gives nothing when the odds of some position are only an estimate.
 */
export function reviewShots(
  { rules, answers }: Observation,
  cells: readonly Cell[],
  progress: Progress,
): Review | undefined {
  const positions: Position[] = [];
  for (const known of answers.keys()) {
    const part = stage(progress, known / answers.length, (known + 1) / answers.length);
    const position = adviseInPlay(observationOf(rules, answers.slice(0, known)), part);
    if (position.layouts === null) return undefined;
    positions.push(position);
  }
  // A game that was given up may end in repeats, which need the position after the last answer.
  if (cells.indexOf(cells[cells.length - 1]) < cells.length - 1) {
    positions.push(adviseInPlay(observationOf(rules, answers)));
  }
  let known = 0;
  const shots = cells.map((cell) =>
    answers.at(known)?.cell === cell
      ? judge(cell, answers[known].outcome, positions[known++])
      : judge(cell, 'repeat', positions[known]),
  );
  return {
    shots,
    skill: (100 * sum(shots.map((shot) => 1 - shot.cost / shot.bestChance))) / shots.length,
    luck: sum(shots.map((shot) => Number(isHit(shot.outcome)) - shot.chance)),
    costliest: range(shots.length)
      .filter((index) => shots[index].cost >= TRIFLE)
      .sort((first, second) => shots[second].cost - shots[first].cost)
      .slice(0, COSTLIEST),
  };
}
