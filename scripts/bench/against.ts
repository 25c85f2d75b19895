import type { Cost } from './measure';

// This build beside another one, such as the last release, with their rounds interleaved.

import { range } from '../../source/common/numbers';
import { cellName } from '../../source/engine/cell';
import { PRESETS, type PresetName } from '../../source/engine/rules';
import { medium } from '../../source/opponents/medium';
import { dealtGame, playedOut } from '../games';
import { environment, PROGRAM } from '../program';
import { median, report, runProgram } from './measure';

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

export async function benchAgainst(other: string | undefined): Promise<void> {
  if (!other) return;
  await compareReviews(other, 'pacific', 9);
  await compareReviews(other, 'russian', 5);
}
