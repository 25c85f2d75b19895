import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deal } from '../../source/engine/deal';
import { PRESETS } from '../../source/engine/rules';
import { specOf } from '../../source/engine/rules-spec';
import { dailySeed } from '../../source/engine/seed';
import { localDate } from '../../source/records/calendar';
import { EVERY_CELL, typed, unwrap } from '../support/basics';
import { newHome, openTerminal } from '../support/program';

const MINI = ['mini', '--seed', 'kelp-42', '--save'];
/** The ship lies at 6 to 9. */
const BADLY = ['0', '7', '15', '19', '8', '6', '9'];

async function homeWithGame(shots = BADLY) {
  const home = newHome();
  await home.run(MINI, shots);
  return { ...home, file: join(home.folder, home.names()[0]) };
}

test('review --json has grades, reasons and habits', async () => {
  const { shots, habits } = JSON.parse((await (await homeWithGame()).run(['review', '--json'])).stdout);
  expect(shots.map(({ grade }) => grade)).toEqual(['mistake', 'best', 'blunder', 'blunder', 'best', 'best', 'best']);
  expect(shots.map(({ why }) => why === null)).toEqual([false, true, false, false, true, true, true]);
  expect(habits).toEqual([
    'Leaving a hit open cost you 2 shots. Sink a ship that you have hit before you hunt the next.',
    'Hugging the edge cost you 0.6 of a shot. Hunt in the middle first, and leave the edge for last.',
  ]);
});

test('retry poses each mistake, grades a try, gives the answer on request, and changes no stored game', async () => {
  const home = await homeWithGame();
  const before = readFileSync(home.file, 'utf8');
  const { stdout, status } = await home.run(['retry', home.file], ['19', '6', 'answer', 'next', '8', 'never read']);
  expect({ status, file: readFileSync(home.file, 'utf8'), games: home.games().length }).toEqual({
    status: 0,
    file: before,
    games: 1,
  });
  expect(stdout).toMatchSnapshot();
  expect((await home.run([], ['retry', 'next', 'next', 'next', 'a1'])).stdout).toMatch(
    /0 of 3 positions\.\nEnter position.*a1\nYou/s,
  );
});

test('skill reaches the statistics by a review, and stays when the cache is cleared', async () => {
  const home = await homeWithGame();
  const skill = async () => (await home.stats()).solo.mini.skill;
  expect(await skill()).toBeNull();
  const reviewed = JSON.parse((await home.run(['review', '--json'])).stdout).skill;
  expect(await skill()).toBe(reviewed);
  expect((await home.run(['stats'])).stdout).toContain('Shots lost: mean 2.6, cleanest 2.6');
  rmSync(join(home.folder, 'cache'), { recursive: true });
  expect(await skill()).toBe(reviewed);
});

test('a game finished on the full screen is scored, and its share is offered to the clipboard', async () => {
  const home = newHome();
  const terminal = await openTerminal(MINI, { env: home.env });
  terminal.send(typed(BADLY));
  expect(await terminal.until('good luck')).toMatch(/Par +6 .*Lost +\+3 .*Luck +-2 .*Guesses +7/s);
  terminal.send(typed('share'));
  await terminal.until('offered to the clipboard');
  const offered = Buffer.from(/\]52;c;([\w+/=]+)/.exec(terminal.output)[1], 'base64').toString();
  expect(offered).toBe(
    `Battleship: Mini\n🟦🟧🟦🟦🟧🟧🟥\nSunk in 7 guesses, 1 over par, 3 lost\nbattleship mini --seed kelp-42 --beat 7`,
  );
  terminal.send('\x04');
  await terminal.exited;
  expect(terminal.text).toContain('battleship mini --seed kelp-42 --beat 7\nBye');
  expect((await home.stats()).solo.mini.lost).toBeCloseTo(2.6, 1);
  expect(home.games()[0].assistance).toEqual([]);
});

test('share betrays no position, and tells of assistance and a streak', async () => {
  const { fleet } = unwrap(deal(specOf(PRESETS.pacific), dailySeed(localDate(new Date()))));
  const todaysShips = [...fleet.flat().map((cell) => EVERY_CELL[cell]), ...EVERY_CELL];
  const shared = async (args, lines) => {
    const home = newHome();
    await home.run([...args, '--save'], lines);
    return /: share\n(.*)\nEnter/s.exec((await home.run(['--ascii'], ['share'])).stdout)[1].split('\n');
  };
  expect(await shared(['mini', '--layout', '0-1'], ['5', '0', '1'])).toEqual([
    'Battleship: Custom 20x1',
    '-x#',
    expect.stringMatching(/^Sunk in 3 guesses, \d+ lost, assisted \(layout\)$/),
  ]);
  expect((await shared(['daily'], todaysShips)).slice(-2)).toEqual([
    expect.stringMatching(/^Sunk in 18 shots, 31 under par, \d+ lost, streak 1$/),
    expect.stringMatching(/^battleship daily [\d-]+ --beat 18$/),
  ]);
});

test("a friend's file of a fleet that you have played stands beside your result", async () => {
  const [friend, you] = [await homeWithGame(), await homeWithGame(['7', '8', '6', '9'])];
  expect((await you.run(['review', friend.file])).lines.slice(-4).join('\n')).toMatch(
    /Theirs +Yours\nShots +7 +4\nLost +3 +0\nLuck +2 good +2 good$/,
  );
  expect((await friend.run(['review', friend.file])).stdout).not.toContain('Yours');
});

test("a duel's review has the computer's shots too", async () => {
  const home = newHome();
  await home.run([...MINI, '--vs', 'hard'], ['', ...BADLY]);
  const { rival, secondPlayer } = JSON.parse((await home.run(['review', '--json'])).stdout);
  expect([rival.skill, secondPlayer]).toEqual([100, undefined]);
});

test("the review's figures add up, and a game that was given up has no luck", async () => {
  const reviewOf = async (shots) => JSON.parse((await (await homeWithGame(shots)).run(['review', '--json'])).stdout);
  const { par, lost, luck, skill, shots } = await reviewOf(BADLY);
  expect([par, par + lost - luck, skill]).toEqual([108 / 17, expect.closeTo(7), expect.closeTo(100 * (1 - lost / 7))]);
  expect(shots.reduce((all, { cost }) => all + cost, 0)).toBeCloseTo(lost);
  expect(await reviewOf(['0', 'resign'])).toMatchObject({ par, luck: null });
});
