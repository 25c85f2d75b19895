import { expect, test } from 'vitest';
import {
  EVERY_CELL,
  KEY,
  PACIFIC_LAYOUT,
  PACIFIC_SHIPS,
  pointOf,
  SHORT_LAYOUT,
  SHORT_SHIPS,
  typed,
} from '../support/basics';
import { newHome, openTerminal } from '../support/program';

const LAST_CELLS = ['--layout', 'I10-J10'];

test('a whole game is won, part by arrows and part by typing', async () => {
  const terminal = await openTerminal(['--layout', PACIFIC_LAYOUT]);
  terminal.send(`${KEY.right}\r${KEY.down}\r${KEY.down}\r`);
  await terminal.until('You sank a ship of 3 (B1-B3).');
  terminal.send(typed(PACIFIC_SHIPS.filter((cell) => !/^b[123]$/.test(cell))));
  await terminal.until(/You destroyed all the ships in 18 shots!.*Luck +[-+]\d+/s);
  terminal.send(typed('', 'quit'));
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  expect(terminal.text.trim()).toBe('You destroyed all the ships in 18 shots!\nBye…');
});

test('a held arrow loses no step', async () => {
  const terminal = await openTerminal(['mini', '--size', '100']);
  terminal.send(`${KEY.right.repeat(90)}${KEY.left.repeat(13)}\r`);
  expect(await terminal.until('Shots 1')).toContain('aim (77)');
});

// A cut straight after Esc would race the pause that makes it the Esc key, so only the decoder's own tests make one.
test('an escape sequence split across reads is one key', async () => {
  const terminal = await openTerminal();
  terminal.send(`${KEY.down}\x1b[`);
  await terminal.until('aim (A2)');
  terminal.send('C\x1b[');
  await terminal.until('aim (B2)');
  terminal.send('C');
  expect(await terminal.until('aim (C2)')).toContain('"quit": _');
});

test.each([
  ['plain', (text) => text.replaceAll('\r', '\r\n')],
  ['bracketed', (text) => `\x1b[200~${text}\x1b[201~`],
])('a %s paste of 100 lines arrives whole and in order', async (_, paste) => {
  const home = newHome();
  const terminal = await openTerminal(LAST_CELLS, { env: home.env });
  terminal.send(paste(typed(EVERY_CELL)));
  await terminal.until('in 100 shots');
  expect(home.games()[0].games[0].shots).toEqual(EVERY_CELL);
});

test('Backspaces in one read, stray sequences, Ctrl+U and history all leave the right text', async () => {
  const terminal = await openTerminal(LAST_CELLS);
  const expectBar = async (keys, text) => {
    terminal.send(keys);
    expect(await terminal.until(`"quit": ${text}_`)).toContain('Shots 2');
  };
  terminal.send(typed('a1', 'b2'));
  await expectBar(`hexyz${KEY.backspace.repeat(3)}\x1b[I\x1bOP\x1b[15~\x1b[<35;5;5M\x01\x07l`, 'hel');
  await expectBar('\x15x', 'x');
  await expectBar('\x10\x10', 'a1');
  await expectBar('\x0e', 'b2');
  await expectBar(KEY.escape, '');
});

test('Ctrl+L repaints', async () => {
  const terminal = await openTerminal();
  const before = terminal.text;
  await new Promise((resolve) => terminal.emulator.write('\x1b[2J\x1b[Hdamage', resolve));
  terminal.send('\f');
  expect(await terminal.until('BATTLESHIP')).toBe(before);
});

test.each([
  ['usual', [], {}, '', 'G4'],
  ['narrow', [], { columns: 40, rows: 18 }, '', 'J10'],
  ['middling', [], { columns: 120, rows: 36 }, '', 'C7'],
  ['large', [], { columns: 160, rows: 50 }, '', 'I9'],
  ['scrolled', ['--size', '26'], {}, 'z26', 'D14'],
  ['duel', ['--vs', 'easy'], {}, '\r', 'E5'],
])('a click aims and a second one fires, in the %s layout', async (_, args, size, keys, cell) => {
  const terminal = await openTerminal(args, size);
  terminal.send(keys);
  await terminal.until(keys === 'z26' ? 'aim (Z26)' : 'Enter fire');
  const click = KEY.click(...pointOf(terminal.lines, cell));
  terminal.send(click);
  expect(await terminal.until(new RegExp(`^.{0,40}[ │]${cell.slice(1)} .*\\[\\.\\]`, 'm'))).toContain('Shots 0');
  terminal.send(click);
  expect(await terminal.until('Shots 1')).toMatch(new RegExp(`[ │]${cell.slice(1)} .*[[{][-@][\\]}]`));
});

test('--no-mouse leaves the mouse to the terminal', async () => {
  const modes = await Promise.all(
    [[], ['--no-mouse']].map(async (args) => (await openTerminal(args)).emulator.modes.mouseTrackingMode),
  );
  expect(modes).toEqual(['any', 'none']);
});

