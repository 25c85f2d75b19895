import { clamp, range } from '../common/numbers';

const BLOCKS = '▁▂▃▄▅▆▇█';

/** One block a value, from 0 to 1. */
export function sparkline(values: readonly number[]): string {
  return values.map((value) => BLOCKS[clamp(Math.round(value * (BLOCKS.length - 1)), 0, BLOCKS.length - 1)]).join('');
}

export function barOf(share: number, width: number): string {
  return '█'.repeat(Math.ceil(share * width));
}

/** The column that stands for this value or, where several do, the middle one. */
export function columnFor(index: number, values: number, columns: number): number {
  const last = Math.ceil(((index + 1) * columns) / values) - 1;
  return (Math.min(last, Math.ceil((index * columns) / values)) + last) >> 1;
}

/** For each column, the index of the highest of the values that it stands for. A value may stand in several. */
export function peaksOf(values: ArrayLike<number>, columns: number): number[] {
  const startOf = (column: number): number => Math.floor((column * values.length) / columns);
  return range(columns).map((column) => {
    let peak = startOf(column);
    for (let index = peak + 1; index < startOf(column + 1); index++) if (values[index] > values[peak]) peak = index;
    return peak;
  });
}

export function stretch(values: ArrayLike<number>, columns: number): number[] {
  return peaksOf(values, columns).map((index) => values[index]);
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
