import { clamp, inChunks, range, sum } from '../engine/numbers';

const BLOCKS = '▁▂▃▄▅▆▇█';

/** One block a value, from 0 to 1. */
export function sparkline(values: readonly number[]): string {
  return values.map((value) => BLOCKS[clamp(Math.round(value * (BLOCKS.length - 1)), 0, BLOCKS.length - 1)]).join('');
}

/** How many values share a column, when there are more than columns. */
export function perColumn(values: number, columns: number): number {
  return Math.ceil(values / columns);
}

export function squeezed(values: readonly number[], columns: number): number[] {
  return inChunks(values, perColumn(values.length, columns)).map((shared) => sum(shared) / shared.length);
}

export function barOf(share: number, width: number): string {
  return '█'.repeat(Math.ceil(share * width));
}

/** Exactly `columns` values: each is repeated where there is room, and the highest stands for those that share one. */
export function stretched(values: readonly number[], columns: number): number[] {
  const startOf = (column: number): number => Math.floor((column * values.length) / columns);
  return range(columns).map((column) =>
    Math.max(...values.slice(startOf(column), Math.max(startOf(column) + 1, startOf(column + 1)))),
  );
}

/** One bar a value, from 0 to 1, as rows of text from the top. Every bar has a foot. */
export function barChart(values: readonly number[], rows: number): string[] {
  const heights = values.map((value) => Math.max(1, Math.round(value * rows * BLOCKS.length)));
  return range(rows).map((row) =>
    heights
      .map((height) => BLOCKS[Math.min(BLOCKS.length, height - (rows - 1 - row) * BLOCKS.length) - 1] ?? ' ')
      .join(''),
  );
}
