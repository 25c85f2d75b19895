import type { Progress } from '../common/progress';
import { stage } from '../common/progress';
import type { Cell } from '../engine/cell';
import { neighboursOf } from '../engine/cell';
import type { Answer, Observation, Outcome } from '../engine/observation';
import { answerAt, observationOf, tellsSinkings } from '../engine/observation';
import { constraintsOf, possiblyOpenHits } from './counting/constraints';
import { countLayouts } from './odds';

// `suspectsIn` finds the answers from a real board that are likely to be slips, by counting the layouts with each changed.
// After hits at C3 to G3 and misses at B3 and H3, it gives "G3 sunk": that fits far more layouts than five ships side by side.

/** A change is worth a question where it fits this many times as many layouts. */
const LEAST_RATIO = 100;
/** Each change costs a count, so only the latest are tried, with a share of the usual budget each. */
const MOST_CHANGES = 60;
const EFFORT = 0.25;
const RARE_SLIP = 0.01;

export type SuspectSearch = {
  readonly observation: Observation;
  /** The cells whose answers are not in doubt. */
  readonly trusted: readonly Cell[];
};

/** The count is undefined where it would go over its budget. */
function layoutsOf(observation: Observation, progress: Progress): number | undefined {
  const constraints = constraintsOf(observation);
  return constraints.ok ? countLayouts(constraints.value, progress, EFFORT)?.layouts : 0;
}

export function corrected({ rules, answers }: Observation, correction: Answer): Observation {
  return observationOf(
    rules,
    answers.map((answer) => (answer.cell === correction.cell ? correction : answer)),
  );
}

/** A hit that sank its ship, and a miss beside an open hit that was a hit. Where nothing fits, their reverses too. */
function changesTo(observation: Observation, isImpossible: boolean): Answer[] {
  const { rules, answers } = observation;
  const hits = isImpossible
    ? answers.flatMap(({ cell, outcome }) => (outcome === 'miss' ? [] : cell))
    : possiblyOpenHits(observation);
  const beside = new Set(hits.flatMap((cell) => neighboursOf(rules, cell)));
  const sinking: Outcome[] = tellsSinkings(observation) ? ['sunk'] : [];
  const others = ({ cell, outcome }: Answer): Outcome[] => {
    if (outcome === 'miss') return beside.has(cell) ? ['hit', ...sinking] : [];
    if (!isImpossible) return hits.includes(cell) ? sinking : [];
    return outcome === 'hit' ? [...sinking, 'miss'] : ['hit'];
  };
  return answers.flatMap((answer) =>
    others(answer).map((outcome) => ({
      cell: answer.cell,
      outcome,
      length: outcome === 'miss' || answer.outcome === 'sunk' ? undefined : answer.length,
    })),
  );
}

/** People seldom hear a miss as a hit, or a sinking as a miss, so those corrections count for less. */
function likelihoodOf(observation: Observation, { cell, outcome }: Answer): number {
  const isRare = outcome === 'miss' || (outcome === 'sunk' && answerAt(observation, cell)?.outcome === 'miss');
  return isRare ? RARE_SLIP : 1;
}

/** The corrected answers, likeliest first, and one for each cell. */
export function suspectsIn({ observation, trusted }: SuspectSearch, progress: Progress): Answer[] {
  const given = layoutsOf(observation, stage(progress, 0, 0.1));
  if (given === undefined) return [];
  const changes = changesTo(observation, given === 0)
    .filter(({ cell }) => !trusted.includes(cell))
    .slice(-MOST_CHANGES);
  const weighed = changes.flatMap((change, index) => {
    const step = stage(progress, 0.1 + (0.9 * index) / changes.length, 0.1 + (0.9 * (index + 1)) / changes.length);
    const layouts = layoutsOf(corrected(observation, change), step) ?? 0;
    const weight = layouts * likelihoodOf(observation, change);
    return weight > 0 && weight >= LEAST_RATIO * given ? { change, weight } : [];
  });
  const ranked = weighed.sort((first, second) => second.weight - first.weight).map(({ change }) => change);
  return ranked.filter(({ cell }, index) => ranked.findIndex((other) => other.cell === cell) === index);
}
