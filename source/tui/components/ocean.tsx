import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Cell, cellAt, columnName, columnOf, isOneRow, rowOf } from '../../engine/cell';
import { range } from '../../engine/numbers';
import type { Action } from '../../session/reducer';
import { usePointer } from '../context';
import type { PointerHandlers } from '../landmarks';
import { blank, type Line, type Span, span } from '../layout/line';
import { cellInViewport, leadRows, rowLabelWidth, type Size, scrollingStep, type Viewport } from '../layout/viewport';
import type { Tile } from '../tiles';
import { Frame } from './frame';
import { Rows } from './rows';

type Props = {
  readonly viewport: Viewport;
  readonly title: Line;
  readonly footer: Line;
  readonly tiles: readonly Tile[];
  /** Its row and column labels are highlighted. */
  readonly cursor?: Cell;
  readonly takesMouse?: boolean;
};

/** Ends the text in the middle of the cell, so that a mark stands under the last digit of its label. */
function placed(text: string, width: number): string {
  return text.padStart(Math.floor(width / 2) + 1).padEnd(width);
}

/** Where brackets leave no room for a percentage, the cell's own mark stands between them. */
function tileText({ text, mark, brackets }: Tile, width: number): string {
  if (!brackets) return placed(text, width);
  if (width < 3) return `›${mark}`;
  const opened = brackets[0] + (width > 3 ? text : mark);
  return (opened.padStart(Math.floor(width / 2) + 1) + brackets[1]).padEnd(width);
}

function labelLine({ sea, cell, first, visible, inset }: Viewport, cursor: Cell | undefined): Line {
  const labels = range(visible.columns).map((offset): Span => {
    const column = first.columns + offset;
    const isAimed = cursor !== undefined && columnOf(sea, cursor) === column;
    return span(placed(columnName(sea, column), cell.columns), isAimed ? 'cursor' : 'muted');
  });
  return [blank(inset.columns - 1), ...labels];
}

function cellLines(viewport: Viewport, tiles: readonly Tile[], row: number, cursor: Cell | undefined): Line[] {
  const { sea, cell, first, visible, inset } = viewport;
  const shown = range(visible.columns).map((offset) => tiles[cellAt(sea, row, first.columns + offset)]);
  const isAimed = cursor !== undefined && rowOf(sea, cursor) === row;
  const label = isOneRow(sea) ? blank(1) : span(`${String(row + 1).padStart(2)} `, isAimed ? 'cursor' : 'muted');
  const marks = [
    blank(inset.columns - 1 - rowLabelWidth(sea)),
    label,
    ...shown.map((tile) => span(tileText(tile, cell.columns), tile.style)),
  ];
  if (cell.rows === 1) return [marks];
  if (cell.rows === 2) return [marks, waterLine(viewport)];
  const surround = [blank(inset.columns - 1), ...shown.map((tile) => blank(cell.columns, tile.style))];
  return [surround, marks, surround];
}

function waterLine({ cell, visible, inset }: Viewport): Line {
  return [blank(inset.columns - 1), blank(cell.columns * visible.columns, 'water')];
}

/** A sea scrolls with its cursor, which the wheel leaves alone where all of the sea shows. */
function mouseOn(viewport: Viewport, cursor: Cell): PointerHandlers {
  return {
    click(point: Size): Action | undefined {
      const cell = cellInViewport(viewport, point);
      return cell === undefined ? undefined : { type: 'press', key: 'click', cell };
    },
    wheel(direction: number): Action | undefined {
      const step = scrollingStep(viewport, cursor, direction);
      return step && { type: 'press', key: 'wheel', step };
    },
  };
}

export function Ocean({ viewport, title, footer, tiles, cursor, takesMouse }: Props): ReactElement {
  const { sea, first, visible } = viewport;
  const lines = [
    labelLine(viewport, cursor),
    ...range(leadRows(viewport.cell)).map(() => waterLine(viewport)),
    ...range(visible.rows).flatMap((offset) => cellLines(viewport, tiles, first.rows + offset, cursor)),
  ];
  const more = {
    up: first.rows > 0,
    down: first.rows + visible.rows < sea.height,
    left: first.columns > 0,
    right: first.columns + visible.columns < sea.width,
  };
  const box = usePointer(takesMouse ? mouseOn(viewport, cursor ?? 0) : undefined);
  return (
    <Box ref={box}>
      <Frame size={viewport.frame} title={title} footer={footer} more={more} padding={0}>
        <Rows lines={lines} />
      </Frame>
    </Box>
  );
}
