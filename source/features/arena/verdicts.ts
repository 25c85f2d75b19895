import { range } from '../../common/numbers';
import type { SampleMean } from './results';

// Which differences between players are real. All pairs are judged together, by Holm's method.

/** The chance that a report makes any false claim. */
const RISK = 0.05;
/** Below this, the error is itself too uncertain to judge by. */
const FEWEST_GAMES = 20;
/** Past this, Student's distribution hardly changes, and stopping here errs toward "within chance". */
const MOST_FREEDOM = 1000;
/** A match of the advised length shows a real difference four times in five. */
const POWER_IN_ERRORS = 0.84;

export type PairVerdict =
  | { readonly kind: 'too few games' | 'real' }
  /** `games` would show a difference of the size that was seen. Null where none was seen. */
  | { readonly kind: 'within chance'; readonly games: number | null };

/** The chance that Student's t is further from 0 than this. The series needs even degrees of freedom, so they are rounded down. */
export function tailChance(t: number, freedom: number): number {
  const even = Math.min(MOST_FREEDOM, freedom - (freedom % 2));
  const angle = Math.atan(t / Math.sqrt(even));
  let [term, total] = [1, 1];
  for (let power = 2; power < even; power += 2) {
    term *= (Math.cos(angle) ** 2 * (power - 1)) / power;
    total += term;
  }
  return 1 - Math.sin(angle) * total;
}

/** Between equal players a duel is a coin's toss, whose spread is known. Half a win is taken off, since wins are whole. */
function errorsApart({ count, mean, error }: SampleMean, duels: boolean): number {
  const gap = Math.abs(mean ?? 0);
  if (duels) return Math.max(0, gap * count - 1) / Math.sqrt(count);
  return gap === 0 ? 0 : gap / (error ?? 0);
}

function gamesToShow({ count, mean, error }: SampleMean, pairs: number): number | null {
  if (!mean || !error) return null;
  let errors = 1.9;
  while (tailChance(errors, MOST_FREEDOM) > RISK / pairs) errors += 0.05;
  return Number((count * (((errors + POWER_IN_ERRORS) * error) / mean) ** 2).toPrecision(2));
}

/** A report shows only some pairs, but picks them by the results. So the pairs that it leaves out count too. */
export function judgePairs(differences: readonly SampleMean[], duels: boolean): PairVerdict[] {
  const chances = differences.map((each) =>
    each.count < FEWEST_GAMES ? 1 : tailChance(errorsApart(each, duels), each.count - 1),
  );
  const order = range(chances.length).sort((first, second) => chances[first] - chances[second]);
  const firstUnproved = order.findIndex((pair, rank) => chances[pair] > RISK / (order.length - rank));
  const real = new Set(firstUnproved < 0 ? order : order.slice(0, firstUnproved));
  return differences.map((each, pair) => {
    if (each.count < FEWEST_GAMES) return { kind: 'too few games' };
    return real.has(pair) ? { kind: 'real' } : { kind: 'within chance', games: gamesToShow(each, order.length) };
  });
}
