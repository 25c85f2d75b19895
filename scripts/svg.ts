import type { IBufferCell, Terminal } from '@xterm/headless';
import { range, sum } from '../source/common/numbers';

const CELL = { width: 9, height: 18 };
const MARGIN = 12;
const INK = '#dddddd';
const PAPER = '#16161a';
const NAMED: Readonly<Record<number, string>> = { 0: '#000000', 11: '#f5f543' };

/** Shapes as a terminal draws them, edge to edge, in eighths of a cell. A font would leave gaps. */
const SHAPES: Readonly<Record<string, string>> = {
  '▀': 'M0 0H8V4H0z',
  '▌': 'M0 0H4V8H0z',
  '▐': 'M4 0H8V8H4z',
  '▖': 'M0 4H4V8H0z',
  '▗': 'M4 4H8V8H4z',
  '▘': 'M0 0H4V4H0z',
  '▝': 'M4 0H8V4H4z',
  '◄': 'M0 4L8 0V8z',
  '◢': 'M0 8L8 0V8z',
  '◣': 'M0 0L8 8H0z',
  ...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((block, index) => [block, `M0 ${7 - index}H8V8H0z`])),
};

/** The colour that terminals agree on for an index from 16 to 255: a cube of six levels, then greys. */
export function indexedColour(index: number): string {
  const cube = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6).map((level) => level && 55 + 40 * level);
  const levels = index < 232 ? cube : cube.map(() => 8 + 10 * (index - 232));
  return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

function colourOf(isRgb: boolean, value: number): string | undefined {
  if (isRgb) return `#${value.toString(16).padStart(6, '0')}`;
  return value < 16 ? NAMED[value] : indexedColour(value);
}

type Run = { readonly key: string; readonly columns: number[] };

function runsOf(cells: readonly IBufferCell[], keyOf: (cell: IBufferCell) => string | undefined): Run[] {
  const runs: Run[] = [];
  for (const [column, cell] of cells.entries()) {
    const key = keyOf(cell);
    const last = runs.at(-1);
    if (key !== undefined && last?.key === key && last.columns.at(-1) === column - 1) last.columns.push(column);
    else if (key !== undefined) runs.push({ key, columns: [column] });
  }
  return runs;
}

function drawRow(cells: readonly IBufferCell[]): string {
  const inkOf = (cell: IBufferCell): string => `fill="${colourOf(cell.isFgRGB(), cell.getFgColor()) ?? INK}"`;
  const papers = runsOf(cells, (cell) => colourOf(cell.isBgRGB(), cell.getBgColor())).map(
    ({ key, columns }) =>
      `<rect x="${columns[0] * CELL.width}" width="${columns.length * CELL.width}" height="${CELL.height}" fill="${key}"/>`,
  );
  const shapes = cells.map((cell, column) => {
    const path = SHAPES[cell.getChars()];
    const place = `matrix(${CELL.width / 8} 0 0 ${CELL.height / 8} ${column * CELL.width} 0)`;
    return path ? `<path transform="${place}" d="${path}" ${inkOf(cell)}/>` : '';
  });
  // Some viewers place only the first letter of a text, so each word is its own.
  const styleOf = (cell: IBufferCell): string | undefined =>
    SHAPES[cell.getChars()] || cell.getChars().trim() === ''
      ? undefined
      : inkOf(cell) + (cell.isBold() ? ' font-weight="bold"' : '');
  const texts = runsOf(cells, styleOf).map(({ key, columns }) => {
    const text = columns
      .map((column) => cells[column].getChars())
      .join('')
      .replace(/[<>&]/g, (markup) => `&#${markup.charCodeAt(0)};`);
    return `<text x="${columns.map((column) => column * CELL.width).join(' ')}" y="14" ${key}>${text}</text>`;
  });
  return [...papers, ...shapes, ...texts].join('');
}

export type Still = { readonly rows: readonly string[]; milliseconds: number };

export function stillOf({ cols, rows, buffer }: Terminal, milliseconds: number = 0): Still {
  const cellsOf = (row: number): IBufferCell[] =>
    range(cols).flatMap((column) => buffer.active.getLine(row)?.getCell(column) ?? []);
  return { rows: range(rows).map((row) => drawRow(cellsOf(row))), milliseconds };
}

/** One picture, or a loop of several. Each distinct row is drawn once, and shown for the times that have it. */
export function svgOf(stills: readonly Still[], columns: number): string {
  const total = sum(stills.map((still) => still.milliseconds));
  const times = stills.map((_, index) =>
    (sum(stills.slice(0, index).map((still) => still.milliseconds)) / total).toFixed(4),
  );
  const groups = range(stills[0].rows.length).flatMap((row) =>
    [...new Set(stills.map((still) => still.rows[row]))].map((drawing) => {
      const states = stills.map((still) => (still.rows[row] === drawing ? 'visible' : 'hidden'));
      const changes = range(states.length).filter((index) => states[index] !== states[index - 1]);
      const steps = `values="${changes.map((index) => states[index]).join(';')}" keyTimes="${changes.map((index) => times[index]).join(';')}"`;
      const loop = `<animate attributeName="visibility" calcMode="discrete" dur="${total}ms" repeatCount="indefinite" ${steps}/>`;
      const place = `translate(${MARGIN} ${MARGIN + row * CELL.height})`;
      return `<g transform="${place}" visibility="${states.at(-1)}">${changes.length > 1 ? loop : ''}${drawing}</g>`;
    }),
  );
  const size = `width="${columns * CELL.width + 2 * MARGIN}" height="${stills[0].rows.length * CELL.height + 2 * MARGIN}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">`,
    `<rect ${size} rx="8" fill="${PAPER}"/>`,
    `<g shape-rendering="crispEdges">`,
    ...groups,
    '</g></svg>\n',
  ].join('\n');
}
