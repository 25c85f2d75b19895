import { clamp, range } from '../../common/numbers';
import { type Cell, cellAt, columnOf, isOneRow, rowOf, type Sea, type Step } from '../../engine/cell';

export type Size = { readonly columns: number; readonly rows: number };

export type DrawnSea = Sea & {
  /** Each row has a number to the right of its cells, and each column one under them. */
  readonly hasCounts?: boolean;
  /** The picture has the real sea's columns as its rows, and so its letters too. */
  readonly isTransposed?: boolean;
  /** A one-row sea has `Hit:` and `Sea:` under its cells. */
  readonly hasArrays?: boolean;
};

/** The part of a sea that a frame shows, and how large. */
export type Viewport = {
  readonly sea: DrawnSea;
  /** The sea as it is laid out. A single row that does not fit wraps into several. */
  readonly grid: Sea;
  readonly cell: Size;
  readonly frame: Size;
  /** In cells of the grid. */
  readonly first: Size;
  readonly visible: Size;
  /** From the frame's corner to the first cell. */
  readonly inset: Size;
  readonly hasCountsRow: boolean;
};

export const SMALL_CELL: Size = { columns: 3, rows: 1 };
export const TINY_CELL: Size = { columns: 2, rows: 1 };
export const CELL_SIZES: readonly Size[] = [
  { columns: 9, rows: 3 },
  { columns: 7, rows: 3 },
  { columns: 5, rows: 2 },
  SMALL_CELL,
];

/** Two borders and the column labels. */
const ROWS_ROUND_CELLS = 3;

const ARRAY_ROWS = 2;

function rowLabelWidth(sea: DrawnSea): number {
  return !isOneRow(sea) ? 3 : sea.hasArrays ? 5 : 1;
}

function columnsRoundCells(sea: DrawnSea): number {
  return rowLabelWidth(sea) + (sea.hasCounts ? 5 : 3);
}

/** A cell of two rows has its mark in the first, so a row of water goes above the cells to centre them. */
export function leadRows(cell: Size): number {
  return cell.rows === 2 ? 1 : 0;
}

/** Room for the title and the legend. A one-row sea has nothing beside it, and spans the usual window. */
function leastColumns(sea: Sea, cell: Size): number {
  if (isOneRow(sea)) return 78;
  return cell === TINY_CELL ? 26 : 36;
}

/** The frame that shows the whole sea. */
export function fullFrame(sea: DrawnSea, cell: Size): Size {
  return {
    columns: Math.max(sea.width * cell.columns + columnsRoundCells(sea), leastColumns(sea, cell)),
    rows:
      sea.height * cell.rows + leadRows(cell) + ROWS_ROUND_CELLS + (sea.hasCounts ? 1 : sea.hasArrays ? ARRAY_ROWS : 0),
  };
}

/** Scrolls only when the focus leaves the view, so that a click never moves the sea under the mouse. */
function follow(first: number, focus: number, visible: number, total: number): number {
  return clamp(clamp(first, focus - visible + 1, focus), 0, total - visible);
}

/** The rows of the screen that one row of the grid takes. Each part of a wrapped row has its own labels. */
function rowPitch(sea: DrawnSea, cell: Size): number {
  return isOneRow(sea) ? fullFrame(sea, cell).rows - 2 : cell.rows;
}

/** A single row wraps into equal parts. Where those do not all fit, the arrays go first, and then the parts scroll. */
function wrappedRow(sea: DrawnSea, cell: Size, room: Size, focus: Cell, before: Viewport | undefined): Viewport {
  const columns = Math.min(fullFrame(sea, cell).columns, room.columns);
  const spareColumns = columns - columnsRoundCells(sea);
  const height = Math.ceil(sea.width / Math.floor(spareColumns / cell.columns));
  const grid = { width: Math.ceil(sea.width / height), height };
  const rows = clamp(Math.floor((room.rows - 2) / rowPitch(sea, cell)), 1, height);
  if (rows < height && sea.hasArrays) return wrappedRow({ ...sea, hasArrays: false }, cell, room, focus, before);
  return {
    sea,
    grid,
    cell,
    frame: { columns, rows: 2 + rows * rowPitch(sea, cell) },
    first: { columns: 0, rows: follow(before?.first.rows ?? 0, rowOf(grid, focus), rows, height) },
    visible: { columns: grid.width, rows },
    inset: {
      columns: 1 + ((spareColumns - grid.width * cell.columns) >> 1) + rowLabelWidth(sea),
      rows: 2 + leadRows(cell),
    },
    hasCountsRow: false,
  };
}

