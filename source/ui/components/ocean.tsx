import { Box } from 'ink';
import type { ReactElement } from 'react';
import { range } from '../../common/numbers';
import type { InputAction, MouseKey } from '../../controls/keys';
import { type Cell, columnName, columnOf, isOneRow, rowOf, transposedCell, transposedSea } from '../../engine/cell';
import { blank, clickable, type Line, type Span, span } from '../layout/line';
import { cellInViewport, partsOf, type Size, scrollingStep, type Viewport } from '../layout/viewport';
import { MARGIN, markRow, seaLines } from '../sea/canvas';
import type { Tile } from '../sea/tiles';
import type { Style } from '../theme/theme';
import { usePointer, useView } from './context';
import type { PointerHandlers } from './drawn-frame';
import { OnBorder, TitledBox } from './frame';
import { Rows } from './rows';

export type NamedArray = { readonly name: string; readonly values?: readonly number[] };

type Props = {
  readonly viewport: Viewport;
  readonly title: Line;
  readonly footer?: Line;
  readonly tiles: readonly Tile[];
  /** The cursor's row and column labels are highlighted. */
  readonly cursor?: Cell;
  readonly takesMouse?: boolean;
  /** The numbers beside the rows, and then those under the columns. */
  readonly counts?: readonly Span[];
  /** For a one-row sea: the arrays under its cells. One without values keeps its row. */
  readonly arrays?: readonly NamedArray[];
  /** For the sea that is not in play. */
  readonly isDim?: boolean;
};

/** Ends the label in the middle of the cell, so that a mark stands under its last digit. */
function columnLabels({ sea, cell, first, visible, inset }: Viewport, cursor: Cell | undefined): Line {
  const labels = range(visible.columns).flatMap((offset): Line => {
    const column = first.columns + offset;
    const name = sea.isTransposed ? String(column + 1) : columnName(sea, column);
    const middle = Math.floor(cell.columns / 2);
    const isAimed = cursor !== undefined && columnOf(sea, cursor) === column;
    return [
      blank(middle + 1 - name.length, 'muted'),
      span(name, isAimed ? 'cursor' : 'muted'),
      blank(cell.columns - middle - 1, 'muted'),
    ];
  });
  return [blank(inset.columns - 1), ...labels];
}

function withRowLabels(viewport: Viewport, lines: readonly Line[], cursor: Cell | undefined): Line[] {
  const { sea, first, visible, inset } = viewport;
  const labelled = lines.map((line): Line => [blank(inset.columns - 1 - MARGIN), ...line]);
  for (const offset of isOneRow(sea) ? [] : range(visible.rows)) {
    const row = first.rows + offset;
    const at = markRow(viewport, offset);
    const name = span(
      sea.isTransposed ? columnName(sea, row) : String(row + 1),
      cursor !== undefined && rowOf(sea, cursor) === row ? 'cursor' : 'muted',
    );
    labelled[at] = [blank(inset.columns - 2 - name.text.length), name, ...lines[at]];
  }
  return labelled;
}

function withRowCounts(viewport: Viewport, lines: readonly Line[], counts: readonly Span[]): Line[] {
  const counted = [...lines];
  for (const offset of range(viewport.visible.rows)) {
    const count = counts[viewport.first.rows + offset];
    const at = markRow(viewport, offset);
    counted[at] = [...lines[at], ...clickable([blank(Number(count.text.length < 3)), count], count.action)];
  }
  return counted;
}

function columnCounts({ sea, cell, first, visible }: Viewport, counts: readonly Span[]): Line {
  return range(visible.columns).flatMap((offset) => {
    const count = counts[sea.height + first.columns + offset];
    const before = (cell.columns >> 1) + 1 - count.text.replace(/[^\d?]/, '').length;
    return clickable([blank(before), count, blank(cell.columns - before - count.text.length)], count.action);
  });
}

function arrayRow({ cell, first, visible, inset }: Viewport, { name, values }: NamedArray): Line {
  if (!values) return [];
  const shown = values.slice(first.columns, first.columns + visible.columns).map((value) => {
    const text = String(value)
      .padStart((cell.columns >> 1) + 1)
      .padEnd(cell.columns);
    return span(text, value === 1 ? 'strong' : value === 0 ? 'muted' : 'plain');
  });
  return [span(name.padStart(inset.columns - 1), 'accent'), ...shown];
}

function dimLine(line: Line): Line {
  return line.map(({ text, style }) => span(text, style.replace(/\bwater(Tint)?\b/g, 'dimWater') as Style));
}

/** A sea scrolls with its cursor. */
function scrollAction(viewport: Viewport, cursor: Cell, axis: keyof Size, direction: number): InputAction | undefined {
  const step = scrollingStep(viewport, cursor, axis, direction);
  return step && { type: 'press', key: 'wheel', step };
}

function mouseOn(viewport: Viewport, cursor: Cell): PointerHandlers {
  const cellAt = (point: Size): Cell | undefined => {
    const cell = cellInViewport(viewport, point);
    return cell !== undefined && viewport.sea.isTransposed ? transposedCell(viewport.sea, cell) : cell;
  };
  return {
    mouse(key: MouseKey, point: Size): InputAction | undefined {
      const cell = cellAt(point);
      return cell === undefined ? undefined : { type: 'press', key, cell };
    },
    cellAt,
    wheel: (direction) =>
      scrollAction(viewport, cursor, viewport.visible.rows < viewport.grid.height ? 'rows' : 'columns', direction),
  };
}

export function Ocean({
  viewport,
  title,
  footer,
  tiles,
  cursor,
  takesMouse,
  counts,
  arrays = [],
  isDim,
}: Props): ReactElement {
  const { look, hovered: pointed } = useView();
  const { sea: drawn } = viewport;
  const hovered = pointed !== undefined && drawn.isTransposed ? transposedCell(transposedSea(drawn), pointed) : pointed;
  const lit = tiles.map((tile, cell): Tile => (takesMouse && cell === hovered ? { ...tile, style: 'hovered' } : tile));
  const lines = partsOf(viewport).flatMap((part) => {
    const sea = seaLines(part, lit, look);
    const labelled = withRowLabels(part, isDim ? sea.map(dimLine) : sea, cursor);
    return [
      columnLabels(part, cursor),
      ...(counts ? withRowCounts(part, labelled, counts) : labelled),
      ...(part.sea.hasArrays ? arrays.map((array) => arrayRow(part, array)) : []),
    ];
  });
  const box = usePointer(takesMouse ? mouseOn(viewport, cursor ?? 0) : undefined);
  const way = (axis: keyof Size, direction: number): InputAction | boolean => {
    const action = scrollAction(viewport, cursor ?? 0, axis, direction);
    return takesMouse ? (action ?? false) : action !== undefined;
  };
  const more = { up: way('rows', -1), down: way('rows', 1), left: way('columns', -1), right: way('columns', 1) };
  const countsRow =
    counts && viewport.hasCountsRow ? [[blank(viewport.inset.columns - 1), ...columnCounts(viewport, counts)]] : [];
  return (
    <Box ref={box}>
      <TitledBox
        size={viewport.frame}
        title={title}
        footer={counts && !viewport.hasCountsRow ? [] : footer}
        more={more}
        padding={0}
      >
        <Rows lines={[...lines, ...countsRow]} />
      </TitledBox>
      {counts && !viewport.hasCountsRow && (
        <OnBorder column={viewport.inset.columns} row={viewport.frame.rows - 1} line={columnCounts(viewport, counts)} />
      )}
    </Box>
  );
}
