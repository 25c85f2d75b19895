import type { Cell } from '../../engine/cell';
import { type DrawnSea, fullFrame, type Size, SMALL_CELL, TINY_CELL, type Viewport, viewportOf } from './viewport';

const LEAST_OWN_COLUMNS = 26;
const LEAST_LOG_ROWS = 6;
const LEAST_PANEL_COLUMNS = 22;
export const LOG_COLUMNS = 30;
export const PANEL_COLUMNS = 41;
/** Beside large cells, panels grow to this width. */
const WIDE_PANEL_COLUMNS = 61;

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

/** What stands beside the ocean, and how wide. A width of 0 leaves that part out. */
export type Beside = {
  readonly own?: Viewport;
  /** In place of `own`: the same with no frame, where only that fits. */
  readonly ownSketch?: Viewport;
  /** For the player's own ocean, or panels. */
  readonly sideColumns: number;
  /** A duel's log has a column of its own, unless it stands under the player's own ocean. */
  readonly logColumns: number;
  readonly isLogUnder?: boolean;
};

function panelColumns({ sea, cell }: Viewport, room: number): number {
  return Math.min(room, cell === SMALL_CELL || sea.hasCounts ? PANEL_COLUMNS : WIDE_PANEL_COLUMNS);
}

export function logColumnsIn(room: number): number {
  return room >= LOG_COLUMNS ? Math.min(room, PANEL_COLUMNS) : 0;
}

/** The player's own ocean shrinks to make room for the log. As room runs out, it shrinks further, and then is left out. */
function ownCell({ sea, isShared }: Subject, ocean: Viewport, room: number): Size | undefined {
  const hasLogBeside = fullFrame(sea, ocean.cell).columns + 1 + LOG_COLUMNS <= room;
  const hasLogUnder = fullFrame(sea, SMALL_CELL).rows + LEAST_LOG_ROWS <= ocean.frame.rows;
  const wanted = hasLogUnder && !hasLogBeside && !isShared ? SMALL_CELL : ocean.cell;
  if (fullFrame(sea, wanted).columns <= room) return wanted;
  return room >= LEAST_OWN_COLUMNS ? TINY_CELL : undefined;
}

function sketchViewport({ sea, ownFocus }: Subject, room: Size): Viewport | undefined {
  const fits = ownFocus !== undefined && sea.width * TINY_CELL.columns < room.columns && sea.height + 3 <= room.rows;
  return fits ? viewportOf(sea, TINY_CELL, fullFrame(sea, TINY_CELL), 0, undefined) : undefined;
}

/** Shares out the room to the right of the ocean. `before` lets the player's own sea scroll on from where it was. */
export function planBeside(subject: Subject, ocean: Viewport, room: Size, before: Viewport | undefined): Beside {
  const { sea, ownFocus } = subject;
  const panel = panelColumns(ocean, room.columns);
  const cell = ownCell(subject, ocean, room.columns);
  if (ownFocus === undefined || !cell) {
    const ownSketch = sketchViewport(subject, { ...room, rows: ocean.frame.rows });
    return { ownSketch, sideColumns: ownSketch || panel >= LEAST_PANEL_COLUMNS ? panel : 0, logColumns: 0 };
  }
  const own = viewportOf(sea, cell, room, ownFocus, before);
  const { columns, rows } = own.frame;
  return rows + LEAST_LOG_ROWS <= ocean.frame.rows
    ? { own, sideColumns: Math.max(columns, Math.min(panel, PANEL_COLUMNS)), logColumns: 0, isLogUnder: true }
    : { own, sideColumns: columns, logColumns: logColumnsIn(room.columns - columns - 1) };
}
