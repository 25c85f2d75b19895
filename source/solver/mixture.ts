// `mixedOdds` combines the odds under several guesses of how a fleet was placed.
// A guess that explains the answers so far twice as well counts twice as much as it did before them.

import { type Progress, stage } from '../common/progress';
import { hitCount, type Observation, observationOf } from '../engine/observation';
import type { Ship } from '../engine/ship';
import { ImpossibleAnswers } from './advice';
import { type Constraints, constraintsOf, poolTallies, type Tally } from './counting/constraints';
import { countLayouts, estimatedOdds, type Odds } from './odds';

/** A way of placing a fleet: a layout weighs `share` times the product of its ships' weights, all above 0. */
export type Prior = {
  readonly share: number;
  /** The odds have only the layouts in which no two ships touch, although the rules allow that. */
  readonly isApart?: boolean;
  weightOf(ship: Ship): number;
};

/** Several counts together may take this many budgets. */
const MOST_BUDGETS = 2;
/** The count of ships apart is the slow one. Where it would take more than this share of a budget, it is left out. */
const APART_EFFORT = 0.15;

function weightedTally(constraints: Constraints, prior: Prior, progress: Progress, effort: number): Tally | undefined {
  const weights = Float64Array.from(constraints.placements, ({ ship }) => prior.weightOf(ship));
  const tally = countLayouts({ ...constraints, weights }, progress, effort);
  // Certain ships are left out of the count, but their weights are still evidence for this prior.
  const factor = constraints.certain.reduce((product, ship) => product * prior.weightOf(ship), prior.share);
  return tally && { layouts: factor * tally.layouts, uses: tally.uses.map((weight) => factor * weight) };
}

/** The position counted as if ships could not touch, as uses of the real placements. Empty if the answers show that two ships touch. */
function apartTally(
  { rules, answers }: Observation,
  real: Constraints,
  prior: Prior,
  progress: Progress,
  effort: number,
): Tally[] {
  const apart = constraintsOf(observationOf({ ...rules, touch: false }, answers));
  const tally = apart.ok ? weightedTally(apart.value, prior, progress, effort) : undefined;
  if (!apart.ok || !tally) return [];
  const keyOf = (ship: Ship): string => `${ship[0]} ${ship.at(-1)}`;
  const uses = new Map([
    ...apart.value.certain.map((ship) => [keyOf(ship), tally.layouts] as const),
    ...apart.value.placements.map(({ ship }, number) => [keyOf(ship), tally.uses[number]] as const),
  ]);
  return [
    { layouts: tally.layouts, uses: Float64Array.from(real.placements, ({ ship }) => uses.get(keyOf(ship)) ?? 0) },
  ];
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
  const share = Math.min(1, MOST_BUDGETS / priors.filter(({ isApart }) => !isApart).length);
  for (const [index, prior] of priors.entries()) {
    const part = stage(progress, (0.6 * index) / priors.length, (0.6 * (index + 1)) / priors.length);
    if (prior.isApart) {
      // Before the first hit, keeping ships apart hardly moves the odds.
      if (hitCount(observation) > 0)
        tallies.push(...apartTally(observation, constraints, prior, part, effort * APART_EFFORT));
      continue;
    }
    const tally = weightedTally(constraints, prior, part, effort * share);
    if (!tally) return estimatedOdds(constraints, stage(progress, 0.6, 1), effort);
    tallies.push(tally);
  }
  return { ...poolTallies(tallies), constraints, exact: false, margin: 0 };
}
