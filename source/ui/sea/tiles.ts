import { type Cell, neighboursOf, type Sea, transposed } from '../../engine/cell';
import { blockedByFleet, type Fleet } from '../../engine/fleet';
import { type Mark, marksOf, type Observation, sunkShips } from '../../engine/observation';
import { inFull } from '../../engine/referee';
import { isVertical } from '../../engine/ship';
import { MARK_SYMBOLS } from '../../words/game';
import { cellPercent } from '../../words/odds';
import type { StyleName } from '../theme/palettes';
import { HEAT_STYLES } from '../theme/theme';
import { type Hull, hullOf } from './sprites';

/** The cursor has square brackets, or curly ones on the rival's turn. In a retry, curly ones mark the game's shot. Round ones point out other cells. */
type Brackets = '[]' | '{}' | '()';

/** How one cell is drawn. `text` is its mark, or its chance under the heat map. */
export type Tile = {
  readonly mark: string;
  readonly text: string;
  readonly style: StyleName;
  readonly hull?: Hull;
  /** A large cell then draws a fire, unless it has a whole hull. */
  readonly isBurning?: boolean;
  readonly brackets?: Brackets;
};

/** Three digits would run into the next cell. */
export const CERTAIN = '!!';

/** Chances under this share the coldest colour. */
const COLDEST = 0.01;

const MARK_STYLES: Readonly<Record<Mark, StyleName>> = {
  untried: 'water',
  miss: 'missMark',
  hit: 'hitMark',
  sunk: 'sunkMark',
  ship: 'shipMark',
};

const PENCIL_MARK = 'x';
const EVIDENCE_MARK = '+';
const DAMAGE_MARK = 'X';

const DAMAGE_STYLES: Readonly<Partial<Record<StyleName, StyleName>>> = {
  hitMark: 'damage',
  sunkMark: 'lost',
  darkSunkMark: 'darkLost',
};

const DARKER: Readonly<Partial<Record<StyleName, StyleName>>> = { sunkMark: 'darkSunkMark' };

export function tileOf(mark: Mark, style: StyleName = MARK_STYLES[mark]): Tile {
  return { mark: MARK_SYMBOLS[mark], text: MARK_SYMBOLS[mark], style, isBurning: mark === 'hit' || mark === 'sunk' };
}

/** The colours run from the coldest possible cell to the hottest. They go by ratio, so one hot cell leaves the rest apart. */
function heatTiles(marks: readonly Mark[], chances: readonly number[]): (Tile | undefined)[] {
  const open = chances.filter((chance, cell) => chance > 0 && (marks[cell] === 'untried' || marks[cell] === 'ship'));
  const most = Math.max(...open);
  const least = Math.max(Math.min(...open), Math.min(COLDEST, most / 2));
  return chances.map((chance, cell) => {
    if (marks[cell] !== 'untried') return undefined;
    const share = most > least ? Math.max(0, Math.log(chance / least) / Math.log(most / least)) : 1;
    const style = chance === 0 ? 'clearWater' : HEAT_STYLES[Math.floor(share ** 1.3 * (HEAT_STYLES.length - 0.3))];
    return { ...tileOf('untried', style), text: chance === 1 ? CERTAIN : cellPercent(chance) };
  });
}

/** Gives each ship its hull. Sunk ships that lie against each other get different shades, as far as two shades allow. */
export function withHulls(sea: Sea, tiles: readonly Tile[], ships: Fleet): Tile[] {
  const result = [...tiles];
  const light = new Set<Cell>();
  for (const ship of ships) {
    const isDark = ship.some((cell) => neighboursOf(sea, cell).some((other) => light.has(other)));
    for (const [index, cell] of ship.entries()) {
      const { mark, text, style, brackets } = tiles[cell];
      const hull = hullOf(index, ship.length, { vertical: isVertical(sea, ship) });
      result[cell] = { mark, text, brackets, hull, style: (isDark && DARKER[style]) || style };
      if (!isDark) light.add(cell);
    }
  }
  return result;
}

export function tilesOf(announced: Observation, shown: Fleet, chances?: readonly number[]): Tile[] {
  const sees = inFull(announced, shown);
  const marks = marksOf(sees, shown);
  const heat = chances ? heatTiles(marks, chances) : [];
  const sunk = sunkShips(sees);
  const clear = blockedByFleet(sees.rules, sunk);
  const tiles = marks.map(
    (mark, cell) => heat[cell] ?? tileOf(mark, mark === 'untried' && clear.has(cell) ? 'clearWater' : undefined),
  );
  return withHulls(sees.rules, tiles, shown.length > 0 ? shown : sunk);
}

/** A mark shows until the cell is bombed or a ship is shown on it. Under the heat map it takes the figure's place. */
export function withPencilMarks(tiles: readonly Tile[], cells: readonly Cell[]): Tile[] {
  const marked: Tile = { mark: PENCIL_MARK, text: PENCIL_MARK, style: 'pencilMark' };
  return tiles.map((tile, cell) => (tile.mark === MARK_SYMBOLS.untried && cells.includes(cell) ? marked : tile));
}

/** Hits on the player's own fleet are bad news, so they have a mark and colours of their own. */
export function asDamage(tiles: readonly Tile[]): Tile[] {
  return tiles.map((tile) => {
    const style = DAMAGE_STYLES[tile.style];
    return style ? { ...tile, mark: DAMAGE_MARK, text: DAMAGE_MARK, style } : tile;
  });
}

export function withBrackets(tiles: readonly Tile[], brackets: Brackets, cells: readonly Cell[]): Tile[] {
  return tiles.map((tile, cell) => (cells.includes(cell) ? { ...tile, brackets } : tile));
}

/** Shots that are aimed and not yet fired. */
export function withAims(tiles: readonly Tile[], cells: readonly Cell[]): Tile[] {
  return tiles.map((tile, cell) => (cells.includes(cell) ? { ...tile, brackets: '()', style: 'selected' } : tile));
}

/** Lights the cells that a sentence speaks of. Open water there gets a mark too, for a terminal without colour. */
export function withEvidence(tiles: readonly Tile[], cells: readonly Cell[]): Tile[] {
  return tiles.map((tile, cell) => {
    if (!cells.includes(cell)) return tile;
    if (tile.mark !== MARK_SYMBOLS.untried) return { ...tile, style: tile.style === 'hitMark' ? 'fire' : tile.style };
    return { ...tile, text: tile.text === tile.mark ? EVIDENCE_MARK : tile.text, style: 'evidence' };
  });
}

export function transposedTiles(sea: Sea, tiles: readonly Tile[]): Tile[] {
  return transposed(sea, tiles).map((tile) =>
    tile.hull ? { ...tile, hull: { ...tile.hull, vertical: !tile.hull.vertical } } : tile,
  );
}
