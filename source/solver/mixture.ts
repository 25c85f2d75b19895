import type { Observation } from '../engine/observation';
import { type Progress, stage } from '../engine/progress';
import type { Ship } from '../engine/ship';
import { ImpossibleAnswers } from './advice';
import { type Constraints, constraintsOf, pooled, type Tally } from './constraints';
import { countLayouts, estimatedOdds, type Odds } from './odds';

/** A way of placing a fleet: a layout weighs `share` times the product of its ships' weights, all above 0. */
export type Style = { readonly share: number; weightOf(ship: Ship): number };

/** Several counts together may take this many budgets. */
const MOST_BUDGETS = 2;

function weightedTally(constraints: Constraints, style: Style, progress: Progress, effort: number): Tally | undefined {
  const weights = Float64Array.from(constraints.placements, ({ ship }) => style.weightOf(ship));
  const tally = countLayouts({ ...constraints, weights }, progress, effort);
  // Ships that are certain drop out of the count, but they too tell which style it is.
  const factor = constraints.certain.reduce((product, ship) => product * style.weightOf(ship), style.share);
  return tally && { layouts: factor * tally.layouts, uses: tally.uses.map((weight) => factor * weight) };
}

/**
 * Odds over the layouts of several styles, which the answers of a real game weigh against each other.
 * `layouts` is their total weight. Beyond the budget they are the plain estimate.
 */
export function mixedOdds(
  observation: Observation,
  styles: readonly Style[],
  progress: Progress,
  effort: number,
): Odds {
  const posed = constraintsOf(observation);
  if (!posed.ok) throw new ImpossibleAnswers(posed.error);
  const constraints = posed.value;
  const tallies: Tally[] = [];
  for (const [index, style] of styles.entries()) {
    const part = stage(progress, (0.6 * index) / styles.length, (0.6 * (index + 1)) / styles.length);
    const tally = weightedTally(constraints, style, part, effort * Math.min(1, MOST_BUDGETS / styles.length));
    if (!tally) return estimatedOdds(constraints, stage(progress, 0.6, 1), effort);
    tallies.push(tally);
  }
  return { ...pooled(tallies), constraints, exact: false, margin: 0 };
}
