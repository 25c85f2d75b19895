import { type Cell, neighboursOf, type Sea } from '../engine/cell';
import { claimedBy, type Fleet } from '../engine/fleet';
import { type Mark, marksOf, type Observation, sunkShips } from '../engine/observation';
import { cellPercent } from '../messages/coach';
import { MARK_SYMBOLS } from '../messages/game';
import { HEAT_STYLES, type StyleName } from './theme';

/** How one cell is drawn. `text` is its mark, or its chance under the heat map. */
export type Tile = {
  readonly mark: string;
  readonly text: string;
  readonly style: StyleName;
  readonly brackets?: '[]' | '()';
};

/** Three digits would run into the next cell. */
export const CERTAIN = '!!';

const MARK_STYLES: Readonly<Record<Mark, StyleName>> = {
  untried: 'water',
  miss: 'missMark',
  hit: 'hitMark',
  sunk: 'sunkMark',
  ship: 'shipMark',
};

export function tileOf(mark: Mark, style: StyleName = MARK_STYLES[mark]): Tile {
  return { mark: MARK_SYMBOLS[mark], text: MARK_SYMBOLS[mark], style };
}

/** The colours run from the coldest possible cell to the hottest, so that they tell cells apart at every stage. */
function heatTiles(marks: readonly Mark[], chances: readonly number[]): (Tile | undefined)[] {
  const open = chances.filter((chance, cell) => chance > 0 && (marks[cell] === 'untried' || marks[cell] === 'ship'));
  const [least, most] = [Math.min(...open), Math.max(...open)];
  return chances.map((chance, cell) => {
    if (marks[cell] !== 'untried') return undefined;
    const share = most > least ? (chance - least) / (most - least) : 1;
    const style = chance === 0 ? 'clearWater' : HEAT_STYLES[Math.floor(share ** 2 * (HEAT_STYLES.length - 0.5))];
    return { ...tileOf('untried', style), text: chance === 1 ? CERTAIN : cellPercent(chance) };
  });
}

/** Ships that lie against each other get different shades, as far as two shades allow. */
export function shipShades(sea: Sea, fleet: Fleet): Map<Cell, StyleName> {
  const shades = new Map<Cell, StyleName>();
  for (const ship of fleet) {
    const isBesideLight = ship.some((cell) =>
      neighboursOf(sea, cell).some((other) => shades.get(other) === 'shipMark'),
    );
    for (const cell of ship) shades.set(cell, isBesideLight ? 'darkShipMark' : 'shipMark');
  }
  return shades;
}

export function tilesOf(sees: Observation, shown: Fleet, chances?: readonly number[]): Tile[] {
  const marks = marksOf(sees, shown);
  const heat = chances ? heatTiles(marks, chances) : [];
  const clear = claimedBy(sees.rules, sunkShips(sees));
  const shades = shipShades(sees.rules, shown);
  const styleOf = (mark: Mark, cell: Cell): StyleName | undefined =>
    mark === 'ship' ? shades.get(cell) : mark === 'untried' && clear.has(cell) ? 'clearWater' : undefined;
  return marks.map((mark, cell) => heat[cell] ?? tileOf(mark, styleOf(mark, cell)));
}

export function withCursorAt(tiles: readonly Tile[], cell: Cell): Tile[] {
  return tiles.with(cell, { ...tiles[cell], style: 'cursor', brackets: '[]' });
}

/** Round brackets point out cells that are not the cursor: the rival's last shots, or the coach's choice. */
export function withPointersAt(tiles: readonly Tile[], cells: readonly Cell[]): Tile[] {
  return tiles.map((tile, cell) => (cells.includes(cell) ? { ...tile, brackets: '()' } : tile));
}
