import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealtGame, playedOut, scattered } from '../../scripts/games';
import { temporaryFolder } from '../../scripts/program';
import { cachingSolver } from '../../source/app/solver-thread/caching';
import { runJob } from '../../source/app/solver-thread/jobs';
import { range } from '../../source/common/numbers';
import { noProgress } from '../../source/common/progress';
import { deal } from '../../source/engine/deal';
import { aimsOf, fire, lastCell } from '../../source/engine/game';
import { allSunk } from '../../source/engine/observation';
import { specOf } from '../../source/engine/rules-spec';
import { folderCache } from '../../source/storage/cache';
import { smallRules } from '../support/arbitraries';
import { gameOn, runs } from '../support/basics';

function countingSolver() {
  const solver = {
    jobs: 0,
    async solve(job) {
      solver.jobs++;
      return runJob(job, noProgress);
    },
  };
  return solver;
}

test('a cached result equals a fresh one, whichever games came before', async () => {
  const inner = countingSolver();
  const solver = cachingSolver(
    inner,
    folderCache(temporaryFolder(), () => 'a'),
  );
  const property = fc.asyncProperty(
    smallRules,
    fc.nat(2),
    fc.nat(2),
    fc.boolean(),
    async (rules, seed, order, repeats) => {
      fc.pre(deal(specOf(rules), `${seed}`).ok);
      const played = playedOut(dealtGame(rules, `${seed}`), scattered, `${order}`, 1);
      const game = playedOut(
        repeats && !allSunk(played.sees) ? fire(played, lastCell(played)) : played,
        scattered,
        `${order}`,
      );
      const fleet = game.target;
      for (const job of [
        { kind: 'review', observation: game.sees, aims: aimsOf(game) },
        { kind: 'par', rules, fleet },
      ]) {
        await solver.solve(job, {});
        const { jobs } = inner;
        expect(await solver.solve(job, {})).toEqual(runJob(job, noProgress));
        expect(inner.jobs).toBe(jobs);
      }
    },
  );
  await fc.assert(property, runs(60));
});

test('games that differ only in which cell was bombed twice have reviews of their own', async () => {
  const cache = folderCache(temporaryFolder(), () => 'a');
  const solver = cachingSolver(countingSolver(), cache);
  for (const repeat of ['a1', 'b1']) {
    const game = gameOn({ width: 3, height: 2 }, 'A2-B2', ['a1', 'b1', repeat, 'a2', 'b2']);
    const job = { kind: 'review', observation: game.sees, aims: aimsOf(game) };
    expect(await solver.solve(job, {})).toEqual(runJob(job, noProgress));
  }
});

test('an entry that is damaged, cut short or from another version is no answer', () => {
  const folder = temporaryFolder();
  const cache = folderCache(folder, () => 'a');
  cache.write('key', [1, 2, 3]);
  const file = join(folder, readdirSync(folder)[0]);
  const bytes = readFileSync(file);
  expect([cache.read('key'), folderCache(folder, () => 'b').read('key')]).toEqual([[1, 2, 3], undefined]);
  // The first ten bytes are gzip's header, which holds nothing of the entry.
  for (let at = 10; at < bytes.length; at++) {
    for (const damaged of [bytes.subarray(0, at), bytes.with(at, bytes[at] ^ 1)]) {
      writeFileSync(file, damaged);
      expect(cache.read('key')).toBeUndefined();
    }
  }
});

test('the cache stays within its bound, and one that cannot be written costs nothing', () => {
  const folder = temporaryFolder();
  const cache = folderCache(folder, () => 'a', 5 * 4096);
  for (const key of range(20)) cache.write(`${key}`, key);
  expect(readdirSync(folder)).toHaveLength(5);
  const blocked = folderCache(join(folder, readdirSync(folder)[0], 'inside'), () => 'a');
  blocked.write('key', 1);
  expect(blocked.read('key')).toBeUndefined();
});
