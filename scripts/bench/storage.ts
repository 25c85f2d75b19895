import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../source/engine/numbers';
import { PRESETS } from '../../source/engine/rules';
import { medium } from '../../source/opponents/medium';
import { dealtGame, playedOut, recordOf } from '../games';
import { type Environment, environment } from '../program';
import { againstNode, median, report, reportTiming, runProgram } from './measure';
import { firstFrame } from './screen';

const DISTINCT_GAMES = 200;
const HOUR = 3_600_000;

function withGames(count: number): Environment {
  const env = environment();
  const games = range(DISTINCT_GAMES).map((game) =>
    playedOut(dealtGame(PRESETS.pacific, `${game}`), medium, `${game}`),
  );
  for (const game of range(count)) {
    const text = recordOf(games[game % DISTINCT_GAMES], `stored-${game}`, new Date(Date.now() - game * HOUR));
    writeFileSync(join(env.BATTLESHIP_HOME, `${game}.json`), text);
  }
  return env;
}

export async function benchStorage(): Promise<void> {
  const [none, some, many] = [environment(), withGames(1000), withGames(10_000)];
  const ratios: number[] = [];
  for (const _ of range(41)) ratios.push((await firstFrame(many)) / (await firstFrame(none)));
  report('First frame, 10,000 stored games against none', median(ratios), 1.1, ' x');
  let peak = 0;
  const stats = (env: Environment) => async (): Promise<number> => {
    const run = await runProgram(['stats', '--json'], '', env);
    peak = Math.max(peak, run.peak);
    return run.milliseconds;
  };
  const [small, large] = [await againstNode(5, stats(some)), await againstNode(5, stats(many))];
  reportTiming('stats, 10,000 games', large, 60);
  report('stats, 10,000 games: peak memory', peak, 200, ' MB');
  report('stats, 10,000 games against 1,000', large.milliseconds / small.milliseconds, 10, ' x');
}
