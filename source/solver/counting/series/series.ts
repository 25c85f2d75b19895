import { range, sum } from '../../../common/numbers';
import type { Kind } from '../constraints';
import { stridesOf, subFleetCount } from '../sub-fleets';

// Power series in the ships of a fleet, whose coefficients are grids: one number for each cell.
// Nothing is computed here. A grid only records how it follows from other grids, for `plan.ts` to compile.

/** A grid, read `shift` cells further on. */
export type GridRead = { readonly grid: GridFormula; readonly shift: number };

type GridTerm = { readonly sign: number; readonly first: GridRead; readonly second: GridRead };

/** The sum of its terms, cell by cell. One without terms is an input. */
export type GridFormula = { readonly terms: readonly GridTerm[] };

/** The grid that is 1 at every shift. Any other grid is 0 off the sea. */
export const ONES: GridFormula = { terms: [] };

export type PowerSeries = {
  /** No coefficient of fewer ships is other than 0. */
  readonly leastShips: number;
  /** The result is undefined where the coefficient is 0. */
  at(subFleet: number): GridRead | undefined;
};

/** `sign * first * second` */
export type SeriesTerm = readonly [sign: number, first: PowerSeries, second: PowerSeries];

export const UNIT: PowerSeries = {
  leastShips: 0,
  at: (subFleet) => (subFleet === 0 ? { grid: ONES, shift: 0 } : undefined),
};

/** For each sub-fleet: how many ships it has, and its own sub-fleets. The numbers are those of `sub-fleets.ts`. */
export type SubFleetParts = { readonly ships: readonly number[]; readonly parts: readonly (readonly number[])[] };

export function subFleetParts(kinds: readonly Kind[]): SubFleetParts {
  const strides = stridesOf(kinds);
  const digits = range(subFleetCount(kinds)).map((subFleet) =>
    kinds.map(({ count }, kind) => Math.floor(subFleet / strides[kind]) % (count + 1)),
  );
  return {
    ships: digits.map(sum),
    parts: digits.map((whole) =>
      range(digits.length).filter((part) => digits[part].every((count, kind) => count <= whole[kind])),
    ),
  };
}

export function shiftSeries(series: PowerSeries, cells: number): PowerSeries {
  if (cells === 0) return series;
  return {
    leastShips: series.leastShips,
    at(subFleet) {
      const read = series.at(subFleet);
      return read && read.grid !== ONES ? { grid: read.grid, shift: read.shift + cells } : read;
    },
  };
}

function coefficientOf(
  { ships, parts }: SubFleetParts,
  terms: readonly SeriesTerm[],
  subFleet: number,
): GridRead | undefined {
  const products: GridTerm[] = [];
  const within = parts[subFleet];
  // The loop runs before V8 has optimised it, where plain loops are much quicker than iterators.
  for (let term = 0; term < terms.length; term++) {
    const { 0: sign, 1: firstSeries, 2: secondSeries } = terms[term];
    // Both are checked before either is asked for, or a series that is defined by itself would never end.
    const least = firstSeries.leastShips;
    const most = ships[subFleet] - secondSeries.leastShips;
    for (let index = 0; least <= most && index < within.length; index++) {
      const part = within[index];
      if (ships[part] < least || ships[part] > most) continue;
      const second = secondSeries.at(subFleet - part);
      const first = second && firstSeries.at(part);
      if (first && second) products.push({ sign, first, second });
    }
  }
  if (products.length === 0) return undefined;
  const { sign, first, second } = products[0];
  const isPlain = products.length === 1 && sign === 1 && (first.grid === ONES || second.grid === ONES);
  if (isPlain) return first.grid === ONES ? second : first;
  return { grid: { terms: products }, shift: 0 };
}

/** A sum of products. Its terms are asked for late, so that they can refer to the series itself. */
export function sumOfProducts(
  fleet: SubFleetParts,
  leastShips: number,
  termsOf: () => readonly SeriesTerm[],
): PowerSeries {
  const known: (GridRead | null)[] = [];
  let terms: readonly SeriesTerm[] | undefined;
  return {
    leastShips,
    at(subFleet) {
      if (fleet.ships[subFleet] < leastShips) return undefined;
      terms ??= termsOf();
      if (known[subFleet] === undefined) known[subFleet] = coefficientOf(fleet, terms, subFleet) ?? null;
      return known[subFleet] ?? undefined;
    },
  };
}
