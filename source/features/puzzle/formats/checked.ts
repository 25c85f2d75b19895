import { range, sortDescending, sum } from '../../../common/numbers';
import { accept, type Result, refuse } from '../../../common/result';
import { capitalise, pluralize } from '../../../common/text';
import type { Sea } from '../../../engine/cell';
import { cellsInLine, lineName, PUZZLE_LIMITS, type Puzzle, USUAL_FLEETS } from '../logic/puzzle';

/** A puzzle as it was read. `where` names the place of a line's count in the input, for a message. */
export type ReadPuzzle = Omit<Puzzle, 'lengths'> & {
  readonly lengths: readonly number[] | undefined;
  readonly fleetLine?: number;
  where(line: number): string;
};

function inFleetLine({ fleetLine }: ReadPuzzle): string {
  return fleetLine === undefined ? '' : ` in line ${fleetLine}`;
}

export function sideProblem({ width, height }: Sea): string | undefined {
  const { side } = PUZZLE_LIMITS;
  if (width < 1 || height < 1) return 'A puzzle needs at least one row and one column.';
  return Math.max(width, height) > side
    ? `A sea of ${width}x${height} is too large: the limit for a puzzle is ${side}x${side}.`
    : undefined;
}

function sumProblem(read: ReadPuzzle, lines: readonly number[], name: string, places: number): string | undefined {
  const counts = lines.map((line) => read.counts[line]);
  const total = sum(counts.map((count) => count ?? 0));
  if (total === places || (total < places && counts.includes(null))) return undefined;
  const where = [...new Set([lines[0], lines[lines.length - 1]].map(read.where))].join(' to ');
  return `${capitalise(where)}: the counts of the ${name} add up to ${total}, and the fleet${inFleetLine(read)} has ${pluralize(places, 'cell')}.`;
}

/** Refuses what arithmetic alone shows to be wrong. */
export function checkPuzzle(read: ReadPuzzle): Result<Puzzle> {
  const { width, height, counts, givens } = read;
  const tooLarge = sideProblem(read);
  if (tooLarge) return refuse(tooLarge);
  const lengths = read.lengths ? sortDescending(read.lengths) : width === height ? USUAL_FLEETS[width] : undefined;
  if (!lengths) return refuse(`A sea of ${width}x${height} has no usual fleet: add a line such as "ships 4,3,2".`);
  if (lengths.length === 0 || lengths.includes(0))
    return refuse(`The fleet${inFleetLine(read)} needs at least one ship, and each a length of at least 1.`);
  if (lengths.length > PUZZLE_LIMITS.ships)
    return refuse(`That is too many ships: the limit is ${PUZZLE_LIMITS.ships}.`);
  if (lengths[0] > Math.max(width, height))
    return refuse(`A ship of ${lengths[0]}${inFleetLine(read)} does not fit in a sea of ${width}x${height}.`);
  const lines = range(width + height);
  const overfull = lines.find((line) => (counts[line] ?? 0) > cellsInLine(read, line).length);
  if (overfull !== undefined)
    return refuse(
      `${capitalise(read.where(overfull))}: ${lineName(read, overfull)} has a count of ${counts[overfull]}, which is more than its cells.`,
    );
  const problem =
    sumProblem(read, lines.slice(0, height), 'rows', sum(lengths)) ??
    sumProblem(read, lines.slice(height), 'columns', sum(lengths));
  return problem ? refuse(problem) : accept({ width, height, lengths, counts, givens });
}
