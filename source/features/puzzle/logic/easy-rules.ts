import type { Grid } from './board';

// `localRules` and `growthRule` are the easy level: steps that look at one line, one cell or one ship.
// A row with a count of 2 that has two ship cells gives "the rest is water".

import type { Cell } from '../../../engine/cell';
import { withHalo } from '../../../engine/ship';
import { type Board, bitCount, lowestBit, type Place } from './board';
import { SHIP, SIDES_OF_SHAPE, UNKNOWN, WATER } from './puzzle';
import { type Conflict, type Finding, NO_CELLS, type PuzzleStep } from './steps';

/** Ship cells in a straight row, with no other ship cell beside them. */
export type ShipSegment = { readonly place: Place; readonly openSides: readonly Cell[] };

/** The runs that may yet grow, and how many ships of each length are not complete. */
export type Afloat = {
  readonly open: readonly ShipSegment[];
  readonly left: readonly number[];
  readonly complete: Int32Array;
};

function lineRule(board: Board): Finding {
  const { counts } = board.grid;
  let found = -1;
  for (let line = 0; line < counts.length; line++) {
    if (counts[line] < 0) continue;
    const needed = counts[line] - bitCount(board.ship[line]);
    const free = bitCount(board.unknownIn(line));
    if (needed < 0 || needed > free) return { conflict: needed < 0 ? 'too many' : 'too few', line };
    if (found < 0 && free > 0 && (needed === 0 || needed === free)) found = line;
  }
  if (found < 0) return undefined;
  const cells = board.cellsOf(found, board.unknownIn(found));
  return counts[found] === bitCount(board.ship[found])
    ? { rule: 'line is full', line: found, ship: NO_CELLS, water: cells }
    : { rule: 'line needs all', line: found, ship: cells, water: NO_CELLS };
}

function cornerRule(board: Board): Finding {
  let water: Cell[] | undefined;
  for (let row = 0; row < board.grid.puzzle.height; row++) {
    const beside = board.shipsBeside(row);
    const corners = (beside << 1) | (beside >>> 1);
    if (corners & board.ship[row])
      return { conflict: 'touching', cells: board.cellsOf(row, corners & board.ship[row]) };
    if (corners & board.unknownIn(row)) water = board.cellsOf(row, corners & board.unknownIn(row), water);
  }
  return water && { rule: 'corners', ship: NO_CELLS, water };
}

/** One known neighbour of a middle cell settles which way its ship runs. */
function sidesOfMiddle(board: Board, [left, right, up, down]: readonly (Cell | undefined)[]): string | undefined {
  const [across, along] = [board.at(left) + board.at(right), board.at(up) + board.at(down)];
  if (across.includes(SHIP) || along.includes(WATER)) return '@@--';
  return along.includes(SHIP) || across.includes(WATER) ? '--@@' : undefined;
}

function shapeStep(board: Board, { cell, mark, sides }: Grid['shaped'][number], wanted: string): PuzzleStep {
  const isOpen = (other: Cell | undefined): other is Cell => board.at(other) === UNKNOWN;
  const toBe = (kind: string): Cell[] => sides.filter((_, at) => wanted[at] === kind).filter(isOpen);
  const water =
    mark === 'o'
      ? withHalo(board.grid.puzzle, [cell])
          .filter(isOpen)
          .sort((first, second) => first - second)
      : toBe(WATER);
  return { rule: 'given shape', cell, ship: toBe(SHIP), water };
}

function shapeRule(board: Board): Finding {
  const { shaped } = board.grid;
  let step: PuzzleStep | undefined;
  // The first puzzle is made before V8 has optimised this loop, where a plain one is much quicker.
  for (let index = 0; index < shaped.length; index++) {
    const { cell, mark, sides } = shaped[index];
    const wanted = SIDES_OF_SHAPE[mark] ?? sidesOfMiddle(board, sides);
    for (let side = 0; wanted && side < 4; side++) {
      const found = board.at(sides[side]);
      if (found === wanted[side]) continue;
      if (found !== UNKNOWN) return { conflict: 'shape', cells: [cell] };
      step ??= shapeStep(board, shaped[index], wanted);
    }
  }
  return step;
}

/** The rules that need nothing of the fleet. A conflict comes before any step. */
export function localRules(board: Board): Finding {
  const corners = cornerRule(board);
  if (corners && 'conflict' in corners) return corners;
  const shape = shapeRule(board);
  if (shape && 'conflict' in shape) return shape;
  const line = lineRule(board);
  return line && 'conflict' in line ? line : (shape ?? corners ?? line);
}

/** The board must have no ships that touch at a corner. */
export function afloatOn(board: Board): Afloat | Conflict {
  const { puzzle, fleet } = board.grid;
  const left = fleet.slice();
  const open: ShipSegment[] = [];
  const complete = new Int32Array(board.ship.length);
  for (let line = 0; line < board.ship.length; line++) {
    const unknown = board.unknownIn(line);
    for (let rest = board.ship[line] & ~board.shipsBeside(line); rest !== 0; ) {
      const start = lowestBit(rest);
      const length = lowestBit(~(rest >>> start));
      const span = ((1 << length) - 1) << start;
      rest &= ~span;
      // A lone cell is found in both its row and its column, and counted only in its row.
      if (length === 1 && line >= puzzle.height) continue;
      const place = board.placeAt(line, start, length);
      const openSides = board.cellsOf(line, ((span << 1) | (span >>> 1)) & unknown);
      const column = puzzle.height + start;
      if (length === 1) board.cellsOf(column, ((2 << line) | ((1 << line) >>> 1)) & board.unknownIn(column), openSides);
      if (openSides.length > 0) open.push({ place, openSides });
      else if (!left[length]) return { conflict: 'ship too many', cells: place.cells, length };
      else {
        left[length]--;
        complete[line] |= span;
      }
    }
  }
  return { open, left, complete };
}

export function growthRule({ open, left }: Afloat): Finding {
  for (const {
    place: { cells },
    openSides,
  } of open) {
    if (openSides.length === 1 && !left[cells.length])
      return { rule: 'must grow', run: cells, ship: openSides, water: NO_CELLS };
  }
  return undefined;
}
