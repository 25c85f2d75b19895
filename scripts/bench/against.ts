// This build beside another one, such as the last release, with their rounds interleaved.

import { range } from '../../source/common/numbers';
import { cellName } from '../../source/engine/cell';
import { PRESETS, type PresetName } from '../../source/engine/rules';
import { medium } from '../../source/opponents/medium';
import { dealtGame, playedOut } from '../games';
import { environment, PROGRAM } from '../program';
import { median, report, runProgram, timed } from './measure';
import { openAdvisor } from './solver';

const COUNTS = 40;

async function compareCounts(other: string): Promise<void> {
  const advisors = [PROGRAM, other].map((program) => openAdvisor(['pacific'], program));
  const times: number[][] = [[], []];
  for (const advisor of advisors) await advisor.ask();
  for (const _ of range(COUNTS)) {
    for (const [index, advisor] of advisors.entries()) {
      await advisor.ask('init');
      await advisor.ask('d4 miss');
      times[index].push(await timed(() => advisor.ask('e5 miss')));
    }
  }
  for (const advisor of advisors) advisor.close();
  const [ours, theirs] = times.map((all) => median(all.slice(COUNTS / 2)));
  report('A Pacific count after two misses, warm', ours / theirs, 0.1, ' times', `${ours.toFixed(1)} ms`);
}

async function compareReviews(other: string, rules: PresetName, games: number, limit: number): Promise<void> {
  const runs: { milliseconds: number; peak: number }[][] = [[], []];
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
  report(`A review never seen, from spawn: ${rules}`, ratio, limit, ' times', time);
  report('Its peak memory', ourPeak / theirPeak, 1, ' times', `${ourPeak.toFixed(0)} MB`);
}

export async function benchAgainst(other: string | undefined): Promise<void> {
  if (!other) return;
  await compareCounts(other);
  await compareReviews(other, 'pacific', 9, 1 / 3);
  await compareReviews(other, 'russian', 3, 1 / 2);
}
