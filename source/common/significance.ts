// Student's t-test, and Holm's method for judging several claims together.
// With the chances 0.001, 0.02 and 0.3, the first two claims hold: 0.001 <= 0.05 / 3, and 0.02 <= 0.05 / 2.

import { range } from './numbers';

/** The chance that any of the claims that are judged together is false. */
export const RISK = 0.05;

/** Past this, Student's distribution hardly changes, and stopping here errs toward "within chance". */
const MOST_FREEDOM = 1000;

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

/** For each claim's chance of arising by luck alone, whether the claim holds. */
export function holdTogether(chances: readonly number[]): boolean[] {
  const order = range(chances.length).sort((first, second) => chances[first] - chances[second]);
  const firstUnproved = order.findIndex((claim, rank) => chances[claim] > RISK / (order.length - rank));
  const proved = new Set(firstUnproved < 0 ? order : order.slice(0, firstUnproved));
  return chances.map((_, claim) => proved.has(claim));
}
