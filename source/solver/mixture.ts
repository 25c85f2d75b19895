import type { Observation } from '../engine/observation';
import { type Progress, stage } from '../engine/progress';
import type { Ship } from '../engine/ship';
import { ImpossibleAnswers } from './advice';
import { type Constraints, constraintsOf, pooled, type Tally } from './constraints';
import { countLayouts, estimatedOdds, type Odds } from './odds';

/** A way of placing a fleet: a layout weighs `share` times the product of its ships' weights, all above 0. */
export type Prior = { readonly share: number; weightOf(ship: Ship): number };

/** Several counts together may take this many budgets. */
const MOST_BUDGETS = 2;

function weightedTally(constraints: Constraints, prior: Prior, progress: Progress, effort: number): Tally | undefined {
  const weights = Float64Array.from(constraints.placements, ({ ship }) => prior.weightOf(ship));
  const tally = countLayouts({ ...constraints, weights }, progress, effort);
  // Certain ships are left out of the count, but their weights are still evidence for this prior.
  const factor = constraints.certain.reduce((product, ship) => product * prior.weightOf(ship), prior.share);
  return tally && { layouts: factor * tally.layouts, uses: tally.uses.map((weight) => factor * weight) };
}

/**
 * Odds under a mixture of priors. The answers so far decide how much each prior weighs.
 * `layouts` is their total weight. Beyond the budget they are the plain estimate.
 */
export function mixedOdds(
  observation: Observation,
  priors: readonly Prior[],
  progress: Progress,
  effort: number,
): Odds {
  const posed = constraintsOf(observation);
  if (!posed.ok) throw new ImpossibleAnswers(posed.error);
  const constraints = posed.value;
  const tallies: Tally[] = [];
  for (const [index, prior] of priors.entries()) {
    const part = stage(progress, (0.6 * index) / priors.length, (0.6 * (index + 1)) / priors.length);
    const tally = weightedTally(constraints, prior, part, effort * Math.min(1, MOST_BUDGETS / priors.length));
    if (!tally) return estimatedOdds(constraints, stage(progress, 0.6, 1), effort);
    tallies.push(tally);
  }
  return { ...pooled(tallies), constraints, exact: false, margin: 0 };
}
