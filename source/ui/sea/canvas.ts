import { range } from '../../common/numbers';
import { type Cell, cellAt, parityOf } from '../../engine/cell';
import { type Line, mergeSpans, type Span } from '../layout/line';
import { leadRows, type Size, type Viewport } from '../layout/viewport';
import type { StyleName } from '../theme/palettes';
import type { Abilities } from '../theme/theme';
import { burningGlyphs, hullGlyphs } from './sprites';
import type { Tile } from './tiles';

/** One character of the sea. `halves` are the upper and lower backgrounds of a row that two cells share. */
type Spot = Span & {
  readonly background: StyleName;
  readonly halves?: readonly StyleName[];
  readonly isSprite?: boolean;
};

/** A blank column stands before the first cell. */
export const MARGIN = 1;
const WATER: Spot = { text: ' ', style: 'water', background: 'water' };

function spotOf(text: string, background: StyleName): Spot {
  return { text, style: background, background };
}

/** A ship that is being placed has the cursor's colour already. */
function cursorStyle({ brackets, hull, style }: Tile): StyleName | undefined {
  if (hull && style === 'selected') return undefined;
  return brackets === '[]' ? 'cursor' : brackets === '{}' ? 'hovered' : undefined;
}

/** Draws the visible cells of a sea, a character at a time, so that a hull can reach into the rows between them. */
class Canvas {
  readonly spots: Spot[][];
  private readonly cell: Size;
  private readonly look: Abilities;
  /** What lies in the half rows above and below the cells. */
  private readonly surround: StyleName;

  constructor({ sea, cell, visible }: Viewport, look: Abilities) {
    this.surround = sea.hasCounts ? 'plain' : 'water';
    this.cell = cell;
    this.look = look;
    this.spots = range(visible.rows * cell.rows + leadRows(cell)).map(() => [
      spotOf(' ', 'plain'),
      ...new Array<Spot>(visible.columns * cell.columns).fill(WATER),
    ]);
  }

  /** Large cells of open water have a faint grid, and a hull lies on that. The cursor fills its cell. */
  backgroundOf(tile: Tile, parity: number): StyleName {
    const { hull, isBurning, style } = tile;
    const cursor = cursorStyle(tile);
    if (cursor) return cursor;
    if (this.cell.rows === 1 || this.surround === 'plain') return hull ? 'water' : style;
    return hull || isBurning || style === 'water' ? (parity === 0 ? 'water' : 'waterTint') : style;
  }

  fill(tile: Tile, background: StyleName, above: StyleName | undefined, left: number, row: number): void {
    const { columns, rows } = this.cell;
    const stripe = (at: number, spot: Spot): unknown => this.spots[at].fill(spot, left, left + columns);
    for (const at of rows === 3 ? [row - 1, row, row + 1] : [row]) stripe(at, spotOf(' ', background));
    if (rows === 2) {
      stripe(row - 1, this.between(above ?? this.surround, background));
      stripe(row + 1, this.between(background, this.surround));
    }
    if (!tile.hull) this.write(tile.text, left + Math.floor(columns / 2), row, (text) => spotOf(text, background));
  }

  sprite({ hull, isBurning, mark, style }: Tile, left: number, row: number): void {
    const { cell, look } = this;
    const glyphs = hull
      ? hullGlyphs(hull, cell.columns, mark, look)
      : isBurning
        ? burningGlyphs(cell.columns, mark, look)
        : [];
    for (const glyph of glyphs) {
      const line = this.spots[row + glyph.row];
      const under = line[left + glyph.column];
      const background = under.halves?.[glyph.row < 0 ? 0 : 1] ?? under.background;
      const edge: Spot = {
        text: glyph.text,
        style: `${style} over ${background}`,
        background,
        halves: [style, background],
      };
      line[left + glyph.column] = under.isSprite
        ? this.seam(under, style, hull !== undefined)
        : { isSprite: true, ...(glyph.isDeck ? spotOf(glyph.text, style) : edge) };
    }
  }

  /** Round two digits in a cell of three, the first bracket takes the free column of the cell before, or the margin. Where a bracket has that column, the mark replaces the digits. */
  brackets(tile: Tile, background: StyleName, left: number, row: number): void {
    const { brackets, mark, text, hull, isBurning } = tile;
    if (!brackets) return;
    const { columns, rows } = this.cell;
    const middle = left + Math.floor(columns / 2);
    const isOnSprite = (hull || isBurning) && (rows > 1 || !cursorStyle(tile));
    const draw = (text: string): Spot => spotOf(text, isOnSprite ? tile.style : background);
    const isColumnTaken = ')]}'.includes(this.spots[row][middle - text.length].text);
    if (columns < 3) this.write(`›${mark}`, middle, row, draw);
    else this.write(brackets[0] + (isColumnTaken ? mark : text) + brackets[1], middle + 1, row, draw);
  }

  /** Two hulls that meet in a shared row each keep their half of it, or else have a line between them. */
  private seam({ halves: [upper] = ['water'] }: Spot, lower: StyleName, isHull: boolean): Spot {
    const { depth, ascii } = this.look;
    return depth > 0 && !ascii && (upper !== lower || !isHull)
      ? this.between(upper, lower)
      : spotOf(ascii ? '~' : '━', lower);
  }

  private write(text: string, last: number, row: number, spotFor: (character: string) => Spot): void {
    for (const [index, character] of [...text].entries())
      this.spots[row][last - text.length + 1 + index] = spotFor(character);
  }

  /** A half block gives each of two cells its half of the row. */
  private between(upper: StyleName, lower: StyleName): Spot {
    if (upper === lower) return { halves: [upper, lower], ...spotOf(' ', upper) };
    const hasHalves = this.look.depth > 0 && !this.look.ascii;
    if (!hasHalves) return spotOf(' ', this.surround);
    // The terminal's own colour can only be a background.
    const [text, drawn, background] =
      upper === 'plain' ? (['▄', lower, upper] as const) : (['▀', upper, lower] as const);
    return { text, style: `${drawn} over ${background}`, background, halves: [upper, lower] };
  }
}

/** The row of the canvas in which a row of cells has its marks. */
export function markRow({ cell }: Viewport, offset: number): number {
  return offset * cell.rows + Number(cell.rows > 1);
}

export function seaLines(viewport: Viewport, tiles: readonly Tile[], look: Abilities): Line[] {
  const { sea, cell, first, visible } = viewport;
  const canvas = new Canvas(viewport, look);
  const backgroundAt = (at: Cell): StyleName => canvas.backgroundOf(tiles[at], parityOf(sea, at));
  const forEachCell = (draw: (at: Cell, left: number, row: number, hasAbove: boolean) => void): void => {
    for (const row of range(visible.rows))
      for (const column of range(visible.columns))
        draw(
          cellAt(sea, first.rows + row, first.columns + column),
          MARGIN + column * cell.columns,
          markRow(viewport, row),
          row > 0,
        );
  };
  forEachCell((at, left, row, hasAbove) =>
    canvas.fill(tiles[at], backgroundAt(at), hasAbove ? backgroundAt(at - sea.width) : undefined, left, row),
  );
  forEachCell((at, left, row) => canvas.sprite(tiles[at], left, row));
  forEachCell((at, left, row) => canvas.brackets(tiles[at], backgroundAt(at), left, row));
  return canvas.spots.map(mergeSpans);
}
