import { range, sortDescending, sum } from '../../../common/numbers';
import { accept, type Result, refuse } from '../../../common/result';
import { capitalise, pluralize, quote } from '../../../common/text';
import type { Sea } from '../../../engine/cell';
import { cellsInLine, lineName, PUZZLE_LIMITS, type Puzzle, USUAL_FLEETS } from '../logic/puzzle';
import { search } from '../logic/search';
import type { TextLine } from './lines';

/** A puzzle as it was read. `where` names the place of a line's count in the input, for a message. */
export type ReadPuzzle = Omit<Puzzle, 'lengths'> & {
  readonly lengths: readonly number[] | undefined;
  readonly fleetLine?: number;
  /** The lines that were taken for titles or remarks. */
  readonly passedOver?: readonly TextLine[];
  where(line: number): string;
};

const MOST_NAMED_LINES = 3;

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

function assumedFleet(read: ReadPuzzle, lengths: readonly number[]): string {
  return `the usual fleet for ${read.width}x${read.height}, ${lengths.join()}, which was assumed,`;
}

function fleetAdvice({ passedOver = [] }: ReadPuzzle): string {
  const named = passedOver.slice(0, MOST_NAMED_LINES).map(({ number, text }) => `${number}, ${quote(text)},`);
  const more = passedOver.length > named.length ? ` and ${passedOver.length - named.length} more` : '';
  const lines = `${named.length > 1 ? 'Lines' : 'Line'} ${named.join(' ')}${more} ${named.length > 1 ? 'were' : 'was'} passed over. `;
  return `${named.length > 0 ? lines : ''}Give the fleet in a line such as "ships 4,3,3,2".`;
}

/** A line that was passed over may have been the fleet, so the usual one is trusted only where it gives one solution. */
function assumptionProblem(read: ReadPuzzle, puzzle: Puzzle): string | undefined {
  const count = read.passedOver?.length ? search(puzzle).count : null;
  if (count === null || count === 1) return undefined;
  return `${capitalise(assumedFleet(read, puzzle.lengths))} gives ${count === 0 ? 'no solution' : 'several solutions'}. ${fleetAdvice(read)}`;
}

function sumProblem(
  read: ReadPuzzle,
  lines: readonly number[],
  name: string,
  lengths: readonly number[],
): string | undefined {
  const places = sum(lengths);
  const counts = lines.map((line) => read.counts[line]);
  const total = sum(counts.map((count) => count ?? 0));
  if (total === places || (total < places && counts.includes(null))) return undefined;
  const where = [...new Set([lines[0], lines[lines.length - 1]].map(read.where))].join(' to ');
  const fleet = read.lengths ? `the fleet${inFleetLine(read)}` : assumedFleet(read, lengths);
  const advice = read.lengths ? '' : ` ${fleetAdvice(read)}`;
  return `${capitalise(where)}: the counts of the ${name} add up to ${total}, and ${fleet} has ${pluralize(places, 'cell')}.${advice}`;
}

/** Refuses what arithmetic shows to be wrong, and a fleet that was assumed in doubt. */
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
    sumProblem(read, lines.slice(0, height), 'rows', lengths) ??
    sumProblem(read, lines.slice(height), 'columns', lengths);
  if (problem) return refuse(problem);
  const puzzle = { width, height, lengths, counts, givens };
  if (read.lengths) return accept(puzzle);
  const doubt = assumptionProblem(read, puzzle);
  return doubt ? refuse(doubt) : accept({ ...puzzle, isFleetAssumed: true });
}
