import { range } from '../../../common/numbers';

/** A ring's marked cells: for each of its rows, that row and its marked columns; and the same for each column. */
export type Ring = {
  readonly cells: number;
  readonly rows: readonly RingLine[];
  readonly columns: readonly RingLine[];
};

export type RingLine = { readonly position: number; readonly marks: readonly number[] };

/** The ways to choose this many positions, the first at 0 and the last at most at `furthest`. */
function positionsOf(count: number, furthest: number): number[][] {
  if (count === 1) return [[0]];
  return positionsOf(count - 1, furthest).flatMap((start) =>
    range(furthest + 1)
      .slice(start[start.length - 1] + 1)
      .map((next) => [...start, next]),
  );
}

/** `gaps` has, for each row, the index of the column that it leaves out, or -1. */
function ringOf(rows: readonly number[], columns: readonly number[], gaps: readonly number[] = []): Ring {
  const isMarked = (row: number, column: number): boolean => gaps[row] !== column;
  return {
    cells: rows.length * columns.length - gaps.filter((gap) => gap >= 0).length,
    rows: rows.map((position, row) => ({ position, marks: columns.filter((_, column) => isMarked(row, column)) })),
    columns: columns.map((position, column) => ({ position, marks: rows.filter((_, row) => isMarked(row, column)) })),
  };
}

/** The 3 by 3 patterns that lack at most one cell in each line, among them the middle of a side. The others cancel. */
function gapPatterns(): number[][] {
  const choices = [-1, 0, 1, 2];
  const all = choices.flatMap((top) => choices.flatMap((middle) => choices.map((bottom) => [top, middle, bottom])));
  return all.filter(
    (gaps) =>
      gaps.every((gap, row) => gap < 0 || gaps.indexOf(gap) === row) &&
      gaps.some((gap, row) => gap >= 0 && (gap + row) % 2 === 1),
  );
}

/** Every ring that a fleet of up to six ships can close. A ring needs a ship in each of its rows and columns. */
export function ringsOf(ships: number, longest: number): Ring[] {
  const reach = longest - 1;
  const blocks = (height: number, width: number, furthest: number = reach, gaps?: readonly number[]): Ring[] =>
    height + width > ships
      ? []
      : positionsOf(height, furthest).flatMap((rows) =>
          positionsOf(width, furthest).map((columns) => ringOf(rows, columns, gaps)),
        );
  return [
    // With six ships, two opposite sides can each be a chain of two.
    ...blocks(2, 2, ships === 6 ? 2 * reach : reach),
    ...[3, 4].flatMap((long) => [...blocks(2, long), ...blocks(long, 2)]),
    ...gapPatterns().flatMap((gaps) => blocks(3, 3, reach, gaps)),
  ];
}
