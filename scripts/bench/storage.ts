import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { range } from '../../source/common/numbers';
import { fire } from '../../source/engine/game';
import { PRESETS } from '../../source/engine/rules';
import { makePuzzle } from '../../source/features/puzzle/logic/making';
import { SHIP } from '../../source/features/puzzle/logic/puzzle';
import { newPuzzleGame } from '../../source/features/puzzle/records/game';
import { PUZZLES } from '../../source/features/puzzle/records/kind';
import { medium } from '../../source/opponents/medium';
import { SETTLING_MILLISECONDS } from '../../source/storage/summaries';
import { dealtGame, playedOut, recordOf } from '../games';
import { type Environment, environment } from '../program';
import { againstNode, median, report, reportTiming, runProgram, type Timing, timed } from './measure';
import { firstFrame, openScreen } from './screen';

const DISTINCT_GAMES = 200;
const HOUR = 3_600_000;

export function withGames(count: number): Environment {
  const env = environment();
  const games = range(DISTINCT_GAMES).map((game) =>
    playedOut(dealtGame(PRESETS.pacific, `${game}`), medium, `${game}`),
  );
  for (const game of range(count)) {
    const text = recordOf(games[game % DISTINCT_GAMES], `stored-${game}`, new Date(Date.now() - game * HOUR));
    // The last release reads this format too, so both can be timed on one folder.
    const stored = { ...JSON.parse(text), format: 4, verdict: { flaws: [] } };
    writeFileSync(join(env.BATTLESHIP_HOME, `${game}.json`), JSON.stringify(stored));
  }
  writeFileSync(
    join(env.BATTLESHIP_HOME, 'open.json'),
    recordOf(fire(dealtGame(PRESETS.pacific, 'open'), 0), 'open', new Date()),
  );
  return env;
}

function withPuzzles(count: number): Environment {
  const env = environment();
  const folder = join(env.BATTLESHIP_HOME, PUZZLES.folder);
  const puzzles = range(DISTINCT_GAMES).map((seed) => makePuzzle({ level: 'easy', size: 10, seed: `${seed}` }));
  mkdirSync(folder);
  for (const number of range(count)) {
    const { puzzle, solution } = puzzles[number % DISTINCT_GAMES];
    const game = newPuzzleGame('', puzzle, new Date(Date.now() - number * HOUR).toISOString());
    const moves = solution.map((cells) => ({ mark: SHIP, cells }));
    const text = PUZZLES.serialize({ ...game, moves, done: moves.length, verdict: { flaws: [] } });
    writeFileSync(join(folder, `${number}.json`), text);
  }
  return env;
}

/** Each finished game starts a look at the folder, and `stats` comes straight after the last. */
async function statsAfterGames(env: Environment, games: number): Promise<number> {
  const screen = openScreen(['--size', '2x1', '--ships', '2', '--no-animation'], env);
  await screen.frame();
  for (const _ of range(games)) {
    await screen.frame('0\r1\r', /Result/);
    await screen.frame('init\r', /Welcome/);
  }
  const milliseconds = await timed(() => screen.frame('stats\r', /Records/));
  await screen.close();
  return milliseconds;
}

export async function benchStorage(): Promise<void> {
  const [none, some, many] = [environment(), withGames(1000), withGames(10_000)];
  const puzzles = withPuzzles(1000);
  // The summary of a file that was written just now is not cached.
  await setTimeout(SETTLING_MILLISECONDS);
  const ratios: number[] = [];
  for (const _ of range(41)) ratios.push((await firstFrame(many)) / (await firstFrame(none)));
  report('First frame, 10,000 stored games against none', median(ratios), 1.1, ' x');
  let peak = 0;
  const stats = (env: Environment) => async (): Promise<number> => {
    const run = await runProgram(['stats', '--json'], '', env);
    peak = Math.max(peak, run.peak);
    return run.milliseconds;
  };
  reportTiming('stats, 10,000 games, the first time', await againstNode(1, stats(many)), 60);
  await stats(some)();
  const [small, large] = [await againstNode(5, stats(some)), await againstNode(5, stats(many))];
  reportTiming('stats, 10,000 games, from then on', large, 12);
  const resumed = await againstNode(5, async () => (await runProgram(['resume'], '', many)).milliseconds);
  reportTiming('resume, 10,000 games', resumed, 12);
  report('stats, 10,000 games: peak memory', peak, 200, ' MB');
  report('stats, 10,000 games against 1,000', large.milliseconds / small.milliseconds, 10, ' x');
  await stats(puzzles)();
  const ofPuzzles = await againstNode(5, stats(puzzles));
  report('stats, 1,000 puzzles against 1,000 games', ofPuzzles.milliseconds / small.milliseconds, 1.2, ' x');

  const afterGames = (games: number): Promise<Timing> => againstNode(5, () => statsAfterGames(many, games));
  const [one, fifteen] = [await afterGames(1), await afterGames(15)];
  const detail = `${Math.round(fifteen.milliseconds)} ms`;
  report('stats after 15 quick games, against after one', fifteen.milliseconds / one.milliseconds, 1.2, ' x', detail);
}
