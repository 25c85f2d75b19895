import { type Cell, cellsOf, columnOf, rowOf, type Sea } from '../../../engine/cell';
import { lengthsLeft } from '../../../engine/fleet';
import { type Ship, shipBetween, withHalo } from '../../../engine/ship';
import { completeShips, shipCellsIn, shipsIn } from './position';
import { type Cells, cellsInLine, isShipMark, type Puzzle, UNKNOWN, WATER } from './puzzle';

// The water that follows at a glance. It is worked out from the position, and never stored.

function cornersOf(sea: Sea, cell: Cell): Cell[] {
  return withHalo(sea, [cell]).filter(
    (other) => rowOf(sea, other) !== rowOf(sea, cell) && columnOf(sea, other) !== columnOf(sea, cell),
  );
}

function withWaterAt(cells: Cells, water: readonly Cell[]): Cells {
  const marks = [...cells];
  for (const cell of water) if (marks[cell] === UNKNOWN) marks[cell] = WATER;
  return marks.join('');
}

/** The ships that can grow no further, because they are closed in or because no longer ship is left. */
function finishedShips(puzzle: Puzzle, cells: Cells): Ship[] {
  const closed = completeShips(puzzle, cells);
  const longest = Math.max(0, ...lengthsLeft(puzzle.lengths, closed));
  const isStraight = (ship: Ship): boolean => shipBetween(puzzle, ship[0], ship[ship.length - 1]).ok;
  return [...closed, ...shipsIn(puzzle, cells).filter((ship) => ship.length === longest && isStraight(ship))];
}

/** Adds the water at the corners of each ship cell, along each line that has its count, and round each complete ship. */
export function withPlainWater(puzzle: Puzzle, cells: Cells): Cells {
  const corners = cellsOf(puzzle).flatMap((cell) => (isShipMark(cells[cell]) ? cornersOf(puzzle, cell) : []));
  const lines = puzzle.counts.flatMap((count, line) =>
    count === shipCellsIn(puzzle, cells, line) ? cellsInLine(puzzle, line) : [],
  );
  // Each ship that is complete may leave another as the longest.
  for (let before = withWaterAt(cells, [...corners, ...lines]); ; ) {
    const after = withWaterAt(
      before,
      finishedShips(puzzle, before).flatMap((ship) => withHalo(puzzle, ship)),
    );
    if (after === before) return after;
    before = after;
  }
}
