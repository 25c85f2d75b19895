import type { Size } from './viewport';

export const LEAST_SIZE: Size = { columns: 40, rows: 18 };
const LEAST_ROWS_FOR_BOXED_BAR = 22;

/** The frame round every screen: the header at the top, and the command bar and the key bar at the bottom. */
export type ChromePlan = {
  readonly width: number;
  /** The rows between the header and the command bar. */
  readonly middleRows: number;
  readonly boxedBar: boolean;
};

export function isTooSmall(window: Size): boolean {
  return window.columns < LEAST_SIZE.columns || window.rows < LEAST_SIZE.rows;
}

/** The frame depends on the window alone, so it keeps still from screen to screen. */
export function planChrome({ columns, rows }: Size): ChromePlan {
  const boxedBar = rows >= LEAST_ROWS_FOR_BOXED_BAR;
  return { width: columns - 2, middleRows: rows - (boxedBar ? 5 : 3), boxedBar };
}
