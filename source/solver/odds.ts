import { areaOf } from '../engine/cell';
import type { Observation } from '../engine/observation';
import { type Progress, stage } from '../engine/progress';
import { accept, type Result, refuse } from '../engine/result';
import { type Constraints, constraintsOf, type Tally } from './constraints';
import { countApart } from './count-apart';
import { countTouching } from './count-touching';
import { estimate } from './estimate';
import { listLayouts } from './listing';
import { OverBudget } from './tape';

export type Odds = Tally & { readonly constraints: Constraints; readonly exact: boolean };

const NO_LAYOUT = 'the ships that are left could not all fit';

/** The count, or nothing when it would go over the work budget. */
function countLayouts(constraints: Constraints, progress: Progress): Tally | undefined {
  try {
    return constraints.waters.touch ? countTouching(constraints, progress) : countApart(constraints, progress);
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}

/** Refuses, with the cause as a clause, answers that no layout can explain. */
export function oddsOf(observation: Observation, progress: Progress): Result<Odds> {
  const posed = constraintsOf(observation);
  if (!posed.ok) return posed;
  const constraints = posed.value;
  const tally = countLayouts(constraints, stage(progress, 0, 0.6));
  // Past 2^53 the shares are still right to many digits, but the count is rounded.
  if (tally) {
    return tally.layouts > 0
      ? accept({ ...tally, constraints, exact: Number.isSafeInteger(tally.layouts) })
      : refuse(NO_LAYOUT);
  }
  const { layouts, complete } = listLayouts(constraints, 1);
  if (complete && layouts.length === 0) return refuse(NO_LAYOUT);
  return accept({ ...estimate(constraints, stage(progress, 0.6, 1)), constraints, exact: false });
}

/** For each cell, the layouts with a ship on it. `weigh` counts ships of some lengths more, or not at all. */
export function cellCounts(
  { constraints, layouts, uses }: Odds,
  weigh: (length: number) => number = () => 1,
): number[] {
  const counts = new Array<number>(areaOf(constraints.waters)).fill(0);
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
