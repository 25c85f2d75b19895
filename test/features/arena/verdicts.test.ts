import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { range, sum } from '../../../source/common/numbers';
import { randomFor } from '../../../source/common/random';
import { tailChance } from '../../../source/common/significance';
import { killTree } from '../../../source/features/arena/launching';
import { Histogram } from '../../../source/features/arena/results';
import { judgePairs } from '../../../source/features/arena/verdicts';
import { shellWord } from '../../../source/words/replay';

test.each([
  [2.228, 10, 0.05],
  [2.845, 20, 0.01],
  [3.3, 1000, 0.001],
])('a t of %s with %i degrees of freedom has a chance of %s', (t, freedom, chance) => {
  expect(tailChance(t, freedom) / chance).toBeCloseTo(1, 2);
});

/** The verdicts of one match. The first player takes `lead` shots fewer than the others. */
function match(random, players, games, duels, lead = 0) {
  const shots = range(players).map((player) =>
    range(games).map(() => sum(range(3).map(() => random.below(18))) - (player === 0 ? lead : 0)),
  );
  const pairs = range(players).flatMap((first) =>
    range(first).map((second) => {
      const differences = new Histogram();
      for (const game of range(games))
        differences.add(duels ? 2 * random.below(2) - 1 : shots[first][game] - shots[second][game]);
      return differences.estimate;
    }),
  );
  return judgePairs(pairs, duels);
}

const shareReal = (count, play) => range(count).filter(() => play().some(({ kind }) => kind === 'real')).length / count;

test.each([
  [8, 20, false],
  [8, 100, false],
  [8, 20, true],
  [2, 30, true],
  [2, 30, false],
])(
  '%i equal players in %i games (duels: %s) are told apart in at most one match of twenty',
  (players, games, duels) => {
    const random = randomFor('equal', 'test');
    // The margin is two standard errors of 2,000 matches.
    expect(shareReal(2000, () => match(random, players, games, duels))).toBeLessThan(0.06);
  },
);

test('the advised number of games shows a difference of the size that was seen about four times in five', () => {
  const random = randomFor('unequal', 'test');
  const [{ games }] = judgePairs([{ count: 50, mean: 2, error: Math.sqrt(161.5 / 50) }], false);
  expect(shareReal(400, () => match(random, 2, games, false, 2))).toBeCloseTo(0.8, 1);
});

function duelsOf(wins, losses) {
  const results = new Histogram();
  for (const game of range(wins + losses)) results.add(game < wins ? 1 : -1);
  return results.estimate;
}

test.each([
  [17, 3, 10],
  [15, 5, 10],
  [14, 6, 1],
  [56, 44, 3],
])('after %i-%i in one of %i pairs, the advised duels settle it four times in five', (wins, losses, pairs) => {
  const random = randomFor('advice', 'test');
  const judge = (first, games) => judgePairs([first, ...range(pairs - 1).map(() => duelsOf(games, games))], true)[0];
  const { games } = judge(duelsOf(wins, losses), 10);
  expect(games).toBeGreaterThan(wins + losses);
  const power = shareReal(2000, () => {
    const won = range(games).filter(() => random.fraction() < wins / (wins + losses)).length;
    return [judge(duelsOf(won, games - won), 10)];
  });
  // The margin below is two standard errors. Above, wins are whole, so a short match overshoots.
  expect(power).toSatisfy((share) => share > 0.782 && share < 0.88);
});

test("on Windows a bot's tree is given to taskkill, and a path gets double quotes", () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'taskkill'), `#!/bin/sh\necho "$@" > ${folder}/called`, { mode: 0o755 });
  vi.stubEnv('PATH', folder);
  killTree(1234, 'win32');
  vi.unstubAllEnvs();
  expect(readFileSync(join(folder, 'called'), 'utf8')).toBe('/pid 1234 /t /f\n');
  expect(['kept\\a.json', 'my games\\a.json'].map((path) => shellWord(path, 'win32'))).toEqual([
    'kept\\a.json',
    '"my games\\a.json"',
  ]);
});
