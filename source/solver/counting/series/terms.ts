import { range, sum } from '../../../common/numbers';
import type { Sea } from '../../../engine/cell';
import type { Kind } from '../constraints';
import { stridesOf } from '../sub-fleets';
import { type Ring, type RingLine, ringsOf } from './rings';
import {
  type GridFormula,
  type PowerSeries,
  type SeriesTerm,
  type SubFleetParts,
  shiftSeries,
  sumOfProducts,
  UNIT,
} from './series';

// The formulas of the series count. docs/solver.md derives them.

/** For the ships of one kind that lie one way: the weight of the placement that starts at each cell, and its density. */
export type PlacementSeries = { readonly weights: GridFormula; readonly density: PowerSeries };

export type CountTerms = {
  /** By way, across and then down, and by kind. */
  readonly placements: readonly (readonly PlacementSeries[])[];
  /** The sum of all rings, each at its top left corner. */
  readonly rings: PowerSeries;
};

type Way = {
  /** From a cell to the next one this way. */
  readonly step: number;
  readonly placements: readonly PlacementSeries[];
  /** The density of ships over both a cell and the one this much further on. */
  cover(distance: number): PowerSeries;
  /** The correlation of two cells this far apart. */
  correlation(distance: number): PowerSeries;
};

function memoizeSeries<Key>(make: (key: Key) => PowerSeries): (key: Key) => PowerSeries {
  const made = new Map<Key, PowerSeries>();
  return (key) => made.get(key) ?? (made.set(key, make(key)).get(key) as PowerSeries);
}

function wayOf(fleet: SubFleetParts, kinds: readonly Kind[], step: number, free: PowerSeries): Way {
  const longest = Math.max(...kinds.map(({ length }) => length));
  const define = (leastShips: number, terms: () => readonly SeriesTerm[]): PowerSeries =>
    sumOfProducts(fleet, leastShips, terms);
  const on = (series: PowerSeries, cells: number): PowerSeries => shiftSeries(series, cells * step);

  const ratio: PowerSeries = define(0, () => [
    [1, free, UNIT],
    [1, cover(1), ratio],
  ]);
  const room: (length: number) => PowerSeries = memoizeSeries((length: number) =>
    length === 1 ? free : define(0, () => [[1, ratio, on(room(length - 1), 1)]]),
  );
  const placements = kinds.map(({ length }, kind): PlacementSeries => {
    const weights = { terms: [] };
    const alone = stridesOf(kinds)[kind];
    const ship: PowerSeries = {
      leastShips: 1,
      at: (subFleet) => (subFleet === alone ? { grid: weights, shift: 0 } : undefined),
    };
    return { weights, density: define(1, () => [[1, room(length), ship]]) };
  });
  const longer = memoizeSeries((distance: number) =>
    define(1, () =>
      placements.filter((_, kind) => kinds[kind].length > distance).map(({ density }) => [1, density, UNIT]),
    ),
  );
  const cover: Way['cover'] = memoizeSeries((distance: number) =>
    define(1, () =>
      distance < longest
        ? [
            [1, longer(distance), UNIT],
            [1, on(cover(distance + 1), -1), UNIT],
          ]
        : [],
    ),
  );
  const correlation: Way['correlation'] = memoizeSeries((distance: number) =>
    define(Math.ceil(distance / (longest - 1)), () => [
      [1, cover(distance), UNIT],
      [1, on(cover(1), distance - 1), correlation(distance)],
      ...range(distance)
        .slice(1)
        .map((near): SeriesTerm => [-1, correlation(near), on(longer(distance - near), near)]),
    ]),
  );
  return { step, placements, cover, correlation };
}

/** A ring's factor for one of its lines, with the marks counted from the first. */
function lineFactor(fleet: SubFleetParts, { step, correlation }: Way, marks: readonly number[]): PowerSeries {
  const whole = correlation(marks[marks.length - 1]);
  if (marks.length !== 3) return whole;
  const [, middle, last] = marks;
  return sumOfProducts(fleet, 1, () => [
    [1, correlation(middle), shiftSeries(correlation(last - middle), middle * step)],
    [-1, whole, UNIT],
  ]);
}

/** Multiplies the factors of a ring's rows, or of its columns. Rings that start alike share the first products. */
function lineMultiplier(fleet: SubFleetParts, way: Way, between: number): (lines: readonly RingLine[]) => PowerSeries {
  const factorFor = memoizeSeries((marks: string) => lineFactor(fleet, way, marks.split(',').map(Number)));
  const products = new Map<string, PowerSeries>();
  return (lines) => {
    let [key, product] = ['', UNIT];
    for (const { position, marks } of lines) {
      const before = product;
      key += `${position}:${marks} `;
      const factor = shiftSeries(
        factorFor(marks.map((mark) => mark - marks[0]).join()),
        position * between + marks[0] * way.step,
      );
      product =
        products.get(key) ?? sumOfProducts(fleet, before.leastShips + factor.leastShips, () => [[1, factor, before]]);
      products.set(key, product);
    }
    return product;
  };
}

export function countTerms({ width, height }: Sea, kinds: readonly Kind[], fleet: SubFleetParts): CountTerms {
  const free: PowerSeries = sumOfProducts(fleet, 0, () => [
    [1, UNIT, UNIT],
    ...ways.map(({ cover }): SeriesTerm => [-1, cover(0), UNIT]),
  ]);
  const ways = [1, width].map((step) => wayOf(fleet, kinds, step, free));
  const [ofRows, ofColumns] = [lineMultiplier(fleet, ways[0], width), lineMultiplier(fleet, ways[1], 1)];
  const fits = ({ rows, columns }: Ring): boolean =>
    rows.every(({ position }) => position < height) && columns.every(({ position }) => position < width);
  const rings = ringsOf(sum(kinds.map(({ count }) => count)), Math.max(...kinds.map(({ length }) => length))).filter(
    fits,
  );
  return {
    placements: ways.map(({ placements }) => placements),
    rings: sumOfProducts(fleet, 4, () =>
      rings.map(({ cells, rows, columns }) => [(-1) ** cells, ofRows(rows), ofColumns(columns)]),
    ),
  };
}
