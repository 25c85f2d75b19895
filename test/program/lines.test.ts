import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EVERY_CELL, SHORT_LAYOUT, SHORT_SHIPS } from '../support/basics';
import { converse, fixture, runProcess } from '../support/program';

const SHORT = ['--layout', SHORT_LAYOUT];

test.each(readdirSync(fixture('transcripts')))('prints %s exactly', (name) => {
  const [command, ...lines] = readFileSync(fixture(`transcripts/${name}`), 'utf8').split('\n');
  const inputs = lines.flatMap((line) => /^Enter [^:]*: (.*)/.exec(line)?.[1] ?? []);
  expect(runProcess(command.split(' ').slice(2), inputs)).toMatchObject({
    status: 0,
    stderr: '',
    stdout: lines.join('\n'),
  });
});

test('case, blanks, CRLF, a byte order mark and a last line without its end make no difference', () => {
  const { lines } = runProcess(SHORT, '\ufeff  I5 \r\n\r\n5 J\ra 10\n10,b');
  expect(lines.at(-1)).toBe('You destroyed all the ships in 4 shots!');
});

test('input is echoed as text, and play goes on after an overlong line', () => {
  const { stdout, lines } = runProcess(SHORT, ['\x1b[2J', 'x'.repeat(3_000_000), ...SHORT_SHIPS]);
  expect(stdout).toContain(': \\x1b[2J\n');
  expect(stdout).toContain('That line is too long: the limit is 1,000 characters.');
  expect(stdout).not.toContain('\x1b');
  expect(lines.at(-1)).toContain('in 4 shots');
});

test('the end of input ends the game quietly', () => {
  expect(runProcess(['mini'])).toMatchObject({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/battleship: \n$/),
  });
});

test('a closed pipe ends it quietly too', async () => {
  const { child, heard, exited, say } = converse([]);
  await say();
  child.stdout.destroy();
  child.stdin.write('a1\n');
  expect(await exited).toBe(0);
  expect(heard.stderr).toBe('');
});

test.each([
  [['--ascii'], {}],
  [[], { LC_ALL: 'C' }],
])('%j with %j prints only ASCII', (args, env) => {
  const { stdout } = runProcess([...SHORT, '--seed', 'é', ...args], ['a1', 'i5', 'é', 'help', 'heat', 'quit'], env);
  expect(stdout).toMatch(/all\.\.\..*missed :\(.*hit :\).*Bye\.\.\.\n$/s);
  expect(stdout).toMatch(/^[ -~\n]*$/);
});

test.each([
  [['--seed', "it's $HOME"], "battleship --seed 'it'\\''s $HOME'"],
  [['russian', '--seed', '007'], 'battleship russian --seed 007'],
  [['--seed=-a\x1b'], "battleship --seed=$'-a\\x1b'"],
  [
    ['mini', '--size', '30', '--ships', '3x2-4', '--no-touch', '--seed', 'a'],
    'battleship --size 30x1 --ships 3x2-4 --no-touch --seed a',
  ],
])('help gives the command that deals %j again', (args, command) => {
  expect(runProcess(args, ['help']).lines).toContain(`Deal this game again: ${command}`);
});

test("a duel's command line has the player's fleet, and its prompt does not offer show", () => {
  const duel = ['--ships', '3,2', '--vs', 'easy', '--seed', 'a'];
  const { stdout } = runProcess(duel, ['A1-A3 C1-D1', 'help']);
  expect(stdout).toContain('--vs easy --my-layout A1-A3,C1-D1 --seed a');
  expect(stdout).not.toContain('"show"');
});

test('a line of spans is placed whole or not at all', () => {
  const fleetAfter = (...lines) =>
    /--my-layout (\S+)/.exec(runProcess(['classic', '--vs', 'easy'], [...lines, 'help']).stdout)?.[1];
  expect(fleetAfter('J1-J3', 'A1-A5 B1-E1 J1-J3 H10-J10 A10-B10')).toBe('A1-A5,B1-E1,J1-J3,H10-J10,A10-B10');
  expect(fleetAfter('J1-J3', 'A1-A5 G2-J2', 'A2-E2 A3-D3 A4-C4 A5-B5')).toBe('A2-E2,A3-D3,J1-J3,A4-C4,A5-B5');
});

test('random lengths are announced', () => {
  expect(runProcess(['--ships', '6x2-4']).lines[1]).toMatch(/^Ship lengths: [2-4](, [2-4]){5}\.$/);
});

test('setup in play takes a rule set and an opponent', () => {
  const { stdout } = runProcess([], ['setup', 'classic', '', 'human', 'easy', '']);
  expect(stdout).toContain('Enter the lengths of the ships [5,4,3,3,2]: ');
  expect(stdout).toContain('A duel of two people needs the full screen');
  expect(stdout).toMatch(/There are 5 ships.*<<Your Fleet>>/s);
});

test('hint and heat are answered before the next line is read', () => {
  const { lines } = runProcess(['mini', '--size', '6', '--layout', '1-4'], ['heat', '0', 'hint', 'quit']);
  expect(lines.slice(4, 7)).toEqual([
    'Chance of a ship, in percent (exact, 3 layouts):',
    '   0   1   2   3   4   5',
    '  33  67 100 100  67  33',
  ]);
  expect(lines.at(-3)).toBe('Best shot: 2 (100%). Every layout has a ship there.');
});

test('an estimate is labelled as one wherever it shows', () => {
  const { stdout } = runProcess(['--size', '26', '--ships', '40x2-5'], ['heat', 'hint']);
  expect(stdout).toMatch(/in percent \(estimate, within about \d points\):/);
  expect(stdout).toMatch(/Best shot: \w+ \([\d.]+%, estimate, within about \d points\)/);
});

test('a duel is won, with each reply before the next prompt', () => {
  const { lines } = runProcess(
    [...SHORT, '--vs', 'hard', '--seed', 'a'],
    ['A1-A3', 'A1-B1', 'B1-B2', 'J9-J10', 'i5', ...SHORT_SHIPS],
  );
  const story = lines.flatMap(
    (line) =>
      /wrong length|overlaps|already|^Computer bombs [A-J]\d+(?=: (miss|hit|sunk))/.exec(line)?.[0].slice(0, 8) ?? [],
  );
  expect(story).toEqual(['wrong le', 'overlaps', 'Computer', 'already', 'Computer', 'Computer']);
  expect(lines.at(-1)).toBe('You win in 4 shots!');
});

test('a salvo duel is lost', () => {
  const { status, stdout, lines } = runProcess(
    ['classic', '--vs', 'hard', '--salvo', '--seed', 'a'],
    ['', ...EVERY_CELL],
  );
  expect(stdout).toMatch(/"quit": E1\nYou [^\n]+\n(Computer bombs [^\n]+\n){5}<</);
  expect(stdout).toMatch(/Your turn: 4 shots left\.\n[^\n]+: B1\n/);
  expect(lines.at(-1)).toMatch(/^The computer wins/);
  expect(status).toBe(0);
});
