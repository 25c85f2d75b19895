import { clamp } from '../../common/numbers';
import { type Cell, isOneRow } from '../../engine/cell';
import { wrap } from './line';
import {
  CELL_SIZES,
  type DrawnSea,
  fullFrame,
  type Size,
  SMALL_CELL,
  TINY_CELL,
  type Viewport,
  viewportOf,
} from './viewport';

export const LEAST_SIZE: Size = { columns: 40, rows: 18 };

const USUAL: Size = { columns: 78, rows: 24 };
/** The header, two rows of messages, the command bar and the key bar. */
const LEAST_CHROME_ROWS = 5;
/** What the usual window spends on those, the headline, the gaps and the bar's border. */
const USUAL_CHROME_ROWS = 11;
const LEAST_OWN_COLUMNS = 26;
const PAGE_ROWS = 36;
const FLEET_COLUMNS = 22;
const PANEL_COLUMNS = 41;
const LEAST_PANEL_ROWS = 4;
const MOST_PANEL_ROWS = 10;

/** What a screen has to make room for. */
export type Subject = {
  readonly sea: DrawnSea;
  readonly focus: Cell;
  /** In a duel: the last shot at the player's own ocean. */
  readonly ownFocus?: Cell;
  readonly headline: readonly string[];
};

export type ChromePlan = {
  readonly origin: Size;
  readonly width: number;
  /** The rows between the header and the command bar. */
  readonly middleRows: number;
  readonly boxedBar: boolean;
};

/** How a screen with a sea spends its room. Ink then puts the parts in their places. */
export type SeaPlan = ChromePlan & {
  readonly gaps: number;
  readonly headlineRows: number;
  readonly bodyRows: number;
  readonly messageRows: number;
  /** From the left of the content to the ocean's frame. */
  readonly indent: number;
  readonly ocean: Viewport;
  /** What stands beside or below the ocean: the player's own ocean, or panels. */
  readonly side?: Size & { readonly below: boolean };
  readonly own?: Viewport;
};

export function isTooSmall(window: Size): boolean {
  return window.columns < LEAST_SIZE.columns || window.rows < LEAST_SIZE.rows;
}

function cellSizeFor({ sea, ownFocus }: Subject, room: Size): Size {
  const fits = (cell: Size): boolean => {
    const { columns, rows } = fullFrame(sea, cell);
    if (isOneRow(sea)) return columns <= room.columns && rows + MOST_PANEL_ROWS <= room.rows;
    return rows <= room.rows && columns + 1 + (ownFocus === undefined ? PANEL_COLUMNS : columns) <= room.columns;
  };
  // A count is read along its line, so such a sea stays small enough to take in at once.
  return CELL_SIZES.slice(sea.hasCounts ? -2 : 0).find(fits) ?? SMALL_CELL;
}

/** As room runs out, the player's own ocean shrinks, then scrolls, and then is left out. */
function ownOcean(
  { sea, ownFocus }: Subject,
  ocean: Viewport,
  room: Size,
  before: Viewport | undefined,
): Viewport | undefined {
  if (ownFocus === undefined) return undefined;
  const fits = (cell: Size): boolean => isOneRow(sea) || fullFrame(sea, cell).columns <= room.columns;
  const cell = fits(ocean.cell) ? ocean.cell : room.columns >= LEAST_OWN_COLUMNS ? TINY_CELL : undefined;
  return cell && viewportOf(sea, cell, room, ownFocus, before);
}

/** Plans the window. `before` lets a large sea scroll on from where it was. */
export function planSea(subject: Subject, window: Size, before: { ocean?: Viewport; own?: Viewport }): SeaPlan {
  const { sea } = subject;
  const room = { columns: window.columns - 2, rows: window.rows - LEAST_CHROME_ROWS };
  const cell = cellSizeFor(subject, { ...room, rows: window.rows - USUAL_CHROME_ROWS });
  const ocean = viewportOf(sea, cell, room, subject.focus, before.ocean);
  const below = isOneRow(sea);
  const beside = room.columns - ocean.frame.columns - 1;
  const own = ownOcean(subject, ocean, below ? room : { ...room, columns: beside }, before.own);
  const panelColumns = Math.min(beside, PANEL_COLUMNS);
  const sideColumns = below ? 0 : (own?.frame.columns ?? (panelColumns >= FLEET_COLUMNS ? panelColumns : 0));
  const bodyColumns = ocean.frame.columns + (sideColumns > 0 ? sideColumns + 1 : 0);
  const width = Math.min(room.columns, Math.max(USUAL.columns, bodyColumns));

  // The rows that the ocean leaves go to the rest, most needed first.
  let spare = room.rows - ocean.frame.rows;
  const take = (rows: number): number => {
    const granted = rows <= spare ? rows : 0;
    spare -= granted;
    return granted;
  };
  const leastBelow = below ? take(own?.frame.rows ?? LEAST_PANEL_ROWS) : 0;
  const headlineRows = take(subject.headline.flatMap((text) => wrap(text, width)).length);
  const messageRows = 2 + take(1);
  const boxedBar = take(2) > 0;
  const gaps = take(1) + take(1);
  const shortOfUsual = USUAL.rows - (window.rows - spare);
  const filler = take(clamp(Math.max(shortOfUsual, below && !own ? MOST_PANEL_ROWS - leastBelow : 0), 0, spare));
  const bodyRows = ocean.frame.rows + leastBelow + filler;

  const sideBelow = { below, columns: ocean.frame.columns, rows: leastBelow + filler };
  return {
    origin: { columns: Math.floor((window.columns - width) / 2), rows: Math.floor(spare / 2) },
    width,
    middleRows: gaps + headlineRows + bodyRows + messageRows,
    gaps,
    headlineRows,
    bodyRows,
    messageRows,
    boxedBar,
    indent: Math.floor((width - bodyColumns) / 2),
    ocean,
    side: below ? sideBelow : sideColumns > 0 ? { below, columns: sideColumns, rows: bodyRows } : undefined,
    own,
  };
}

/** Plans the window for a screen without a sea. */
export function planPage(window: Size, height: 'usual' | 'tall'): ChromePlan {
  const width = Math.min(window.columns - 2, USUAL.columns);
  const rows = Math.min(window.rows, height === 'tall' ? PAGE_ROWS : USUAL.rows);
  const boxedBar = rows >= USUAL.rows - 2;
  const origin = { columns: Math.floor((window.columns - width) / 2), rows: Math.floor((window.rows - rows) / 2) };
  return { origin, width, boxedBar, middleRows: rows - (boxedBar ? 5 : 3) };
}
