import { range } from '../../../common/numbers';
import { type Cell, columnOf, rowOf, type Sea } from '../../../engine/cell';
import type { Ship } from '../../../engine/ship';
import { type Cells, cellInLine, isShipMark, type Puzzle, SHIP, sidesOf, UNKNOWN, WATER } from './puzzle';

/** A rectangle one cell thick, where a ship might lie. */
export type Place = {
  readonly cells: Ship;
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
};

/** What reasoning needs of a puzzle, worked out once. Bit n of a line's mask is its nth cell. */
export type Grid = {
  readonly puzzle: Puzzle;
  /** -1 where a count is not given. */
  readonly counts: Int8Array;
  readonly wholeLines: Int32Array;
  readonly middles: Int32Array;
  /** The given cells that have a shape. */
  readonly shaped: readonly {
    readonly cell: Cell;
    readonly mark: string;
    readonly sides: readonly (Cell | undefined)[];
  }[];
  /** How many ships there are of each length. */
  readonly fleet: readonly number[];
  /** Each is made when it is first asked for. */
  readonly places: Place[];
};

const placesBySize = new Map<string, Place[]>();

function gridOf(puzzle: Puzzle): Grid {
  const { width, height, givens, lengths } = puzzle;
  const middles = new Int32Array(width + height);
  const shaped: Grid['shaped'][number][] = [];
  for (let cell = 0; cell < givens.length; cell++) {
    const mark = givens[cell];
    if (isShipMark(mark) && mark !== SHIP) shaped.push({ cell, mark, sides: sidesOf(puzzle, cell) });
    if (mark === '#') setBit(middles, puzzle, cell);
  }
  const places =
    placesBySize.get(`${width}x${height}`) ?? new Array<Place>((width + height) * Math.max(width, height) ** 2);
  placesBySize.set(`${width}x${height}`, places);
  return {
    puzzle,
    counts: Int8Array.from(puzzle.counts, (count) => count ?? -1),
    wholeLines: middles.map((_, line) => (1 << (line < height ? width : height)) - 1),
    middles,
    shaped,
    fleet: range(lengths[0] + 1).map((length) => lengths.filter((other) => other === length).length),
    places,
  };
}

function setBit(masks: Int32Array, { width, height }: Sea, cell: Cell): void {
  const row = (cell / width) | 0;
  const column = cell - row * width;
  masks[row] |= 1 << column;
  masks[height + column] |= 1 << row;
}

export function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** What is known of each cell, as bit masks for every row and every column. */
export class Board {
  readonly grid: Grid;
  readonly ship: Int32Array;
  readonly water: Int32Array;

  private constructor(grid: Grid, ship: Int32Array, water: Int32Array) {
    this.grid = grid;
    this.ship = ship;
    this.water = water;
  }

  static of(puzzle: Puzzle, cells: Cells = puzzle.givens): Board {
    const lines = puzzle.counts.length;
    const board = new Board(gridOf(puzzle), new Int32Array(lines), new Int32Array(lines));
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== UNKNOWN) board.set(cell, cells[cell] !== WATER);
    return board;
  }

  copy(): Board {
    return new Board(this.grid, this.ship.slice(), this.water.slice());
  }

  /** Takes the other board's cells, which is quicker than a new copy. */
  reset(other: Board): void {
    this.ship.set(other.ship);
    this.water.set(other.water);
  }

  set(cell: Cell, isShip: boolean): void {
    setBit(isShip ? this.ship : this.water, this.grid.puzzle, cell);
  }

  apply({ ship, water }: { readonly ship: readonly Cell[]; readonly water: readonly Cell[] }): void {
    for (let index = 0; index < ship.length; index++) this.set(ship[index], true);
    for (let index = 0; index < water.length; index++) this.set(water[index], false);
  }

  /** Off the sea counts as water. */
  at(cell: Cell | undefined): string {
    if (cell === undefined) return WATER;
    const { width } = this.grid.puzzle;
    const row = (cell / width) | 0;
    const bit = 1 << (cell - row * width);
    return this.ship[row] & bit ? SHIP : this.water[row] & bit ? WATER : UNKNOWN;
  }

  unknownIn(line: number): number {
    return this.grid.wholeLines[line] & ~(this.ship[line] | this.water[line]);
  }

  /** The ship cells of the two lines that run beside this one. */
  shipsBeside(line: number): number {
    const { height } = this.grid.puzzle;
    const before = line === 0 || line === height ? 0 : this.ship[line - 1];
    return before | (line === height - 1 || line === this.ship.length - 1 ? 0 : this.ship[line + 1]);
  }

  /** Adds the cells of a mask to a list. */
  cellsOf(line: number, mask: number, cells: Cell[] = []): Cell[] {
    for (let rest = mask; rest !== 0; rest &= rest - 1) cells.push(cellInLine(this.grid.puzzle, line, lowestBit(rest)));
    return cells;
  }

  unknownCells(): Cell[] {
    const cells: Cell[] = [];
    for (let row = 0; row < this.grid.puzzle.height; row++) this.cellsOf(row, this.unknownIn(row), cells);
    return cells;
  }

  placeAt(line: number, start: number, length: number): Place {
    const { puzzle, places } = this.grid;
    const side = Math.max(puzzle.width, puzzle.height);
    const key = ((length - 1) * this.ship.length + line) * side + start;
    if (!places[key]) {
      const cells = range(length).map((offset) => cellInLine(puzzle, line, start + offset));
      const [first, last] = [cells[0], cells[length - 1]];
      places[key] = {
        cells,
        top: rowOf(puzzle, first),
        left: columnOf(puzzle, first),
        bottom: rowOf(puzzle, last),
        right: columnOf(puzzle, last),
      };
    }
    return places[key];
  }
}
