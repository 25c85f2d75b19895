import type { InputAction } from '../../../controls/keys';
import { type Cell, cellsOf } from '../../../engine/cell';
import { type Span, span } from '../../../ui/layout/line';
import type { Hull } from '../../../ui/sea/sprites';
import { type Tile, withAims } from '../../../ui/sea/tiles';
import type { StyleName } from '../../../ui/theme/palettes';
import { shapeAt, shipCellsIn, sideMarks } from '../logic/position';
import { type Cells, type Puzzle, SHIP, UNKNOWN, WATER } from '../logic/puzzle';
import type { Conflict, PuzzleStep } from '../logic/steps';

const HULLS: Readonly<Partial<Record<string, Hull>>> = {
  o: { part: 'boat', vertical: false },
  '<': { part: 'bow', vertical: false },
  '>': { part: 'stern', vertical: false },
  '^': { part: 'bow', vertical: true },
  v: { part: 'stern', vertical: true },
};

function plainTile(mark: string, style: StyleName): Tile {
  return { mark, text: mark, style };
}

/** A given cell is darker than the player's own. A ship cell gets its hull once its neighbours have settled its shape. */
function tileAt(puzzle: Puzzle, cells: Cells, cell: Cell): Tile {
  const isGiven = puzzle.givens[cell] !== UNKNOWN;
  if (cells[cell] === UNKNOWN) return plainTile(UNKNOWN, 'dimWater');
  if (cells[cell] === WATER) return plainTile(isGiven ? '=' : WATER, isGiven ? 'missMark' : 'water');
  const shape = shapeAt(puzzle, cells, cell);
  const sides = sideMarks(puzzle, cells, cell);
  const middle: Hull | undefined = sides.includes(SHIP)
    ? { part: 'middle', vertical: !sides.slice(0, 2).includes(SHIP) }
    : undefined;
  const hull = shape === '#' ? middle : HULLS[shape];
  const mark = isGiven && puzzle.givens[cell] !== SHIP ? puzzle.givens[cell] : SHIP;
  return { ...plainTile(mark, isGiven ? 'darkShipMark' : 'shipMark'), hull };
}

/** The cells that break a rule have "!" for a mark. A line that does is marked at its count. */
export function puzzleTiles(puzzle: Puzzle, cells: Cells, conflicts: readonly Conflict[]): Tile[] {
  const broken = new Set(conflicts.flatMap((conflict) => ('cells' in conflict ? conflict.cells : [])));
  return cellsOf(puzzle).map((cell) => (broken.has(cell) ? plainTile('!', 'clash') : tileAt(puzzle, cells, cell)));
}

/** The cells that a step rests on are lit, and those that it settles stand in round brackets. */
export function withHint(tiles: readonly Tile[], basis: readonly Cell[], step: PuzzleStep): Tile[] {
  const lit = tiles.map((tile, cell): Tile => (basis.includes(cell) ? { ...tile, style: 'hovered' } : tile));
  return withAims(lit, [...step.ship, ...step.water]);
}

/** A count fades once it is met. A click on it fills the rest of its line with water. */
export function countSpans(puzzle: Puzzle, cells: Cells, conflicts: readonly Conflict[]): Span[] {
  return puzzle.counts.map((count, line) => {
    const click: InputAction = { type: 'press', key: 'click', item: line };
    if (conflicts.some((conflict) => 'line' in conflict && conflict.line === line))
      return span(`${count}!`, 'bad', click);
    return span(
      String(count ?? '?'),
      count === null || count === shipCellsIn(puzzle, cells, line) ? 'muted' : 'strong',
      click,
    );
  });
}
