import { sum } from '../../../common/numbers';
import { isVertical } from '../../../engine/ship';
import type { Constraints, Tally } from '../constraints';
import { compileSeries, type SeriesPlan, STEP_SIZE } from './plan';

// `countBySeries` counts layouts of up to six ships that may touch, exactly, by the Bethe approximation and its loop series.
// The classic sea with no shot has 15,046,987,768 layouts.

/** More ships close more kinds of ring, and longer ones too many rings. With more hits the sweep is quicker. */
const MOST = { ships: 6, length: 6, hits: 5 } as const;

/** The system backs only the pages that a count touches. */
const VALUES = new Float64Array(1_000_000);
const GRADIENTS = new Float64Array(VALUES.length);

/** With a prior's weights the count is rounded. Less than this share of the layouts is taken for 0. */
const LEAST_SHARE = 1e-9;

const MOST_PLANS = 64;
const plans = new Map<string, { readonly plan: SeriesPlan; boundForAll?: number }>();

// The two loops take four cells at a time, which doubles their speed. `| 0` spares V8 an overflow check.
function addProducts(out: number, first: number, second: number, length: number, sign: number): void {
  let cell = 0;
  for (; cell + 4 <= length; cell += 4) {
    const o = (out + cell) | 0;
    const a = (first + cell) | 0;
    const b = (second + cell) | 0;
    VALUES[o] += sign * VALUES[a] * VALUES[b];
    VALUES[(o + 1) | 0] += sign * VALUES[(a + 1) | 0] * VALUES[(b + 1) | 0];
    VALUES[(o + 2) | 0] += sign * VALUES[(a + 2) | 0] * VALUES[(b + 2) | 0];
    VALUES[(o + 3) | 0] += sign * VALUES[(a + 3) | 0] * VALUES[(b + 3) | 0];
  }
  for (; cell < length; cell++) VALUES[out + cell] += sign * VALUES[first + cell] * VALUES[second + cell];
}

/** The derivative of those products by their first factor. */
function addGradients(out: number, first: number, second: number, length: number, sign: number): void {
  let cell = 0;
  for (; cell + 4 <= length; cell += 4) {
    const o = (out + cell) | 0;
    const a = (first + cell) | 0;
    const b = (second + cell) | 0;
    GRADIENTS[a] += sign * GRADIENTS[o] * VALUES[b];
    GRADIENTS[(a + 1) | 0] += sign * GRADIENTS[(o + 1) | 0] * VALUES[(b + 1) | 0];
    GRADIENTS[(a + 2) | 0] += sign * GRADIENTS[(o + 2) | 0] * VALUES[(b + 2) | 0];
    GRADIENTS[(a + 3) | 0] += sign * GRADIENTS[(o + 3) | 0] * VALUES[(b + 3) | 0];
  }
  for (; cell < length; cell++) GRADIENTS[first + cell] += sign * GRADIENTS[out + cell] * VALUES[second + cell];
}

function gridTotal(start: number, area: number): number {
  let total = 0;
  for (let cell = 0; cell < area; cell++) total += VALUES[start + cell];
  return total;
}

/** The weighted number of layouts of each sub-fleet. Without signs, it bounds every number that the count meets. */
function runForward(plan: SeriesPlan, { hasSigns }: { hasSigns: boolean }): Float64Array {
  const { area, steps, fleet } = plan;
  VALUES.fill(1, 0, area).fill(0, plan.inputsEnd, plan.size);
  for (let at = 0; at < steps.length; at += STEP_SIZE)
    addProducts(steps[at], steps[at + 1], steps[at + 2], steps[at + 3], hasSigns ? steps[at + 4] : 1);

  const logarithm = new Float64Array(fleet.ships.length);
  for (const { densities } of plan.placements.flat())
    for (const { subFleet, start } of densities) logarithm[subFleet] += gridTotal(start, area);
  for (const { subFleet, start } of plan.rings) logarithm[subFleet] += fleet.ships[subFleet] * gridTotal(start, area);

  const layouts = new Float64Array(fleet.ships.length).fill(1, 0, 1);
  for (let whole = 1; whole < layouts.length; whole++) {
    for (const part of fleet.parts[whole]) if (part > 0) layouts[whole] += logarithm[part] * layouts[whole - part];
    layouts[whole] /= fleet.ships[whole];
  }
  return layouts;
}

/** Leaves at each weight's place the derivative of the rings' part of the count by that weight. */
function runBackward({ area, steps, ringStepsEnd, rings, size }: SeriesPlan, layouts: Float64Array): void {
  GRADIENTS.fill(0, 0, size);
  for (const { subFleet, start } of rings) GRADIENTS.fill(layouts[layouts.length - 1 - subFleet], start, start + area);
  for (let at = ringStepsEnd - STEP_SIZE; at >= 0; at -= STEP_SIZE) {
    // The grid of ones comes first, and needs no derivative.
    if (steps[at + 1] >= area) addGradients(steps[at], steps[at + 1], steps[at + 2], steps[at + 3], steps[at + 4]);
    if (steps[at + 2] >= area) addGradients(steps[at], steps[at + 2], steps[at + 1], steps[at + 3], steps[at + 4]);
  }
}

