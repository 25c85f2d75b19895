import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { runJob } from '../../../source/app/solver-thread/jobs';
import { noProgress } from '../../../source/common/progress';
import { KeyDecoder } from '../../../source/ui/terminal/decoder';
import { CONTROLS } from '../../support/arbitraries';
import { EVERY_CELL, KEY, runs, SHORT_LAYOUT, typed } from '../../support/basics';
import { openScreen } from '../../support/screen';
import { gameOf, matchOf } from '../../support/sessions';

const PIECES = [
  ...[
    'a',
    'g4',
    '10',
    ' ',
    '?',
    'é',
    '🙂',
    'sh',
    'show',
    '\r',
    '\r',
    '\n',
    '\r\n',
    '\t',
    '\x7f',
    '\x15',
    '\x10',
    '\x0e',
    '\x01',
  ],
  ...[
    KEY.up,
    KEY.down,
    KEY.right,
    '\x1bOC',
    '\x1b[1;5B',
    '\x1b[15~',
    '\x1bOP',
    '\x1b[I',
    '\x1b]11;rgb:0/0/0\x07',
    '\x1b\x1b[C',
  ],
  ...[KEY.click(12, 8), '\x1b[M *)', '\x1b[200~b2\n\n\x1b[201~'],
];

function cut(bytes, places) {
  const ends = [...new Set(places.map((place) => place % (bytes.length + 1))), bytes.length].sort(
    (first, second) => first - second,
  );
  return ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end));
}

function keysOf(...reads) {
  const keys = [];
  const decoder = new KeyDecoder((more) => keys.push(...more));
  for (const bytes of reads) decoder.read(Buffer.from(bytes));
  return keys.flatMap((key) =>
    key.name === 'text' ? [...key.text] : key.name === 'click' ? `${key.column},${key.row}` : key.name,
  );
}

/** Leaves out the ends of pastes: only the way in which bytes arrive tells an unmarked paste from typing. */
const decode = (...reads) => keysOf(...reads).filter((name) => !name.startsWith('paste'));

/** A solver that answers only when it is told to. */
function heldSolver() {
  const solver = {
    solve: (job, { onProgress: progress }) =>
      job.kind === 'precompute'
        ? Promise.resolve(true)
        : new Promise((resolve) => Object.assign(solver, { progress, answer: () => resolve(runJob(job, () => {})) })),
  };
  return solver;
}

test.each([
  ['\r\n\n\r\r', ['enter', 'enter', 'enter', 'enter']],
  ['\x1b[A\x1bOB\x1b[1;2C\x1b[5~\x1b[H\x1bOM', ['up', 'down', 'right', 'pageUp', 'home', 'enter']],
  ['\x1bOP\x1b[15~\x1b[[A\x1b[3$\x1b[I\x1b[O\x1b[3~\x1b[?1;2c\x1bP>|x\x1b\\\x00\x07a', ['a']],
  [
    '\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<64;1;1M\x1b[<2;1;1M\x1b[<32;1;1M\x1b[M "#',
    ['2,3', 'release', 'wheelUp', 'rightClick', 'drag', '1,2'],
  ],
  ['\x1b[200~a\tb\x1b[A\x04\x1b[201~\t', ['a', ' ', 'b', 'tab']],
  ['\x1b\x1b[A\x1ba\x1b\x1b\rb\x1b[1\x03\x1b\x03', ['escape', 'b', 'ctrl+c', 'escape', 'ctrl+c']],
])('%j is decoded', (bytes, keys) => {
  expect(decode(bytes)).toEqual(keys);
});

test.each([
  ['\x1b', 200, '[B', ['escape', 'down']],
  ['\x1b', 2000, '[B', ['escape', 'text']],
  ['\x1b[', 200, 'B', ['down']],
  ['\x1b[', 200, 'g', ['text']],
  ['\x1bO', 200, 'M', ['text']],
])('%j and, %i ms later, %j give %j', (first, milliseconds, rest, names) => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const keys = [];
  const decoder = new KeyDecoder((more) => keys.push(...more));
  decoder.read(Buffer.from(first));
  vi.advanceTimersByTime(milliseconds);
  decoder.read(Buffer.from(rest));
  expect(keys.map((key) => key.name)).toEqual(names);
});

test('any bytes give the same keys however they are cut, and no control as text', () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\x1b\x1b\x1b[[O<M;0~\r\n]\\P')));
  const property = fc.property(fc.array(byte, { size: 'medium' }), fc.array(fc.nat()), (numbers, places) => {
    const bytes = Buffer.from(numbers);
    const keys = decode(bytes);
    expect(decode(...cut(bytes, places))).toEqual(keys);
    expect(keys.join('').replaceAll('\u202e', '')).not.toMatch(CONTROLS);
  });
  fc.assert(property, runs(500));
});

test('apart from what looks pasted, the game does not depend on how the bytes are cut into reads', async () => {
  const pieces = fc.array(fc.constantFrom(...PIECES), { minLength: 5, maxLength: 20 });
  const property = fc.asyncProperty(
    pieces,
    fc.array(fc.nat(), { minLength: 3, maxLength: 15 }),
    async (parts, places) => {
      const bytes = Buffer.from(parts.join(''));
      fc.pre(keysOf(bytes).join() === keysOf(...cut(bytes, places)).join());
      const results = [];
      for (const reads of [[bytes], cut(bytes, places)]) {
        const screen = openScreen({ storing: false });
        const frame = await screen.press(...reads);
        results.push({ frame, game: matchOf(screen.store.state).seats[0], bar: screen.store.state.bar });
        screen.close();
      }
      expect(results[1]).toEqual(results[0]);
    },
  );
  await fc.assert(property, runs(20));
});

