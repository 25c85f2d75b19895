import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dealtGame, playedOut, recordOf } from '../../scripts/games';
import { range } from '../../source/common/numbers';
import { PRESETS } from '../../source/engine/rules';
import { medium } from '../../source/opponents/medium';
import { typed } from '../support/basics';
import { fixture, newHome } from '../support/program';
import { openScreen } from '../support/screen';

/** Games of mini as 1.3.0 scored them, a minute apart and oldest first. */
function oldHistory(count) {
  const home = newHome();
  for (const game of range(count)) {
    const seed = `${game}`.padStart(4, '0');
    const record = JSON.parse(
      recordOf(playedOut(dealtGame(PRESETS.mini, seed), medium, seed), seed, new Date(60_000 * game)),
    );
    const old = { ...record, format: 4, verdict: { flaws: [] }, score: { skill: 1, habits: [] } };
    writeFileSync(join(home.folder, `${seed}.json`), JSON.stringify(old));
  }
  return home;
}

test('"stats" scores 100 old games anew, and stores the scores', async () => {
  const home = oldHistory(100);
  const { mini } = (await home.stats()).solo;
  expect(mini).toMatchObject({ counted: 100, lost: expect.closeTo(0.9, 0), skill: expect.closeTo(88, -1) });
  expect(home.games().filter(({ format, score }) => format === 5 && 'lost' in score)).toHaveLength(100);
});

test("a frozen score of format 4 becomes the review's, and the rest of the file stays", async () => {
  const home = newHome();
  const text = readFileSync(fixture('format-4/scored.json'), 'utf8');
  writeFileSync(join(home.folder, 'scored.json'), text);
  await home.stats();
  const [{ score, ...rest }] = home.games();
  expect(rest).toEqual({ ...JSON.parse(text), format: 5, score: undefined });
  expect(score.lost).toBe(JSON.parse((await home.run(['review', '--json'])).stdout).lost);
});

test('the records open at once, and fill in from the newest game with no old score among them', async () => {
  const home = oldHistory(3);
  const replies = [];
  const solver = { solve: () => new Promise((resolve) => replies.push(resolve)) };
  const screen = openScreen({ folder: home.folder, solver });
  screen.send(typed('stats'));
  expect(await screen.until(() => screen.frame().includes('earlier games'))).not.toContain('Shots lost');
  replies[0]({ lost: 2.5, habits: [] });
  expect(await screen.until(() => screen.frame().includes('33%'))).toContain('Shots lost: mean 2.5');
  expect(home.games().map(({ format }) => format)).toEqual([4, 4, 5]);
});

test('the full screen scores the latest old games without being asked', async () => {
  const home = oldHistory(103);
  const screen = openScreen({ folder: home.folder });
  screen.store.dispatch({ type: 'greet' });
  await screen.press();
  expect(home.games().map(({ format }) => format)).toEqual([4, 4, 4, ...new Array(100).fill(5)]);
});