/** Whether the sea is a single row that wraps. A puzzle's row does not, since its counts stand round it. */
export function wraps(sea: DrawnSea): boolean {
  return isOneRow(sea) && !sea.hasCounts;
}

export function viewportOf(sea: DrawnSea, cell: Size, room: Size, focus: Cell, before: Viewport | undefined): Viewport {
  if (wraps(sea)) return wrappedRow(sea, cell, room, focus, before);
  const full = fullFrame(sea, cell);
  const frame = { columns: Math.min(full.columns, room.columns), rows: Math.min(full.rows, room.rows) };
  // The counts move to the lower border where that lets the whole sea show.
  const hasCountsRow = sea.hasCounts === true && frame.rows !== full.rows - 1;
  const spareColumns = frame.columns - columnsRoundCells(sea);
  const visible = {
    columns: Math.min(sea.width, Math.floor(spareColumns / cell.columns)),
    rows: Math.min(sea.height, Math.floor((frame.rows - ROWS_ROUND_CELLS - Number(hasCountsRow)) / cell.rows)),
  };
  const margin = Math.floor((spareColumns - visible.columns * cell.columns) / 2);
  return {
    sea,
    grid: sea,
    cell,
    frame,
    visible,
    hasCountsRow,
    first: {
      columns: follow(before?.first.columns ?? 0, columnOf(sea, focus), visible.columns, sea.width),
      rows: follow(before?.first.rows ?? 0, rowOf(sea, focus), visible.rows, sea.height),
    },
    inset: { columns: 1 + margin + rowLabelWidth(sea), rows: 2 + leadRows(cell) },
  };
}

/** The cell at a point, which is counted from the frame's corner. */
export function cellInViewport({ sea, grid, cell, first, visible, inset }: Viewport, point: Size): Cell | undefined {
  const column = Math.floor((point.columns - inset.columns) / cell.columns);
  const row = Math.floor((point.rows - inset.rows) / rowPitch(sea, cell));
  const isOnCells = (point.rows - inset.rows) % rowPitch(sea, cell) < cell.rows;
  const found = cellAt(grid, first.rows + row, first.columns + column);
  const isInside = column >= 0 && column < visible.columns && row >= 0 && row < visible.rows;
  return isInside && isOnCells && found < sea.width * sea.height ? found : undefined;
}

/** The step of the focus that scrolls the view by one cell, where there is more to see that way. */
export function scrollingStep(
  { sea, grid, first, visible }: Viewport,
  focus: Cell,
  axis: keyof Size,
  direction: number,
): Step | undefined {
  const [from, total] = axis === 'rows' ? [rowOf(grid, focus), grid.height] : [columnOf(grid, focus), grid.width];
  const to = direction < 0 ? first[axis] - 1 : first[axis] + visible[axis];
  if (to < 0 || to >= total) return undefined;
  return wraps(sea) ? { rows: 0, columns: (to - from) * grid.width } : { rows: 0, columns: 0, [axis]: to - from };
}

/** Each visible part of a wrapped row, as a view of its own. Any other sea is one part. */
export function partsOf(viewport: Viewport): Viewport[] {
  const { sea, grid, first, visible } = viewport;
  if (!wraps(sea)) return [viewport];
  return range(visible.rows).map((offset) => {
    const columns = (first.rows + offset) * grid.width;
    return {
      ...viewport,
      first: { columns, rows: 0 },
      visible: { columns: Math.min(grid.width, sea.width - columns), rows: 1 },
    };
  });
}

/** The same view in a wider frame, with the sea in the middle. */
export function widened(viewport: Viewport, columns: number): Viewport {
  const { frame, inset } = viewport;
  return {
    ...viewport,
    frame: { ...frame, columns },
    inset: { ...inset, columns: inset.columns + ((columns - frame.columns) >> 1) },
  };
}
