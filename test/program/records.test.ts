import { expect, test } from 'vitest';
import { range } from '../../source/engine/numbers';
import { DAILY_SHOTS, EVERY_CELL } from '../support/basics';
import { converse, newHome, openTerminal } from '../support/program';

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

test.each(['2', 'fair'])('a run from the seed %s never deals one seed twice', (seed) => {
  const lines = new Array(4000).fill(['help', 'init']).flat();
  const seeds = newHome()
    .run(['--size', '2x1', '--ships', '1', '--seed', seed], lines)
    .stdout.match(/--seed \S+/g);
  expect(seeds.some((text) => /-\d{6}-\d+$/.test(text))).toBe(true);
  expect(new Set(seeds).size).toBe(4000);
});

test.each([
  ['shown', ['show']],
  ['finished', EVERY_CELL],
])('a seed whose fleet was %s in a later game sets no record in the first', async (_, lines) => {
  const home = newHome();
  const finish = await begun(home, SEEDED);
  home.run(SEEDED, lines);
  await finish();
  expect(home.stats().solo.pacific).toMatchObject({ assisted: 1, best: null });
});

test('a look at the fleet after the finish takes no record away', async () => {
  const home = newHome();
  const finish = await begun(home, SEEDED);
  home.run(SEEDED, ['b2']);
  await finish();
  home.run(['resume'], ['show']);
  expect(home.stats().solo.pacific).toMatchObject({ assisted: 0, counted: 1 });
});

test('a daily that was shown in another window shares as assisted, in both front ends', async () => {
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
    expect(terminal?.text ?? (await finish())).toContain(`Sunk in ${inLines ? 74 : 20} shots, assisted`);
    expect(home.stats().solo.pacific).toMatchObject({ finished: 1, assisted: 1, best: null });
  }
});

test('a duel on a seed played before is no fresh win', () => {
  const home = newHome();
  for (const seed of 'aab')
    home.run(['--size', '2x1', '--ships', '2', '--vs', 'easy', '--seed', seed, '--save'], ['', 0, 1]);
  expect(home.stats().duels.easy).toEqual({ wins: 2, losses: 0, assisted: 0, replayed: 1 });
});

test('a resignation shows the fleet, is a loss in a duel and no record alone, and is stored in format 2', () => {
  const home = newHome();
  expect(home.run(['--save', '--seed', 'a'], ['a1', 'a1', 'resign']).stdout).toMatch(
    /\*.*You gave up after 2 shots\.\n$/s,
  );
  expect(JSON.parse(home.run(['review', '--json']).stdout).shots).toHaveLength(2);
  expect(home.run(['--vs', 'easy', '--save'], ['', 'resign']).lines.at(-1)).toBe('The computer wins: you resigned.');
  expect(home.run(['daily', '--save'], ['resign']).stdout).toContain('Gave up after 0 shots');
  expect(home.stats()).toMatchObject({
    solo: { pacific: { finished: 0, resigned: 2, best: null } },
    duels: { easy: { wins: 0, losses: 1 } },
    daily: { finished: 0, streak: 0 },
    unfinished: 0,
  });
  expect(home.games().map(({ format }) => format)).toEqual([2, 2, 2]);
});

test('another announcement has its own key and format 2, and its seed is no fresh deal', () => {
  const home = newHome();
  const play = (...args) =>
    home.run(['mini', '--save', ...args], [...(args.includes('--vs') ? [''] : []), ...range(20)]);
  play('--seed', 'a');
  play('--seed', 'a', '--announce', 'none');
  play('--vs', 'easy', '--announce', 'hits');
  play('--vs', 'easy', '--turns', 'salvo');
  const { solo, duels } = home.stats();
  expect(solo).toMatchObject({ mini: { counted: 1 }, '20x1:4:touch:announce-none': { finished: 1, counted: 0 } });
  expect(Object.keys(duels)).toEqual(['easy', 'easy:announce-hits']);
  expect(
    home
      .games()
      .map(({ format }) => format)
      .sort(),
  ).toEqual([1, 1, 2, 2]);
});

test('scouting a fleet in a second game assists the first', () => {
  const home = newHome();
  home.run(['mini', '--seed', 'kelp-42', '--save'], ['0']);
  home.run(['mini', '--seed', 'kelp-42', '--save'], ['6', '7', '8']);
  home.run(['resume'], ['resume', '6', '7', '8', '9']);
  expect(home.stats().solo.mini).toMatchObject({ finished: 1, assisted: 1 });
});