/** Gives each placement its prior's weight, times `base` for each hit that it covers. */
function setWeights(
  plan: SeriesPlan,
  { sea, placements, weights }: Constraints,
  covered: readonly number[],
  base: number,
): void {
  VALUES.fill(0, plan.area, plan.inputsEnd);
  placements.forEach(({ ship, kind }, number) => {
    const start = plan.placements[Number(isVertical(sea, ship))][kind].weights;
    VALUES[start + ship[0]] = (weights?.[number] ?? 1) * base ** covered[number];
  });
}

function addUses(
  plan: SeriesPlan,
  { sea, placements }: Constraints,
  layouts: Float64Array,
  factor: number,
  uses: Float64Array,
): void {
  const whole = layouts.length - 1;
  placements.forEach(({ ship, kind }, number) => {
    const { weights, densities } = plan.placements[Number(isVertical(sea, ship))][kind];
    let count = VALUES[weights + ship[0]] * GRADIENTS[weights + ship[0]];
    for (const { subFleet, start } of densities) count += VALUES[start + ship[0]] * layouts[whole - subFleet];
    uses[number] += factor * count;
  });
}

function factorial(number: number): number {
  return number > 1 ? number * factorial(number - 1) : 1;
}

function planFor({ sea, kinds }: Constraints): { readonly plan: SeriesPlan; boundForAll?: number } {
  const key = JSON.stringify([sea.width, sea.height, kinds]);
  if (plans.size >= MOST_PLANS) plans.clear();
  const entry = plans.get(key) ?? { plan: compileSeries(sea, kinds) };
  plans.set(key, entry);
  return entry;
}

function hitsCovered({ placements, hits }: Constraints): number[] {
  return placements.map(({ ship }) => (hits.length > 0 ? ship.filter((cell) => hits.includes(cell)).length : 0));
}

/** The count with no guard, which is right only while no number on the way passes 2^53. */
export function runSeries(constraints: Constraints): Tally {
  const { plan } = planFor(constraints);
  const hits = constraints.hits.length;
  const covered = hitsCovered(constraints);
  const uses = new Float64Array(covered.length);
  let total = 0;
  // The count is a polynomial in the base. Its top coefficient has the layouts that cover every hit, and a finite difference finds it.
  for (let point = 0; point <= hits; point++) {
    const factor = ((-1) ** (hits - point) * factorial(hits)) / (factorial(point) * factorial(hits - point));
    setWeights(plan, constraints, covered, point - Math.floor(hits / 2));
    const layouts = runForward(plan, { hasSigns: true });
    runBackward(plan, layouts);
    total += factor * layouts[layouts.length - 1];
    addUses(plan, constraints, layouts, factor, uses);
  }
  return { layouts: total / factorial(hits), uses: uses.map((count) => count / factorial(hits)) };
}

/** No number that `runSeries` meets is larger than this. */
function sizeBound(constraints: Constraints): number {
  const entry = planFor(constraints);
  const { plan } = entry;
  const hits = constraints.hits.length;
  const boundOfWeights = (): number => MOST.ships * (runForward(plan, { hasSigns: false }).at(-1) ?? 0);
  if (hits <= 2 && !constraints.weights) {
    // No weight is over 1 then, so one bound serves every such position.
    VALUES.fill(1, 0, plan.inputsEnd);
    entry.boundForAll ??= boundOfWeights();
    if (Number.isSafeInteger(Math.ceil(entry.boundForAll * 2 ** hits))) return entry.boundForAll * 2 ** hits;
  }
  setWeights(plan, constraints, hitsCovered(constraints), Math.ceil(hits / 2));
  return boundOfWeights() * 2 ** hits;
}

/** The result is undefined for a position that the sweep has to count. */
export function countBySeries(constraints: Constraints, mostHits: number = MOST.hits): Tally | undefined {
  const { sea, kinds, hits, weights } = constraints;
  const ships = sum(kinds.map(({ count }) => count));
  const isCovered = sea.touch && ships > 0 && ships <= MOST.ships && kinds.every(({ length }) => length <= MOST.length);
  if (!isCovered || hits.length > mostHits || planFor(constraints).plan.size > VALUES.length) return undefined;
  const error = sizeBound(constraints) / 2 ** 53;
  if (!weights) return error < 1 ? runSeries(constraints) : undefined;
  const { layouts, uses } = runSeries(constraints);
  const least = LEAST_SHARE * layouts;
  return error < least ? { layouts, uses: uses.map((count) => (count < least ? 0 : count)) } : undefined;
}
