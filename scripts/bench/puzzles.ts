import { readFileSync } from 'node:fs';
import { range } from '../../source/common/numbers';
import { noProgress } from '../../source/common/progress';
import { allSteps, judgePosition } from '../../source/features/puzzle/logic/hints';
import { type MadePuzzle, makePuzzle } from '../../source/features/puzzle/logic/making';
import { PUZZLE_LEVELS, SHIP, WATER } from '../../source/features/puzzle/logic/puzzle';
import { search } from '../../source/features/puzzle/logic/search';
import { environment } from '../program';
import { againstNode, bareNode, median, reportTiming, type Timing, timed } from './measure';
import { firstFrame } from './screen';

const PUZZLES = 100;

type Board = { rows: number[]; columns: number[]; ships: number[]; grid: string[] };

/** Times each piece of work once, with `node -e 0` run before and after them all. */
async function ratios(works: readonly (() => unknown)[]): Promise<(pick: (times: number[]) => number) => Timing> {
  const [baseline, times]: number[][] = [[], []];
  for (const _ of range(8)) baseline.push(await bareNode());
  for (const work of works) times.push(await timed(work));
  for (const _ of range(8)) baseline.push(await bareNode());
  return (pick) => ({ milliseconds: pick(times), ratio: pick(times) / median(baseline) });
}

const slowest = (times: number[]): number => Math.max(...times);

function hintsOf({ puzzle, solution }: MadePuzzle): (() => unknown)[] {
  const solutions = { count: 1, first: solution } as const;
  const moves = allSteps(puzzle, solutions).flatMap(({ ship, water }) => [
    { mark: SHIP, cells: ship },
    { mark: WATER, cells: water },
  ]);
  return range(moves.length / 2).map(
    (step) => () => judgePosition({ puzzle, solutions, moves: moves.slice(0, 2 * step), wantsStep: true }, noProgress),
  );
}

/** `boards` names a JSON file whose `puzzles` each have `rows`, `columns`, `ships` and `grid`. */
export async function benchPuzzles(boards: string | undefined): Promise<void> {
  const warmUp = range(20).map((seed) => makePuzzle({ level: 'hard', size: 10, seed: `warm-${seed}` }));
  for (const level of PUZZLE_LEVELS) {
    const timing = await ratios(
      range(PUZZLES).map((seed) => () => makePuzzle({ level, size: 10, seed: `bench-${seed}` })),
    );
    reportTiming(`To make a puzzle, ${level}: the median`, timing(median), 0.5);
    reportTiming(`To make a puzzle, ${level}: the slowest`, timing(slowest), 5);
  }
  const env = environment();
  reportTiming(
    'Spawn to the first frame of a hard puzzle',
    await againstNode(21, (round) => firstFrame(env, ['puzzle', 'hard', '--seed', `${round}`])),
    8,
  );
  reportTiming('A hint in a hard puzzle: the slowest', (await ratios(warmUp.flatMap(hintsOf)))(slowest), 1);
  if (boards === undefined) return;
  const { puzzles }: { puzzles: Board[] } = JSON.parse(readFileSync(boards, 'utf8'));
  const read = puzzles.map(({ rows, columns, ships, grid }) => ({
    width: columns.length,
    height: rows.length,
    lengths: ships,
    counts: [...rows, ...columns],
    givens: grid.join(''),
  }));
  const proofs = read.map((puzzle) => (): void => {
    if (search(puzzle).count !== 1) throw new Error('A board was not found to have one solution.');
  });
  reportTiming(`To solve and prove unique: the slowest of ${proofs.length}`, (await ratios(proofs))(slowest), 3);
  const searched = read.filter((puzzle) => allSteps(puzzle, search(puzzle)).some(({ rule }) => rule === 'search'));
  console.log(`${searched.length} of those boards need a hint that rests on a search.`);
}
