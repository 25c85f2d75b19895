import type { Cell } from '../engine/cell';
import type { Aim } from '../engine/game';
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

/** In a volley, a shot is set against the coach's next cell that the player did not take too. */
function judgeVolley(cells: readonly Cell[], outcomes: readonly Outcome[], position: Position): ReviewedShot[] {
  const advised = position.volley ?? position.choice.cells;
  const missed = advised.filter((cell) => !cells.includes(cell));
  return cells.map((cell, index) => {
    const best = advised.includes(cell) ? cell : (missed.shift() ?? advised[0]);
    return judge(cell, outcomes[index], { ...position, choice: { ...position.choice, cells: [best] } });
  });
}

/**
 * Judges each shot, repeats included, on the answers that were known when it was aimed.
 * Gives nothing when the odds of some position are only an estimate.
 */
export function reviewShots(
  { rules, answers }: Observation,
  aims: readonly Aim[],
  progress: Progress,
): Review | undefined {
  const shots: ReviewedShot[] = [];
  let known = 0;
  let position: Position | undefined;
  while (shots.length < aims.length) {
    const { cell, volley } = aims[shots.length];
    const part = stage(progress, known / (answers.length + 1), (known + 1) / (answers.length + 1));
    position ??= adviseInPlay(observationOf(rules, answers.slice(0, known)), part, volley?.size);
    if (position.layouts === null) return undefined;
    if (answers.at(known)?.cell !== cell) shots.push(judge(cell, 'repeat', position));
    else {
      const fired = answers.slice(known, known + (volley?.size ?? 1));
      shots.push(
        ...judgeVolley(
          fired.map((answer) => answer.cell),
          fired.map(({ outcome }) => outcome),
          position,
        ),
      );
      known += fired.length;
      position = undefined;
    }
  }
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
