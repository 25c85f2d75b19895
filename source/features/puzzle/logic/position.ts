import { sum } from '../../../common/numbers';
import { type Cell, cellsOf, columnOf, neighboursOf, rowOf, type Sea } from '../../../engine/cell';
import { lengthsOf } from '../../../engine/fleet';
import { isVertical, type Ship, withHalo } from '../../../engine/ship';
import {
  type Cells,
  cellsInLine,
  isShipMark,
  type Puzzle,
  SHIP,
  SIDES_OF_SHAPE,
  sidesOf,
  UNKNOWN,
  WATER,
} from './puzzle';
import type { Conflict } from './steps';

// What can be seen in a player's position without any reasoning.

/** The groups of ship cells that join side by side, each in reading order. */
export function shipsIn(sea: Sea, cells: Cells): Ship[] {
  const seen = new Set<Cell>();
  const groupFrom = (cell: Cell): Cell[] => {
    if (seen.has(cell) || !isShipMark(cells[cell])) return [];
    seen.add(cell);
    return [cell, ...neighboursOf(sea, cell).flatMap(groupFrom)];
  };
  return cellsOf(sea)
    .map((cell) => groupFrom(cell).sort((first, second) => first - second))
    .filter(({ length }) => length > 0);
}

/** What lies to the left, to the right, above and below. A given shape settles its sides, and off the sea is water. */
function sideMarks(sea: Sea, cells: Cells, cell: Cell): string {
  const markAt = (side: Cell | undefined): string =>
    side === undefined ? WATER : isShipMark(cells[side]) ? SHIP : cells[side];
  return SIDES_OF_SHAPE[cells[cell]] ?? sidesOf(sea, cell).map(markAt).join('');
}

/** A cell's shape, once its neighbours have settled it. */
export function shapeAt(sea: Sea, cells: Cells, cell: Cell): string {
  const sides = sideMarks(sea, cells, cell);
  const shapes = { '@@': '#', '-@': '<', '@-': '>' } as Partial<Record<string, string>>;
  const down = { '@@': '#', '-@': '^', '@-': 'v' } as Partial<Record<string, string>>;
  return sides === '----' ? 'o' : (shapes[sides.slice(0, 2)] ?? down[sides.slice(2)] ?? cells[cell]);
}

/** The ships that cannot grow any more. */
export function completeShips(sea: Sea, cells: Cells): Ship[] {
  return shipsIn(sea, cells).filter(
    (ship) =>
      /^(o|<#*>|\^#*v)$/.test(ship.map((cell) => shapeAt(sea, cells, cell)).join('')) &&
      (isVertical(sea, ship) || rowOf(sea, ship[0]) === rowOf(sea, ship[ship.length - 1])),
  );
}

export function shipCellsIn(sea: Sea, cells: Cells, line: number): number {
  return cellsInLine(sea, line).filter((cell) => isShipMark(cells[cell])).length;
}

function breaksShape(puzzle: Puzzle, cells: Cells, cell: Cell): boolean {
  const around = sideMarks(puzzle, cells.slice(0, cell) + SHIP + cells.slice(cell + 1), cell);
  const allows = (wanted: string): boolean =>
    [...wanted].every((mark, side) => around[side] === UNKNOWN || around[side] === mark);
  const wanted = SIDES_OF_SHAPE[cells[cell]];
  return cells[cell] === '#' ? !allows('@@--') && !allows('--@@') : wanted !== undefined && !allows(wanted);
}

/** Every rule that the position breaks as it stands. */
export function conflictsIn(puzzle: Puzzle, cells: Cells): Conflict[] {
  const lines = puzzle.counts.flatMap((count, line): Conflict[] => {
    const ships = shipCellsIn(puzzle, cells, line);
    const unknown = cellsInLine(puzzle, line).filter((cell) => cells[cell] === UNKNOWN).length;
    return count === null || (ships <= count && ships + unknown >= count)
      ? []
      : [{ conflict: ships > count ? 'too many' : 'too few', line }];
  });
  const shipCells = cellsOf(puzzle).filter((cell) => isShipMark(cells[cell]));
  const isCorner = (cell: Cell, other: Cell): boolean =>
    rowOf(puzzle, cell) !== rowOf(puzzle, other) && columnOf(puzzle, cell) !== columnOf(puzzle, other);
  const touching = shipCells.filter((cell) =>
    withHalo(puzzle, [cell]).some((other) => isCorner(cell, other) && isShipMark(cells[other])),
  );
  const complete = completeShips(puzzle, cells);
  const surplus = [...new Set(complete.map(({ length }) => length))].flatMap((length): Conflict[] => {
    const ships = complete.filter((ship) => ship.length === length);
    const allowed = puzzle.lengths.filter((other) => other === length).length;
    return ships.length > allowed ? [{ conflict: 'ship too many', cells: ships.flat(), length }] : [];
  });
  const tooLong = shipsIn(puzzle, cells).filter((ship) => ship.length > puzzle.lengths[0]);
  return [
    ...(touching.length > 0 ? [{ conflict: 'touching', cells: touching } as const] : []),
    ...shipCells
      .filter((cell) => breaksShape(puzzle, cells, cell))
      .map((cell) => ({ conflict: 'shape', cells: [cell] }) as const),
    ...lines,
    ...tooLong.map((ship) => ({ conflict: 'no ship fits', cells: ship }) as const),
    ...surplus,
  ];
}

export function withWater(cells: Cells): Cells {
  return cells.replaceAll(UNKNOWN, WATER);
}

/** Any valid layout solves a puzzle, with or without its water. */
export function isSolved(puzzle: Puzzle, cells: Cells): boolean {
  if ([...cells].filter(isShipMark).length !== sum(puzzle.lengths)) return false;
  return (
    lengthsOf(shipsIn(puzzle, cells)).join() === puzzle.lengths.join() &&
    conflictsIn(puzzle, withWater(cells)).length === 0
  );
}

export type PuzzleMove = { readonly mark: string; readonly cells: readonly Cell[] };

/** A given cell never changes. */
export function afterPuzzleMoves(puzzle: Puzzle, moves: readonly PuzzleMove[]): Cells {
  const marks = [...puzzle.givens];
  for (const { mark, cells } of moves)
    for (const cell of cells) if (puzzle.givens[cell] === UNKNOWN) marks[cell] = mark;
  return marks.join('');
}