test('a duel typed ahead of the computer is played to its end', async () => {
  const terminal = await openTerminal(['--layout', SHORT_LAYOUT, '--vs', 'hard', '--seed', 'a']);
  terminal.send(typed('', SHORT_SHIPS));
  expect(await terminal.until('You win in 4 shots!')).toContain('VICTORY');
});

test("two people never see each other's ships, in the scrollback either", async () => {
  const terminal = await openTerminal(['--vs', 'human', '--ships', '3']);
  const ships = () => terminal.text.split('*').length - 1;
  terminal.send(typed('', '', 'ready', 'A1-C1', ''));
  await terminal.until('Pass the keyboard to Player 2');
  expect(ships()).toBe(0);
  terminal.send(` ${typed('J8-J10', '')}`);
  await terminal.until("Player 1's turn");
  terminal.send(typed('e5'));
  expect(await terminal.until("Player 2's turn")).not.toMatch(/\*|C1|J8/);
  terminal.send(typed('mine'));
  await terminal.until('look away');
  terminal.send(' ');
  await terminal.until('*');
  expect(terminal.lines.filter((line) => line.includes('*')).map((line) => /\d+/.exec(line)[0])).toEqual([
    '8',
    '9',
    '10',
  ]);
  terminal.send('\x04');
  await terminal.exited;
  expect({ text: terminal.text.trim(), scrolled: terminal.emulator.buffer.normal.baseY }).toEqual({
    text: 'Bye…',
    scrolled: 0,
  });
});

test('an Alt chord is one key that does nothing, and Ctrl+D waits for an empty bar', async () => {
  const terminal = await openTerminal(LAST_CELLS);
  terminal.send('g\x1b\r\x1bb\x1bé\x1b[1;3B\x1b\x1b[B\x044');
  expect(await terminal.until(': g4_')).toMatch(/Shots 0.*aim \(G4\)/s);
  for (const [index, chord] of ['_', 'P', ']', '^'].entries()) {
    terminal.send(`\x15\x1b${chord}c${index + 1}`);
    await terminal.until(`: c${index + 1}_`);
  }
});

test.each(['\x17', '\x1b\x7f'])('%j deletes a word', async (key) => {
  const terminal = await openTerminal();
  terminal.send(`one two three ${key}!`);
  expect(await terminal.until('!_')).toContain(': one two !_');
});

test.each([
  ['plain', (text) => text],
  ['bracketed', (text) => `\x1b[200~${text}\x1b[201~`],
])('a %s paste of 1,001 lines is refused whole', async (_, paste) => {
  const terminal = await openTerminal(LAST_CELLS);
  terminal.send(paste('a1\r'.repeat(1001)));
  await terminal.until('the limit is 1,000 lines');
  terminal.send('b2\r');
  expect(await terminal.until('aim (B2)')).toMatch(/Shots [01] /);
});

test('Ctrl+C goes ahead of a paste that is being played', async () => {
  const home = newHome();
  const terminal = await openTerminal(LAST_CELLS, { env: home.env });
  terminal.send(`\x1b[200~${'a1\r'.repeat(1000)}\x1b[201~`);
  await terminal.until('same place');
  terminal.send('\x03');
  expect((await terminal.exited).exitCode).toBe(130);
  expect(home.games()[0].games[0].shots.length).toBeLessThan(1000);
});

test('the wheel scrolls help and a large sea, and does not aim on a sea that fits', async () => {
  const [small, large] = [await openTerminal([], { columns: 40, rows: 18 }), await openTerminal(['--size', '26'])];
  small.send(`${KEY.wheelDown}${KEY.right}`);
  await small.until(/ 1 {2}\. \[\.\]/);
  small.send(`?${KEY.wheelDown}`);
  await small.until('▲');
  large.send(KEY.wheelDown);
  expect(await large.until('▲')).not.toMatch(/│ 1 /);
});

test('an old-style click works beyond column 95', async () => {
  const terminal = await openTerminal([], { columns: 220, rows: 50 });
  const [column, row] = pointOf(terminal.lines, 'J3');
  expect(column).toBeGreaterThan(95);
  terminal.pty.write(Buffer.from([0x1b, 0x5b, 0x4d, 32, column + 33, row + 33]));
  await terminal.until('aim (J3)');
});

test('a whole fleet typed over a placed ship is taken, and a resumed duel has its cursor back', async () => {
  const { env } = newHome();
  const first = await openTerminal(['classic', '--vs', 'easy'], { env });
  first.send(typed('J1-J3', 'A1-A5 B1-E1 J1-J3 H10-J10 A10-B10', '', 'f7', 'hint', 'stats'));
  await first.until('unfinished, assisted');
  await first.kill();
  const second = await openTerminal(['resume'], { env });
  second.send(`?${KEY.right}`);
  expect((await second.until('Deal this')).replace(/[\s│]/g, '')).toContain('A1-A5,B1-E1,J1-J3,H10-J10,A10-B10');
  second.send(KEY.escape);
  await second.until('aim (F7)');
});
