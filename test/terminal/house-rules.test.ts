import { describe, expect, test } from 'vitest';
import { HOUSE_RULES } from '../../source/engine/house-rules';
import { EVERY_CELL, typed } from '../support/basics';
import { converse, newHome, openTerminal } from '../support/program';
import { openScreen } from '../support/screen';

const DUEL = [
  '--size',
  '5',
  '--ships',
  '3,2',
  '--my-layout',
  'A1-C1,A3-B3',
  '--vs',
  'medium',
  '--seed',
  'b',
  '--first',
  'coin',
  '--save',
];
const CELLS = EVERY_CELL.filter((name) => /^[A-E][1-5]$/.test(name));
const RESULT = /You win|(The computer|Medium) wins/;

describe.each(HOUSE_RULES.turns)('a duel of %s turns is killed and resumed, and ends as it would have', (turns) => {
  const args = [...DUEL, '--turns', turns, '--announce', 'length'];
  const gamesIn = (home) => home.games().map(({ format, games }) => ({ format, games }));
  const unbroken = async () => {
    const home = newHome();
    await home.run(args, CELLS);
    return gamesIn(home);
  };
  const rest = (home) => CELLS.slice(home.games()[0].games[0].shots.length);

  test('in line mode', async () => {
    const home = newHome();
    const { say, child, exited } = converse(args, home.env);
    await say();
    for (const cell of CELLS.slice(0, 3)) await say(cell);
    child.kill('SIGKILL');
    await exited;
    expect((await home.run(['resume'], rest(home))).lines.at(-1)).toMatch(RESULT);
    expect(gamesIn(home)).toEqual(await unbroken());
  });

  test('in the full screen', async () => {
    const home = newHome();
    const flags = { size: '5', ships: '3,2', myLayout: 'A1-C1,A3-B3', vs: 'medium', seed: 'b', first: 'coin' };
    async function playUntilResult(screen, cells) {
      for (const cell of cells) if (!RESULT.test(await screen.press())) await screen.press(typed(cell));
    }
    // Its store is never closed, as after a kill.
    await playUntilResult(openScreen({ ...flags, turns, announce: 'length', folder: home.folder }), CELLS.slice(0, 3));
    const second = openScreen({ folder: home.folder, runId: 'later' });
    await second.press(typed('resume'));
    await playUntilResult(second, rest(home));
    expect(second.frame()).toMatch(RESULT);
    expect(gamesIn(home)).toEqual(await unbroken());
  });
});

test('the advisor takes keys, corrects an earlier answer, and after a kill offers to go on', async () => {
  const home = newHome();
  const first = await openTerminal(['odds', 'classic'], { env: home.env }, 'Best shot: E5');
  first.send(`-+${typed('a1 miss')}`);
  expect(await first.until('3 A1  miss')).toMatch(/1 E5 {2}miss.*2 F6 {2}hit/s);
  first.send(`e5\r+${typed('undo f6')}`);
  expect(await first.until('2 A1  miss')).toContain('1 E5  hit');
  await first.kill();
  const second = await openTerminal(['odds'], { env: home.env }, 'last position: classic, 2 answers');
  second.send('\r');
  expect(await second.until('2 A1  miss')).toContain('Advisor: Classic');
  second.send('/');
  await second.until((text) => text.includes('1 E5  hit') && !text.includes('A1  miss'));
  expect(await home.stats()).toMatchObject({ solo: {}, unfinished: 0 });
});
