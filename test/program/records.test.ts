import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../scripts/program';
import { range } from '../../source/common/numbers';
import { DAILY_SHOTS, EVERY_CELL, typed } from '../support/basics';
import { converse, newHome, openTerminal } from '../support/program';
import { openScreen } from '../support/screen';

const DAILY = ['daily', '2026-03-14', '--save'];
const SEEDED = ['--seed', 's', '--save'];

async function begun(home, args) {
  const game = converse(args, home.env);
  await game.say();
  await game.say('a1');
  return async () => {
    game.child.stdin.end(`${EVERY_CELL.slice(1).join('\n')}\n`);
    await game.exited;
    return game.heard.stdout;
  };
}

test.each([
  ['shown', ['show']],
  ['finished', EVERY_CELL],
])('a seed whose fleet was %s in a later game sets no record in the first', async (_, lines) => {
  const home = newHome();
  const finish = await begun(home, SEEDED);
  await home.run(SEEDED, lines);
  await finish();
  expect((await home.stats()).solo.pacific).toMatchObject({ counted: 0, best: null });
});

test('a look at the fleet after the finish takes no record away', async () => {
  const home = newHome();
  const finish = await begun(home, SEEDED);
  await finish();
  await home.run(SEEDED, ['b2', 'show']);
  expect((await home.stats()).solo.pacific).toMatchObject({ assisted: 0, counted: 1 });
});

test('a daily that was shown in another window shares as played before, in both front ends', async () => {
  for (const inLines of [true, false]) {
    const home = newHome();
    const second = converse(DAILY, home.env);
    await second.say();
    const finish = inLines ? await begun(home, DAILY) : undefined;
    const terminal = inLines ? undefined : await openTerminal(DAILY, { env: home.env });
    terminal?.send('a1\r');
    await terminal?.until('Shots 1');
    await second.say('show');
    terminal?.send(`${DAILY_SHOTS.join('\r')}\r\x04`);
    await terminal?.exited;
    expect(terminal?.text ?? (await finish())).toContain(
      `Sunk in ${inLines ? '74 shots, 25 over' : '20 shots, 29 under'} par, fleet played before`,
    );
    expect((await home.stats()).solo.pacific).toMatchObject({ finished: 1, replayed: 1, best: null });
  }
});

test('a duel on a seed played before is no fresh win', async () => {
  const home = newHome();
  for (const seed of 'aab')
    await home.run(['--size', '2x1', '--ships', '2', '--vs', 'easy', '--seed', seed, '--save'], ['', 0, 1]);
  expect((await home.stats()).duels.easy).toEqual({ wins: 2, losses: 0, assisted: 0, replayed: 1 });
});

test('a resignation shows the fleet, is a loss in a duel and no record alone', async () => {
  const home = newHome();
  expect((await home.run(['--save', '--seed', 'a'], ['a1', 'a1', 'resign'])).stdout).toMatch(
    /\*.*You gave up after 2 shots\.\n$/s,
  );
  expect(JSON.parse((await home.run(['review', '--json'])).stdout).shots).toHaveLength(2);
  expect((await home.run(['--vs', 'easy', '--save'], ['', 'resign'])).lines.at(-1)).toBe(
    'The computer wins: you resigned.',
  );
  expect((await home.run(['daily', '--save'], ['resign'])).stdout).toContain('Gave up after 0 shots');
  expect(await home.stats()).toMatchObject({
    solo: { pacific: { finished: 0, resigned: 2, best: null } },
    duels: { easy: { wins: 0, losses: 1 } },
    daily: { finished: 0, streak: 0 },
    unfinished: 0,
  });
});

test('another announcement has its own key, and its seed is no fresh deal', async () => {
  const home = newHome();
  const play = (...args) =>
    home.run(['mini', '--save', ...args], [...(args.includes('--vs') ? [''] : []), ...range(20)]);
  await play('--seed', 'a');
  await play('--seed', 'a', '--announce', 'none');
  await play('--vs', 'easy', '--announce', 'hits');
  await play('--vs', 'easy', '--turns', 'salvo');
  const { solo, duels } = await home.stats();
  expect(solo).toMatchObject({ mini: { counted: 1 }, '20x1:4:touch:announce-none': { finished: 1, counted: 0 } });
  expect(Object.keys(duels)).toEqual(['easy', 'easy:announce-hits']);
});

test('a duel of two people that shows Player 2 the daily leaves it no record', async () => {
  const home = newHome();
  await openScreen({ folder: home.folder }).press(
    typed('vs human', 'seed daily-2026-03-14', 'ready', 'accept', 'ready', 'shuffle', 'accept'),
  );
  expect((await home.run(DAILY, DAILY_SHOTS)).stdout).toContain('Sunk in 19 shots, 30 under par, fleet played before');
  expect((await home.stats()).solo.pacific).toMatchObject({ finished: 1, replayed: 1, best: null });
});

test("scouting in a second window's copy leaves the original no record", async () => {
  const home = newHome();
  await home.run(SEEDED, ['j10']);
  const second = converse(['resume'], home.env);
  await second.say();
  const finish = await begun(home, ['resume']);
  expect(await second.say('e5')).toContain('in a copy');
  await finish();
  expect((await home.stats()).solo.pacific).toMatchObject({ finished: 1, best: null });
});

test('the same ships under other rules set no record, and share says so, in words with --brief', async () => {
  const home = newHome();
  await home.run(['classic', '--no-touch', '--seed', '1', '--save'], ['resign']);
  await home.run(['classic', '--seed', '1', '--save'], EVERY_CELL);
  expect((await home.stats()).solo.classic).toMatchObject({ finished: 1, replayed: 1, best: null });
  expect((await home.run(['--brief'], ['share'])).stdout).toMatch(
    /Battleship: Classic\n17 hits and \d+ misses; ships sank at shots [\d, ]+ and \d+\nSunk in \d+ shots, 55 over par, \d+ lost, fleet played before\n/,
  );
});

test("review FILE scores a game of the player's own, and takes no changed file for it", async () => {
  const home = newHome();
  await home.run(['mini', '--seed', 'kelp-42', '--save'], ['0', '6', '7', '8', '9']);
  const own = join(home.folder, home.names()[0]);
  const changed = join(temporaryFolder(), 'changed.json');
  writeFileSync(changed, readFileSync(own, 'utf8').replace('"0"', '"3"'));
  const { skill, yours } = JSON.parse((await home.run(['review', own, '--json'])).stdout);
  expect([(await home.stats()).solo.mini.skill, yours]).toEqual([skill, undefined]);
  expect(JSON.parse((await home.run(['review', changed, '--json'])).stdout).skill).not.toBe(skill);
  expect((await home.stats()).solo.mini.skill).toBe(skill);
});

test('clearing the cache leaves the skill as it was', async () => {
  const home = newHome();
  await home.run(['mini', '--seed', 'kelp-42', '--save'], ['0', '6', '7', '8', '9']);
  const { skill } = JSON.parse((await home.run(['review', '--json'])).stdout);
  rmSync(join(home.folder, 'cache'), { recursive: true });
  expect((await home.stats()).solo.mini.skill).toBe(skill);
});

test('one shot at a fleet in a second game leaves the first no record', async () => {
  const home = newHome();
  await home.run(['mini', '--seed', 'kelp-42', '--save'], ['0']);
  await home.run(['mini', '--seed', 'kelp-42', '--save'], ['6']);
  await home.run(['resume'], ['resume', '6', '7', '8', '9']);
  expect((await home.stats()).solo.mini).toMatchObject({ finished: 1, replayed: 1, best: null });
});
