import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { range } from '../../source/common/numbers';
import { cellName } from '../../source/engine/cell';
import { PRESETS } from '../../source/engine/rules';
import { medium } from '../../source/opponents/medium';
import { dealtGame, playedOut, recordOf } from '../games';
import { type Environment, environment, temporaryFolder } from '../program';
import { againstNode, megabytes, report, reportTiming, runProgram, type Timing, timed } from './measure';
import { openScreen } from './screen';

const ROUNDS = 3;
const STORED_GAMES = 11;
const SHOT_MILLISECONDS = 1000;
/** Only the last shots come a second apart. The coach keeps up with the earlier ones at this pace too. */
const EARLY_SHOT_MILLISECONDS = 150;
const SLOW_SHOTS = 3;

async function benchLiveGames(): Promise<void> {
  const reviews: number[] = [];
  let peak = 0;
  const card = await againstNode(ROUNDS, async (round) => {
    const seed = `bench-${round}`;
    const { answers } = playedOut(dealtGame(PRESETS.pacific, seed), medium, seed).sees;
    const shots = answers.map(({ cell }) => `${cellName(PRESETS.pacific, cell)}\r`);
    const screen = openScreen(['--seed', seed, '--no-animation'], environment({ COLORTERM: 'truecolor' }));
    await screen.frame();
    for (const [index, shot] of shots.slice(0, -1).entries()) {
      await screen.frame(shot);
      await pause(index < shots.length - 1 - SLOW_SHOTS ? EARLY_SHOT_MILLISECONDS : SHOT_MILLISECONDS);
    }
    const milliseconds = await timed(() => screen.frame(shots.at(-1), /luck|even/));
    await pause(SHOT_MILLISECONDS);
    await screen.frame('review');
    reviews.push(await timed(() => screen.frame('\r', /Lesson/)));
    await pause(SHOT_MILLISECONDS);
    peak = Math.max(peak, megabytes(screen.pid, 'peak'));
    await screen.close();
    return milliseconds;
  });
  reportTiming('Last shot to the score on the card', card, 10);
  reportTiming('Its review, opened from the card', await againstNode(ROUNDS, async (round) => reviews[round]), 3);
  report('Peak memory in a whole Pacific game', peak, 200, ' MB');
}

/** The most shots that a file of 5 MB can hold are repeats, with no blanks between them. */
async function benchLargestFile(): Promise<void> {
  const record = JSON.parse(
    recordOf(playedOut(dealtGame(PRESETS.pacific, 'large'), medium, 'large'), 'large', new Date()),
  );
  const { shots } = record.games[0];
  const repeated = shots.find((name: string) => name.length === 2);
  record.games[0].shots = [...shots.slice(0, -1), ...new Array(999_000).fill(repeated), shots.at(-1)];
  const file = join(temporaryFolder(), 'large.json');
  writeFileSync(file, JSON.stringify(record));
  const runs = [await runProgram(['review', file], ''), await runProgram(['review', file, '--json'], '')];
  report('Peak memory reviewing a file of 5 MB', Math.max(...runs.map((run) => run.peak)), 300, ' MB');
}

async function untilShown(args: readonly string[], env: Environment, text: RegExp): Promise<number> {
  const start = performance.now();
  const screen = openScreen(args, env);
  await screen.frame(undefined, text);
  const milliseconds = performance.now() - start;
  await screen.close();
  return milliseconds;
}

async function benchStoredReviews(): Promise<void> {
  const homes = range(STORED_GAMES).map((round) => {
    const seed = `bench-${round}`;
    const env = environment();
    const record = recordOf(playedOut(dealtGame(PRESETS.pacific, seed), medium, seed), seed, new Date());
    writeFileSync(join(env.BATTLESHIP_HOME, 'game.json'), record);
    return env;
  });
  const onScreen = (text: RegExp): Promise<Timing> =>
    againstNode(STORED_GAMES, (round) => untilShown(['review'], homes[round], text));
  const inJson = (): Promise<Timing> =>
    againstNode(STORED_GAMES, async (round) => (await runProgram(['review', '--json'], '', homes[round])).milliseconds);
  reportTiming('A game never seen', await inJson(), 25);
  reportTiming('A game reviewed before: as JSON', await inJson(), 6);
  reportTiming('A game reviewed before: on the screen', await onScreen(/Lesson/), 6);
}

export async function benchCoach(): Promise<void> {
  await benchStoredReviews();
  await benchLiveGames();
  await benchLargestFile();
}
