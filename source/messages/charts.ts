import { clamp, inChunks, sum } from '../engine/numbers';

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
