import type { InputAction } from '../../../controls/keys';
import { type Cell, cellsOf, parityOf } from '../../../engine/cell';
import { type Span, span } from '../../../ui/layout/line';
import { type Tile, withAims } from '../../../ui/sea/tiles';
import type { StyleName } from '../../../ui/theme/palettes';
import { type Abilities, inCharset } from '../../../ui/theme/theme';
import { completeShips, shapeAt, shipCellsIn } from '../logic/position';
import { type Cells, isShipMark, linesThrough, PLAIN_WATER, type Puzzle, SHIP, UNKNOWN, WATER } from '../logic/puzzle';
import type { Conflict, PuzzleStep, Supposition } from '../logic/steps';

const SHAPE_GLYPHS: Readonly<Partial<Record<string, string>>> = {
  o: '●',
  '<': '◄',
  '>': '►',
  '^': '▲',
  v: '▼',
  '#': '■',
};
const GIVEN_WATER = '≈';
const BROKEN = '!';
const DONE = '✓';

/** A position as the screen draws it. */
export type DrawnPosition = {
  readonly puzzle: Puzzle;
  /** What is laid or given; that with the water that shows; and that with all the water that follows at a glance. */
  readonly cells: Cells;
  readonly shown: Cells;
  readonly evident: Cells;
  /** In a trial: what was laid when it began. */
  readonly beforeTrial?: Cells;
  /** The counts of its row and column are lit. */
  readonly cursor?: Cell;
};

export function shapeGlyph(shape: string, look: Abilities): string {
  return (!look.ascii && SHAPE_GLYPHS[shape]) || shape;
}

function glyphTile(mark: string, style: StyleName): Tile {
  return { mark, text: mark, style };
}

function waterTile({ puzzle, cells, shown, beforeTrial }: DrawnPosition, cell: Cell, look: Abilities): Tile {
  const isTinted = parityOf(puzzle, cell) === 1;
  if (shown[cell] === UNKNOWN) return glyphTile(UNKNOWN, isTinted ? 'gridTint' : 'grid');
  if (cells[cell] === UNKNOWN) return glyphTile(PLAIN_WATER, isTinted ? 'paleWaterTint' : 'paleWater');
  if (beforeTrial && beforeTrial[cell] !== WATER) return glyphTile(WATER, 'evidence');
  return glyphTile(puzzle.givens[cell] === WATER ? inCharset(look, GIVEN_WATER) : WATER, 'water');
}

/** One glyph a cell. A ship cell shows its shape once its neighbours have settled that, and a complete ship is one colour. */
export function puzzleTiles(position: DrawnPosition, look: Abilities): Tile[] {
  const { puzzle, cells, evident, beforeTrial } = position;
  const complete = new Set(completeShips(puzzle, evident).flat());
  return cellsOf(puzzle).map((cell) => {
    if (!isShipMark(cells[cell])) return waterTile(position, cell, look);
    const isGiven = puzzle.givens[cell] !== UNKNOWN;
    const style = complete.has(cell) ? 'banner' : isGiven ? 'darkShipMark' : 'shipMark';
    const shape = isGiven && cells[cell] !== SHIP ? cells[cell] : shapeAt(puzzle, evident, cell);
    return glyphTile(shapeGlyph(shape, look), beforeTrial && !isShipMark(beforeTrial[cell]) ? 'trialShip' : style);
  });
}

export function withBrokenCells(tiles: readonly Tile[], cells: readonly Cell[]): Tile[] {
  return tiles.map((tile, cell) => (cells.includes(cell) ? glyphTile(BROKEN, 'clash') : tile));
}

/** The cells that break a rule. A line that does is marked at its count. */
export function brokenCells(conflicts: readonly Conflict[]): Cell[] {
  return conflicts.flatMap((conflict) => ('cells' in conflict ? conflict.cells : []));
}

/** The cells that a step rests on are lit, and those that it settles stand in round brackets. */
export function withStep(tiles: readonly Tile[], basis: readonly Cell[], step: PuzzleStep): Tile[] {
  const lit = tiles.map((tile, cell): Tile => (basis.includes(cell) ? { ...tile, style: 'hovered' } : tile));
  return withAims(lit, [...step.ship, ...step.water]);
}

/** Each cell that a supposition settles has the number of its step, after its mark where both fit. */
export function withSupposition(tiles: readonly Tile[], supposition: Supposition): Tile[] {
  const drawn = [...tiles];
  for (const [index, { ship, water }] of [supposition, ...supposition.chain].entries()) {
    const numbered = (mark: string, style: StyleName): Tile => ({ mark, text: `${mark}${index + 1}`.slice(-2), style });
    for (const cell of ship) drawn[cell] = numbered(SHIP, 'trialShip');
    for (const cell of water) drawn[cell] = numbered(WATER, 'evidence');
  }
  const broken = brokenCells(supposition.end ? [supposition.end] : []);
  return drawn.map((tile, cell) => {
    if (!broken.includes(cell)) return tile;
    return tile === tiles[cell]
      ? glyphTile(BROKEN, 'clash')
      : { ...tile, text: BROKEN + tile.text.slice(1), style: 'clash' };
  });
}

/** A line that has its count is ticked. A click on a count fills the rest of its line. */
export function countSpans(
  { puzzle, cells, cursor }: DrawnPosition,
  conflicts: readonly Conflict[],
  look: Abilities,
): Span[] {
  return puzzle.counts.map((count, line) => {
    const click: InputAction = { type: 'press', key: 'click', item: line };
    if (conflicts.some((conflict) => 'line' in conflict && conflict.line === line))
      return span(`${count}${BROKEN}`, 'bad', click);
    const isDone = count === shipCellsIn(puzzle, cells, line);
    const isAimed = cursor !== undefined && linesThrough(puzzle, cursor).includes(line);
    const style = isAimed ? 'cursor' : isDone || count === null ? 'muted' : 'strong';
    return span(`${count ?? '?'}${isDone ? inCharset(look, DONE) : ''}`, style, click);
  });
}