test('a long line shows its end, and Backspace takes whole characters off it', async () => {
  const screen = openScreen();
  expect(await screen.press(`${'x'.repeat(200)}end🙂`, KEY.backspace)).toContain('xend_');
  await screen.press(KEY.backspace.repeat(5));
  expect(screen.store.state.bar.text).toBe('x'.repeat(198));
});

test('keys do not wait for the coach, whose progress shows meanwhile', async () => {
  const solver = heldSolver();
  const screen = openScreen({ preset: 'mini', solver });
  screen.send(typed('heat') + KEY.right);
  await screen.until(() => screen.frame().includes('aim (1)'));
  solver.progress(0.42);
  expect(screen.frame()).toContain('Counting layouts… 42%');
  solver.answer();
  expect(await screen.press()).toContain('Chance of a ship, in percent.');
});

test('shots typed while the computer thinks are kept in order, and Ctrl+C does not wait', async () => {
  const solver = heldSolver();
  const screen = openScreen({ vs: 'easy', layout: SHORT_LAYOUT, myLayout: 'A1-B1,C3-C4', solver });
  const cells = () => matchOf(screen.store.state).seats[0].sees.answers.map((shot) => shot.cell);
  screen.send(typed('a1', 'b1', 'c1'));
  await screen.until(() => screen.frame().includes('Waiting for your turn: B1 C1. Esc cancels.'));
  expect(cells()).toEqual([0]);
  solver.answer();
  await screen.until(() => screen.frame().includes('Waiting for your turn: C1.'));
  expect(cells()).toEqual([0, 1]);
  screen.send('\x03');
  await screen.until(() => screen.calls.length > 0);
  expect(screen.calls).toEqual(['interrupted']);
});

test("a paste waits for the computer's shots, so its lines keep their order", async () => {
  const solver = {
    solve: (job) =>
      new Promise((resolve) =>
        setImmediate(() => setImmediate(() => setImmediate(() => resolve(runJob(job, noProgress))))),
      ),
  };
  const screen = openScreen({ vs: 'easy', layout: SHORT_LAYOUT, myLayout: 'A1-B1,C3-C4', solver });
  screen.send(`\x1b[200~${typed('b1', 'b2', 'b3', 'quit')}\x1b[201~`);
  await screen.until(() => screen.calls.length > 0);
  expect(matchOf(screen.store.state).seats[0].shotCount).toBe(3);
});

test('lines that are typed ahead share their frames, and Backspace still meets the right text', async () => {
  const screen = openScreen({ layout: 'I10-J10', storing: false });
  const before = screen.frameCount();
  expect(await screen.press(`${typed(EVERY_CELL.slice(0, 20))}c5x${KEY.backspace}`)).toMatch(/Shots 20.*: c5_/s);
  expect(screen.frameCount() - before).toBeLessThan(5);
});

describe.each([
  ['marked', (text) => `\x1b[200~${text}\x1b[201~`],
  ['unmarked', (text) => text],
])('a %s paste', (_, pasted) => {
  const words = (frame) => frame.replace(/\s+/g, ' ');

  test('says how many of its lines were refused, and why the first was', async () => {
    const screen = openScreen({ preset: 'classic' });
    await screen.press(typed('odds'));
    const frame = await screen.press(pasted('b1 miss\na2 miss\na1 hit\nk4 miss\ne5 miss\n'));
    expect(words(frame)).toContain('2 lines were refused. The first, "a1 hit": No layout has a ship at A1');
  });

  test('reports a refusal in its middle beside the last result', async () => {
    const frame = await openScreen({ layout: SHORT_LAYOUT }).press(pasted('a1\nk4\ni5\n'));
    expect(words(frame)).toMatch(/1 line was refused, "k4": Column K is off the sea.*You hit/);
  });

  test.each([[{}], [{ vs: 'easy', myLayout: 'A1-B1,C3-C4', turns: 'volley' }]])(
    'fires nothing at a blank line: %j',
    async (flags) => {
      const screen = openScreen({ layout: SHORT_LAYOUT, ...flags });
      await screen.press(pasted('\nheat\n\n  \n\n\n'));
      expect(gameOf(screen.store.state)).toMatchObject({
        heat: true,
        waiting: [],
        match: { seats: { 0: { shotCount: 0 } } },
      });
    },
  );

  test('of an invitation that is broken over lines offers to join', async () => {
    const frame = await openScreen().press(
      pasted('Play me!\nbattleship join 0000-0000-\n0000-0000@127.0.0.1:74\n20\nSee you\n'),
    );
    expect(frame).toMatch(/invitation to a duel at 127\.0\.0\.1:7420\..*: join_/s);
  });
});

test('the terminal has the mouse while lines to share are on the screen', async () => {
  const screen = openScreen({ size: '2x1', ships: '2' });
  await screen.press(typed('0', '1', 'share'));
  expect(screen.mouse()).toBe('off');
  await screen.press(KEY.escape);
  expect(screen.mouse()).toBe('clicks');
});
