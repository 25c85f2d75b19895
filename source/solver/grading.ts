import type { Cell } from '../engine/cell';
import { answerAt, type Observation, type Outcome } from '../engine/observation';
import type { AdviceWithChoice } from './advice';
import { type Reason, whyWorse } from './reasons';

/** A hit at a lower chance than this is called lucky. */
const LUCKY_BELOW = 0.25;
/** A shot that gave up less chance than this needs no reason. */
export const NEGLIGIBLE_COST = 0.005;

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The least cost of each poor grade, worst first. */
const LEAST_COSTS: readonly (readonly [Grade, number])[] = [
  ['blunder', 0.25],
  ['mistake', 0.1],
  ['inaccuracy', 0.03],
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
  /** The chance of a hit that was given up against the coach's shot. */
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

/** In floating point 0.7 - 0.6 is just under 0.1, which would put the shot on the wrong side of a grade's boundary. */
function costBetween(bestChance: number, chance: number): number {
  const cost = Math.max(0, bestChance - chance);
  const round = Math.round(1000 * cost) / 1000;
  return round > 0 && Math.abs(cost - round) < 1e-12 ? round : cost;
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
  const cost = costBetween(bestChance, chance);
  const wasted = chance === 0;
  const byCost = LEAST_COSTS.find(([, least]) => cost >= least)?.[0] ?? (wasted && cost > 0 ? 'inaccuracy' : 'good');
  return {
    cell,
    outcome: isRepeat ? 'repeat' : outcome,
    known: before.answers.length,
    advice,
    chance,
    best,
    bestChance,
    cost,
    grade: best === cell ? 'best' : byCost,
    why: cost >= NEGLIGIBLE_COST || isPoor(byCost) ? whyWorse(before, advice, cell, best) : undefined,
    lucky: !isRepeat && isHit(outcome) && chance < LUCKY_BELOW,
    wasted,
  };
}
