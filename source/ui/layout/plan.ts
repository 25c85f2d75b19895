import { clamp, sum } from '../../common/numbers';
import { type Cell, isOneRow } from '../../engine/cell';
import { PRESETS } from '../../engine/rules';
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
const LOG_COLUMNS = 30;
const LEAST_LOG_ROWS = 6;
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
  /** Two people share the screen, so neither sea is made smaller for the log. */
  readonly isShared?: boolean;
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
  /** In place of `own`: the same with no frame, where only that fits. */
  readonly ownSketch?: Viewport;
  /** A duel's log, in a column of its own or under the player's own ocean. */
  readonly log?: Size & { readonly isUnder: boolean };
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
  const fitting = CELL_SIZES.slice(sea.hasCounts ? -2 : 0).filter(fits);
  const leavesLog = (cell: Size): boolean =>
    cell !== SMALL_CELL && 2 * (fullFrame(sea, cell).columns + 1) + LOG_COLUMNS <= room.columns;
  return (ownFocus === undefined ? undefined : fitting.find(leavesLog)) ?? fitting.at(0) ?? SMALL_CELL;
}

/** The player's own ocean shrinks to make room for the log. As room runs out, it shrinks further, then scrolls, and then is left out. */
function ownOcean(
  { sea, ownFocus, isShared }: Subject,
  ocean: Viewport,
  room: Size,
  before: Viewport | undefined,
): Viewport | undefined {
  if (ownFocus === undefined) return undefined;
  const fits = (cell: Size): boolean => isOneRow(sea) || fullFrame(sea, cell).columns <= room.columns;
  const hasLogBeside = fullFrame(sea, ocean.cell).columns + 1 + LOG_COLUMNS <= room.columns;
  const hasLogUnder = fullFrame(sea, SMALL_CELL).rows + LEAST_LOG_ROWS <= ocean.frame.rows;
  const wanted = hasLogUnder && !hasLogBeside && !isShared && !isOneRow(sea) ? SMALL_CELL : ocean.cell;
  const cell = fits(wanted) ? wanted : room.columns >= LEAST_OWN_COLUMNS ? TINY_CELL : undefined;
  return cell && viewportOf(sea, cell, room, ownFocus, before);
}

function sketchViewport({ sea, ownFocus }: Subject, room: Size): Viewport | undefined {
  const fits = ownFocus !== undefined && sea.width * TINY_CELL.columns < room.columns && sea.height + 3 <= room.rows;
  return fits ? viewportOf(sea, TINY_CELL, fullFrame(sea, TINY_CELL), 0, undefined) : undefined;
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
  const ownColumns = below ? 0 : (own?.frame.columns ?? 0);
  const isLogUnder = own !== undefined && !below && own.frame.rows + LEAST_LOG_ROWS <= ocean.frame.rows;
  const logRoom = beside - ownColumns - Number(!below);
  const logColumns = own && !isLogUnder && logRoom >= LOG_COLUMNS ? Math.min(logRoom, PANEL_COLUMNS) : 0;
  const ownSketch = own ? undefined : sketchViewport(subject, { columns: beside, rows: ocean.frame.rows });
  const panel = ownSketch || panelColumns >= FLEET_COLUMNS ? panelColumns : 0;
  const sideColumns = below ? 0 : own && !isLogUnder ? ownColumns : Math.max(ownColumns, panel);
  const bodyColumns = sum([ocean.frame.columns, sideColumns, logColumns].map((columns) => columns && columns + 1)) - 1;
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
    ownSketch,
    log: isLogUnder
      ? { isUnder: true, columns: sideColumns, rows: bodyRows - own.frame.rows }
      : logColumns > 0
        ? { isUnder: false, columns: logColumns, rows: bodyRows }
        : undefined,
  };
}

/** The frame of the last screen with a sea, and the window that it was planned for. */
export type LastFrame = { readonly window: Size; readonly plan: ChromePlan };

/** A screen without a sea keeps the frame of the last one that had one, or else takes that of the usual sea. */
export function planPage(window: Size, last: LastFrame | undefined): ChromePlan {
  if (last?.window.columns === window.columns && last.window.rows === window.rows) return last.plan;
  return planSea({ sea: PRESETS.pacific, focus: 0, headline: [''] }, window, {});
}
