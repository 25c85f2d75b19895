// `planSea` shares a window out among an ocean, what stands beside or below it, a headline and messages.
// For Pacific at 80x24 it gives the ocean 36x13 and a panel 41x13, under one row of headline and over three of messages.
import { sum } from '../../common/numbers';
import { isOneRow } from '../../engine/cell';
import { type Beside, LOG_COLUMNS, logColumnsIn, PANEL_COLUMNS, planBeside, type Subject } from './beside';
import { type ChromePlan, planChrome } from './chrome';
import { wrap } from './line';
import { CELL_SIZES, fullFrame, type Size, SMALL_CELL, type Viewport, viewportOf } from './viewport';

/** What an 80x24 window has between its header and its command bar. A small sea is given as much. */
const USUAL: Size = { columns: 78, rows: 19 };
/** What that window spends there on the headline, the gaps and the messages. */
const USUAL_TEXT_ROWS = 6;
const MESSAGE_ROWS = 2;
/** For a panel under a one-row sea. */
const BELOW_ROWS = { least: 4, card: 9, most: 10 } as const;

type RowPlan = {
  /** From the header to the content. */
  readonly top: number;
  readonly gaps: number;
  readonly headlineRows: number;
  readonly bodyRows: number;
  readonly messageRows: number;
};

/** How a screen with a sea spends its room. Ink then puts the parts in their places. */
export type SeaPlan = ChromePlan &
  RowPlan &
  Pick<Beside, 'own' | 'ownSketch'> & {
    /** The content stands in the middle of the frame. */
    readonly contentWidth: number;
    /** From the left of the content to the ocean's frame. */
    readonly indent: number;
    readonly ocean: Viewport;
    /** What stands beside or below the ocean: the player's own ocean, or panels. */
    readonly side?: Size;
    /** A duel's log, in a column of its own or under the player's own ocean. */
    readonly log?: Size & { readonly isUnder: boolean };
  };

/** Where each sea was last scrolled to. */
type Scrolled = { readonly ocean?: Viewport; readonly own?: Viewport };

function cellSizeFor({ sea, ownFocus }: Subject, room: Size): Size {
  const fits = (cell: Size): boolean => {
    const { columns, rows } = fullFrame(sea, cell);
    if (isOneRow(sea)) return columns <= room.columns && rows + BELOW_ROWS.most <= room.rows;
    return rows <= room.rows && columns + 1 + (ownFocus === undefined ? PANEL_COLUMNS : columns) <= room.columns;
  };
  // A count is read along its line, so such a sea stays small enough to take in at once.
  const fitting = CELL_SIZES.slice(sea.hasCounts ? -2 : 0).filter(fits);
  const leavesLog = (cell: Size): boolean =>
    cell !== SMALL_CELL && 2 * (fullFrame(sea, cell).columns + 1) + LOG_COLUMNS <= room.columns;
  return (ownFocus === undefined ? undefined : fitting.find(leavesLog)) ?? fitting.at(0) ?? SMALL_CELL;
}

/** The messages give up a row where that lets the whole sea show. */
function oceanViewport(subject: Subject, { width, middleRows }: ChromePlan, before: Viewport | undefined): Viewport {
  const cell = cellSizeFor(subject, { columns: width, rows: middleRows - USUAL_TEXT_ROWS });
  const withMessages = (rows: number): Viewport =>
    viewportOf(subject.sea, cell, { columns: width, rows: middleRows - rows }, subject.focus, before);
  const isWhole = ({ visible, grid }: Viewport): boolean => visible.rows === grid.height;
  const usual = withMessages(MESSAGE_ROWS);
  if (isWhole(usual)) return usual;
  const taller = withMessages(1);
  return isWhole(taller) ? taller : usual;
}

/** Under a one-row sea, the player's own has the same cells, and shows only where it fits whole. */
function planBelow({ sea, ownFocus }: Subject, ocean: Viewport, room: Size): Beside {
  const fits = ownFocus !== undefined && ocean.frame.rows <= room.rows;
  const own = fits ? viewportOf(sea, ocean.cell, ocean.frame, ownFocus, undefined) : undefined;
  return { own, sideColumns: 0, logColumns: own ? logColumnsIn(room.columns) : 0 };
}

/** The rows that the ocean leaves go to the rest, most needed first. */
function planRows(middleRows: number, ocean: Viewport, own: Viewport | undefined, headlineRows: number): RowPlan {
  const leastMessages = Math.min(MESSAGE_ROWS, middleRows - ocean.frame.rows);
  let spare = middleRows - ocean.frame.rows - leastMessages;
  const grant = (rows: number): number => {
    const granted = rows > 0 && rows <= spare ? rows : 0;
    spare -= granted;
    return granted;
  };
  const isBelow = isOneRow(ocean.sea);
  const leastBelow = isBelow ? grant(own?.frame.rows ?? BELOW_ROWS.least) : 0;
  const headline = grant(headlineRows);
  const below = leastBelow + (leastBelow > 0 ? grant(BELOW_ROWS.card - leastBelow) : 0);
  const messageRows = leastMessages + grant(1);
  const gaps = grant(1) + grant(1);
  const filler = grant(
    Math.min(spare, Math.max(USUAL.rows - middleRows + spare, isBelow ? BELOW_ROWS.most - below : 0)),
  );
  return { top: spare >> 1, gaps, headlineRows: headline, bodyRows: ocean.frame.rows + below + filler, messageRows };
}

function sideOf(ocean: Viewport, { sideColumns }: Beside, bodyRows: number): SeaPlan['side'] {
  if (!isOneRow(ocean.sea)) return sideColumns > 0 ? { columns: sideColumns, rows: bodyRows } : undefined;
  const rows = bodyRows - ocean.frame.rows;
  return rows >= BELOW_ROWS.least ? { columns: ocean.frame.columns, rows } : undefined;
}

function logOf({ own, sideColumns, logColumns, isLogUnder }: Beside, bodyRows: number): SeaPlan['log'] {
  if (own && isLogUnder) return { isUnder: true, columns: sideColumns, rows: bodyRows - own.frame.rows };
  return logColumns > 0 ? { isUnder: false, columns: logColumns, rows: bodyRows } : undefined;
}

export function planSea(subject: Subject, window: Size, before: Scrolled): SeaPlan {
  const chrome = planChrome(window);
  const ocean = oceanViewport(subject, chrome, before.ocean);
  const room = { columns: chrome.width - ocean.frame.columns - 1, rows: chrome.middleRows - MESSAGE_ROWS };
  const beside = isOneRow(subject.sea)
    ? planBelow(subject, ocean, { ...room, rows: room.rows - ocean.frame.rows })
    : planBeside(subject, ocean, room, before.own);
  const widths = [ocean.frame.columns, beside.sideColumns, beside.logColumns].filter((columns) => columns > 0);
  const bodyColumns = sum(widths) + widths.length - 1;
  const contentWidth = Math.min(chrome.width, Math.max(USUAL.columns, bodyColumns));
  const headlineRows = subject.headline.flatMap((text) => wrap(text, contentWidth)).length;
  const rows = planRows(chrome.middleRows, ocean, beside.own, headlineRows);
  return {
    ...chrome,
    ...rows,
    contentWidth,
    indent: (contentWidth - bodyColumns) >> 1,
    ocean,
    own: beside.own,
    ownSketch: beside.ownSketch,
    side: sideOf(ocean, beside, rows.bodyRows),
    log: logOf(beside, rows.bodyRows),
  };
}
