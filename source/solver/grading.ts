import type { Cell } from '../engine/cell';
import { answerAt, type Observation, type Outcome } from '../engine/observation';
import type { AdviceWithChoice } from './advice';
import { type Reason, whyWorse } from './reasons';

/** A hit at a lower chance than this is called lucky. */
const LUCKY_BELOW = 0.25;
/** A shot that cost less than this needs no reason. */
export const NEGLIGIBLE_COST = 0.05;

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The least cost of each poor grade, worst first. */
const LEAST_COSTS: readonly (readonly [Grade, number])[] = [
  ['blunder', 0.75],
  ['mistake', 0.4],
  ['inaccuracy', 0.2],
];

export type ReviewedShot = {
  readonly cell: Cell;
  readonly outcome: Outcome | 'repeat';
  /** How many answers were known when it was aimed, and what the coach made of them. */
  readonly known: number;
  readonly advice: AdviceWithChoice;
  readonly chance: number;
  readonly best: Cell;
  readonly bestChance: number;
  /** The cell that the reason speaks of: the coach's or, for a poor hunt while a hit was open, the best of the hunt. */
  readonly better: Cell;
  /** The part of a shot that it threw away, from 0 to 1. */
  readonly cost: number;
  readonly grade: Grade;
  /** Only for a shot that cost something. */
  readonly why: Reason | undefined;
  readonly lucky: boolean;
  /** No layout had an unhit part of a ship there. */
  readonly wasted: boolean;
};

export function isHit(outcome: ReviewedShot['outcome']): boolean {
  return outcome === 'hit' || outcome === 'sunk';
}

export function isPoor(grade: Grade): boolean {
  return grade !== 'best' && grade !== 'good';
}

/** The cells that are as good as the coach's own: those it rates alike, or its whole volley. */
export function advisedCells({ volley, choice }: AdviceWithChoice): readonly Cell[] {
  return volley ?? choice.cells;
}

/** A shot that is not among the advised cells is compared with `otherwise`. */
export function judge(
  before: Observation,
  advice: AdviceWithChoice,
  cell: Cell,
  outcome: Outcome,
  otherwise: Cell,
): ReviewedShot {
  const isRepeat = answerAt(before, cell) !== undefined;
  const chance = isRepeat ? 0 : advice.chances[cell];
  const best = advisedCells(advice).includes(cell) ? cell : otherwise;
  const bestChance = advice.chances[best];
  const { ofCells, hunted, bestHunt, bestChase } = advice.costs;
  // Not every cell of a volley can be the best, so there only the cost beyond that of the coach's cell counts.
  const thousandths = best === cell ? 0 : Math.max(0, ofCells[cell] - (advice.volley ? ofCells[best] : 0));
  const cost = isRepeat ? 1 : thousandths / 1000;
  const isHunt = hunted.includes(cell);
  const hasReason = cost >= NEGLIGIBLE_COST;
  const better = !hasReason || isRepeat ? best : isHunt ? bestHunt : bestChase;
  return {
    cell,
    outcome: isRepeat ? 'repeat' : outcome,
    known: before.answers.length,
    advice,
    chance,
    best,
    bestChance,
    better,
    cost,
    grade: best === cell ? 'best' : (LEAST_COSTS.find(([, least]) => cost >= least)?.[0] ?? 'good'),
    why: hasReason ? whyWorse(before, advice, { cell, better, isHunt }) : undefined,
    lucky: !isRepeat && isHit(outcome) && chance < LUCKY_BELOW,
    wasted: chance === 0,
  };
}
