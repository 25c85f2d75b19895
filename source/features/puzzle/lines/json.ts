import { inChunks } from '../../../common/numbers';
import { asciiJson } from '../../../common/text';
import { type Cell, cellName } from '../../../engine/cell';
import { spanName } from '../../../engine/ship';
import { allSteps } from '../logic/hints';
import type { Puzzle } from '../logic/puzzle';
import { levelOf } from '../logic/reasoning';
import type { Solutions } from '../logic/search';
import { wholeReason } from '../words/hints';

export function puzzleJson(puzzle: Puzzle, solutions: Solutions): string {
  const { width, height, counts, lengths, givens } = puzzle;
  const names = (cells: readonly Cell[]): string[] => cells.map((cell) => cellName(puzzle, cell));
  const ships = solutions.first?.toSorted((one, other) => other.length - one.length || one[0] - other[0]);
  return asciiJson({
    rows: counts.slice(0, height),
    columns: counts.slice(height),
    ships: lengths,
    grid: inChunks([...givens], width).map((row) => row.join('')),
    solutions: solutions.count,
    solution: ships?.map((ship) => spanName(puzzle, ship)) ?? null,
    level: solutions.count === 1 ? levelOf(puzzle) : null,
    steps: allSteps(puzzle, solutions).map((step) => ({
      ship: names(step.ship),
      water: names(step.water),
      rule: step.rule,
      why: wholeReason(puzzle, step),
    })),
  });
}
