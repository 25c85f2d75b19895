// `oddsOf` counts the layouts that fit the answers, or estimates them past a budget.
// Mini with no shot has 17 layouts: one covers cell 0, and four cover cell 3.

import { type Progress, stage } from '../common/progress';
import { accept, type Result, refuse } from '../common/result';
import { areaOf } from '../engine/cell';
import type { Observation } from '../engine/observation';
import { type Constraints, constraintsOf, type Tally } from './counting/constraints';
import { type Estimate, estimate } from './counting/estimate';
import { listLayouts } from './counting/listing';
import { countBySeries } from './counting/series/count-series';
import { OverBudget } from './counting/sweep/budget';
import { countApart } from './counting/sweep/count-apart';
import { countTouching } from './counting/sweep/count-touching';

/** `margin` bounds the error of each cell's chance, and is 0 where the odds are exact. */
export type Odds = Estimate & { readonly constraints: Constraints; readonly exact: boolean };

const ROUNDING = 1e-9;

const NO_LAYOUT = 'the ships that are left could not all fit';

/** The count, or nothing when it would go over the work budget. */
export function countLayouts(constraints: Constraints, progress: Progress, effort: number): Tally | undefined {
  try {
    return (
      countBySeries(constraints) ?? (constraints.sea.touch ? countTouching : countApart)(constraints, progress, effort)
    );
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}

export function estimatedOdds(constraints: Constraints, progress: Progress, effort: number): Odds {
  return { ...estimate(constraints, progress, effort), constraints, exact: false };
}

/** Refuses, with the cause as a clause, answers that no layout can explain. `effort` is a share of the budget. */
export function oddsOf(observation: Observation, progress: Progress, effort: number = 1): Result<Odds> {
  const posed = constraintsOf(observation);
  if (!posed.ok) return posed;
  const constraints = posed.value;
  const tally = countLayouts(constraints, stage(progress, 0, 0.6), effort);
  // Past 2^53 the shares are still right to many digits, but the count is rounded.
  if (tally) {
    const exact = Number.isSafeInteger(tally.layouts);
    return tally.layouts > 0
      ? accept({ ...tally, constraints, exact, margin: exact ? 0 : ROUNDING })
      : refuse(NO_LAYOUT);
  }
  // Only the computer's moves get part of the budget, and their answers come from a real fleet.
  const listed = effort < 1 ? undefined : listLayouts(constraints, 1);
  if (listed?.complete && listed.layouts.length === 0) return refuse(NO_LAYOUT);
  return accept(estimatedOdds(constraints, stage(progress, 0.6, 1), effort));
}

/** For each cell, the layouts with a ship on it. `weigh` counts ships of some lengths more, or not at all. */
export function cellCounts(
  { constraints, layouts, uses }: Odds,
  weigh: (length: number) => number = () => 1,
): number[] {
  const counts = new Array<number>(areaOf(constraints.sea)).fill(0);
  for (const ship of constraints.certain) for (const cell of ship) counts[cell] = layouts * weigh(ship.length);
  constraints.placements.forEach(({ ship }, number) => {
    const weight = uses[number] * weigh(ship.length);
    for (const cell of ship) counts[cell] += weight;
  });
  return counts;
}

export function chancesOf(odds: Odds): number[] {
  const chances = cellCounts(odds).map((count) => Math.min(1, count / odds.layouts));
  for (const cell of odds.constraints.hits) chances[cell] = 1;
  return chances;
}
