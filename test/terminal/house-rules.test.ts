import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { HOUSE_RULES } from '../../source/engine/house-rules';
import { parseRecord } from '../../source/records/file-reader';
import { isRivalsTurn } from '../../source/records/match';
import { EVERY_CELL, typed, unwrap } from '../support/basics';
import { converse, newHome, openTerminal } from '../support/program';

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
  const unbroken = () => {
    const home = newHome();
    home.run(args, CELLS);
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
    expect(home.run(['resume'], rest(home)).lines.at(-1)).toMatch(RESULT);
    expect(gamesIn(home)).toEqual(unbroken());
  });

  test('in the full screen', async () => {
    const home = newHome();
    async function playUntil(terminal, cells) {
      for (const cell of cells) {
        // Each line waits for the one before, whose cell then stands under the cursor.
        if (RESULT.test(await terminal.until(() => isPlayersTurn(home) || RESULT.test(terminal.text)))) return;
        terminal.send(typed(cell));
        await terminal.until(
          (text) => RESULT.test(text) || (text.includes(`aim (${cell})`) && text.includes('"quit": _')),
        );
      }
    }
    const first = await openTerminal(args, { env: home.env });
    await playUntil(first, CELLS.slice(0, 3));
    await first.kill();
    const second = await openTerminal(['resume'], { env: home.env });
    await playUntil(second, rest(home));
    await second.until(RESULT);
    expect(gamesIn(home)).toEqual(unbroken());
  });
});

function isPlayersTurn({ folder, names }) {
  const name = names().find((file) => file.endsWith('.json'));
  return !name || !isRivalsTurn(unwrap(parseRecord('', readFileSync(join(folder, name), 'utf8'))));
}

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
  expect(home.stats()).toMatchObject({ solo: {}, unfinished: 0 });
});
