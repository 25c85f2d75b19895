import { SETTLING_MILLISECONDS } from '../../source/storage/summaries';
import type { Environment } from '../program';
import { arrowAt, firstFrame, openScreen } from './screen';

// This build beside another one, such as the last release, with their rounds interleaved.

import { setTimeout } from 'node:timers/promises';
import { range } from '../../source/common/numbers';
import { cellName } from '../../source/engine/cell';
import { PRESETS, type PresetName } from '../../source/engine/rules';
import { medium } from '../../source/opponents/medium';
import { dealtGame, playedOut } from '../games';
import { environment, PROGRAM } from '../program';
import { firstOutput } from './lines';
import { type Cost, median, megabytes, report, runProgram, timed } from './measure';
import { withGames } from './storage';

type Comparison = {
  readonly name: string;
  readonly limit: number;
  readonly rounds?: number;
  readonly unit?: string;
  home?(): Environment;
};

async function compareReviews(other: string, rules: PresetName, games: number): Promise<void> {
  const runs: Cost[][] = [[], []];
  for (const round of range(games)) {
    const seed = `bench-${round}`;
    const { answers } = playedOut(dealtGame(PRESETS[rules], seed), medium, seed).sees;
    const shots = answers.map(({ cell }) => `${cellName(PRESETS[rules], cell)}\n`).join('');
    for (const [index, program] of [PROGRAM, other].entries()) {
      // Each build stores the game itself, in its own format.
      const env = environment();
      await runProgram([rules, '--seed', seed, '--save'], shots, env, program);
      runs[index].push(await runProgram(['review', '--json'], '', env, program));
    }
  }
  const [ours, theirs] = runs;
  const ratio = median(ours.map(({ milliseconds }, round) => milliseconds / theirs[round].milliseconds));
  const time = `${median(ours.map(({ milliseconds }) => milliseconds)).toFixed(0)} ms`;
  const [ourPeak, theirPeak] = runs.map((all) => Math.max(...all.map(({ peak }) => peak)));
  report(`A review never seen, from spawn: ${rules}`, ratio, 0.85, ' times', time);
  report('Its processor time', median(ours.map(({ ticks }, round) => ticks / theirs[round].ticks)), 0.7, ' times');
  report('Its peak memory', ourPeak / theirPeak, 1, ' times', `${ourPeak.toFixed(0)} MB`);
}

/** The median of this build's measure over the other's, round by round. Each build has a data folder of its own. */
async function compare(
  other: string,
  { name, limit, rounds = 21, unit = 'ms', home = environment }: Comparison,
  measure: (program: string, env: Environment, round: number) => Promise<number>,
): Promise<void> {
  const builds = [PROGRAM, other].map((program) => ({ program, env: home(), values: [] as number[] }));
  // The first round fills the caches, and is left out.
  for (const round of range(rounds + 1))
    for (const { program, env, values } of builds) values.push(await measure(program, env, round));
  const [ours, theirs] = builds.map(({ values }) => values.slice(1));
  const ratio = median(ours.map((value, round) => value / theirs[round]));
  report(name, ratio, limit, ' times', `${Number(median(ours).toPrecision(3))} ${unit}`);
}

async function memoryAtStart(program: string, env: Environment): Promise<number> {
  const screen = openScreen([], env, { program });
  await screen.frame();
  await setTimeout(500);
  const resident = megabytes(screen.pid, 'now');
  await screen.close();
  return resident;
}

/** `keyAt` must give a key that changes the frame. */
async function keyToFrame(
  program: string,
  env: Environment,
  opening: string,
  keyAt: (move: number) => string,
): Promise<number> {
  const screen = openScreen([], env, { program });
  await screen.frame();
  if (opening) await screen.frame(opening, /Menu/);
  const times: number[] = [];
  for (const move of range(100)) times.push(await timed(() => screen.frame(keyAt(move))));
  await screen.close();
  return median(times);
}

async function compareStarts(other: string): Promise<void> {
  await compare(other, { name: "Pacific's first frame", limit: 1 }, (program, env) => firstFrame(env, [], program));
  await compare(other, { name: "Line mode's start", limit: 1 }, (program, env) => firstOutput([], env, program));
  await compare(other, { name: 'Memory at start', limit: 1, rounds: 7, unit: 'MB' }, memoryAtStart);
  await compare(other, { name: 'Key to frame', limit: 1, rounds: 7 }, (program, env) =>
    keyToFrame(program, env, '', arrowAt),
  );
  await compare(other, { name: 'Key to frame, in the menu', limit: 1, rounds: 7 }, (program, env) =>
    keyToFrame(program, env, 'menu\r', (move) => (move % 2 === 0 ? '\x1b[B' : '\x1b[A')),
  );
  await compare(other, { name: "A hard puzzle's first frame", limit: 0.75 }, (program, env, round) =>
    firstFrame(env, ['puzzle', 'hard', '--seed', `bench-${round}`], program),
  );
}

async function compareLargeInputs(other: string): Promise<void> {
  const time = async (...given: Parameters<typeof runProgram>): Promise<number> =>
    (await runProgram(...given)).milliseconds;
  const lines = 'a1\n'.repeat(50_000);
  await compare(other, { name: '50,000 piped lines', limit: 0.7, rounds: 5 }, (program, env) =>
    time([], lines, env, program),
  );
  const stats = { name: 'stats of 10,000 games, again', limit: 0.8, rounds: 9, home: () => withGames(10_000) };
  await compare(other, stats, async (program, env, round) => {
    if (round === 0) await setTimeout(SETTLING_MILLISECONDS);
    return time(['stats'], '', env, program);
  });
}

export async function benchAgainst(other: string | undefined): Promise<void> {
  if (!other) return;
  await compareStarts(other);
  await compareLargeInputs(other);
  await compareReviews(other, 'pacific', 9);
  await compareReviews(other, 'russian', 5);
}
