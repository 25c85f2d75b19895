import { range } from '../../../common/numbers';
import { areaOf, type Sea } from '../../../engine/cell';
import type { Kind } from '../constraints';
import { type GridFormula, ONES, type PowerSeries, type SubFleetParts, subFleetParts } from './series';
import { countTerms } from './terms';

// Compiles the series for one sea and fleet into a flat list of steps over one array of numbers.

/** A step is `out, first, second, length, sign`: it adds `sign * first * second` to `out`, for `length` cells. */
export const STEP_SIZE = 5;

/** A coefficient: its sub-fleet, and where its grid starts in the array. */
export type Coefficient = { readonly subFleet: number; readonly start: number };

export type SeriesPlan = {
  readonly area: number;
  readonly fleet: SubFleetParts;
  /** The array holds a grid of ones, then the weights, and from `inputsEnd` to `size` what the steps work out. */
  readonly inputsEnd: number;
  readonly size: number;
  readonly steps: Int32Array;
  /** The steps before this one are all that the rings need. */
  readonly ringStepsEnd: number;
  readonly rings: readonly Coefficient[];
  /** By way and kind. */
  readonly placements: readonly (readonly { readonly weights: number; readonly densities: readonly Coefficient[] }[])[];
};

export function compileSeries(sea: Sea, kinds: readonly Kind[]): SeriesPlan {
  const area = areaOf(sea);
  const fleet = subFleetParts(kinds);
  const terms = countTerms(sea, kinds, fleet);
  const inputs = [ONES, ...terms.placements.flat().map(({ weights }) => weights)];
  const starts = new Map(inputs.map((grid, index) => [grid, index * area]));
  const steps: number[] = [];

  /** Emits a grid's steps, after those of all that it reads. */
  function place(grid: GridFormula): number {
    const known = starts.get(grid);
    if (known !== undefined) return known;
    const reads: number[] = [];
    for (const { first, second } of grid.terms) reads.push(place(first.grid), place(second.grid));
    const out = starts.size * area;
    starts.set(grid, out);
    grid.terms.forEach(({ sign, first, second }, index) => {
      const from = Math.max(0, -first.shift, -second.shift);
      const length = area - Math.max(0, first.shift, second.shift) - from;
      if (length > 0)
        steps.push(
          out + from,
          reads[2 * index] + first.shift + from,
          reads[2 * index + 1] + second.shift + from,
          length,
          sign,
        );
    });
    return out;
  }

  /** A coefficient that is only another grid's shifted gets a grid of its own. */
  function coefficientsOf(series: PowerSeries): Coefficient[] {
    return range(fleet.ships.length).flatMap((subFleet) => {
      const read = series.at(subFleet);
      if (!read) return [];
      const copy = { terms: [{ sign: 1, first: read, second: { grid: ONES, shift: 0 } }] };
      return { subFleet, start: place(read.shift === 0 ? read.grid : copy) };
    });
  }

  const rings = coefficientsOf(terms.rings);
  const ringStepsEnd = steps.length;
  const placements = terms.placements.map((way) =>
    way.map(({ weights, density }) => ({ weights: place(weights), densities: coefficientsOf(density) })),
  );
  const [inputsEnd, size] = [inputs.length * area, starts.size * area];
  return { area, fleet, inputsEnd, size, steps: Int32Array.from(steps), ringStepsEnd, rings, placements };
}
