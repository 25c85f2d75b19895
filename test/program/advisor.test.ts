import { expect, test } from 'vitest';
import { temporaryFolder } from '../../scripts/program';
import positions from '../fixtures/odds-positions.json';
import { mapInTurn, typed } from '../support/basics';
import { converse, newHome, run } from '../support/program';
import { openScreen } from '../support/screen';

const answers = async (args, lines) =>
  (await run(['odds', ...args, '--json'], lines)).lines.map((line) => JSON.parse(line));

test('JSON gives the reference odds at full precision', async () => {
  const { shots, layouts, counts } = positions.find(({ name }) => name === 'classic, scattered unsunk hits');
  const all = await answers(['classic'], [...shots, 'quit', 'a1 miss']);
  expect(all).toHaveLength(shots.length + 1);
  expect(all[0]).toMatchObject({ exact: true, layouts: 15_046_987_768, best: 'E5' });
  expect(all.at(-1)).toEqual({
    exact: true,
    layouts,
    margin: 0,
    suspects: [],
    best: expect.any(String),
    odds: counts.map((row) => row.map((count) => count / layouts)),
  });
});

test('each answer is flushed at once', async () => {
  const { say } = converse(['odds', 'mini', '--json']);
  expect(JSON.parse(await say(undefined, /\n/)).layouts).toBe(17);
  expect(JSON.parse(await say('0 miss', /\n/)).layouts).toBe(16);
});

test('a bad line is refused with its cause, and nothing is lost', async () => {
  const refused = {
    'a1 hit': 'No layout has a ship at A1: both its neighbours are misses.',
    'b1 hit': 'B1 was already entered, as "miss".',
    'c4 sunk 3': 'No layout has a ship of 3 sinking at C4',
    'c4 sunk 7': 'The fleet has no ship of 7',
    'c4 sunk c4-c5': 'C5 is not an open hit',
    'c4 sunk d4-d5': 'D4-D5 does not cover C4.',
    'h8 sunk': 'No layout has a ship sinking at H8',
    'c4 miss 2': '"miss" does not take "2".',
    'c4 hit crusier': 'Did you mean "cruiser"?',
    'c4 hit frigate': 'carrier (5), battleship (4), cruiser (3), submarine (3), destroyer (2) or patrol boat (2)',
    'c4 c5 sunk': 'One shot sinks a ship',
    'e1 b1 miss': 'B1 was already entered',
    '\u2060': '"\\u2060"',
    'k4 miss': 'Column K is off the sea',
    c4: 'does not end in an answer',
    udno: 'Did you mean "undo"?',
  };
  const all = await answers(
    ['classic'],
    ['b1 miss', 'a2 miss', 'c3 hit', ...Object.keys(refused), 'C 4 SUNK c3-c4', 'undo'],
  );
  expect(all.slice(4, -2)).toMatchObject(
    Object.values(refused).map((cause) => ({ error: expect.stringContaining(cause) })),
  );
  expect(all.at(-2).layouts).toBeLessThan(all[3].layouts);
  expect(all.at(-1)).toEqual(all[3]);
});

test('best is null once all are sunk, and init starts again', async () => {
  const all = await answers(['mini', '--ships', '2'], ['undo', '3 hit', '4 sunk 3-4', '9 miss', 'init']);
  expect(all.map((answer) => answer.error ?? answer.best)).toEqual([
    all[0].best,
    'There is nothing to undo.',
    expect.stringMatching(/^[24]$/),
    null,
    'Every ship is sunk: type "undo", "init" or "quit".',
    all[0].best,
  ]);
});

test('a sinking by length gives the same advice as by cells, where it can mean only one ship', async () => {
  const [byLength, byCells] = await mapInTurn(['2', 'c3-c4'], async (ship) =>
    (await answers([], ['c3 hit', `c4 sunk ${ship}`, 'e5 miss', 'f6 miss', 'g7 miss'])).at(-1),
  );
  expect(byLength).toEqual(byCells);
});

test('an estimate has a margin and no count', async () => {
  expect(await answers(['--size', '26', '--ships', '40x3'], [])).toMatchObject([
    { exact: false, layouts: null, margin: expect.closeTo(0.015, 1) },
  ]);
  expect(await answers(['mini'], [])).toMatchObject([{ exact: true, margin: 0 }]);
});

test('in words, it prints the sea and the best shot', async () => {
  expect((await run(['odds', '--size', '3x2', '--ships', '2'], ['a1 miss', 'quit'])).stdout).toMatchSnapshot();
});

test.each([
  [['miss'], ['e5 miss']],
  [
    [
      'e5 - miss',
      'e6 was a miss',
      'e1 e2 miss',
      '4 a miss',
      'miss j1, j2',
      'c3 and g7 were hits',
      'c4 you sunk my destroyer',
    ],
    ['e5 miss', 'e6 miss', 'e1 miss', 'e2 miss', 'a4 miss', 'j1 miss', 'j2 miss', 'c3 hit', 'g7 hit', 'c4 sunk 2'],
  ],
  [
    ['c3 hit aircraft carrier', 'h8 hit', 'h9 sunk patrol boat', 'a1 a2 miss', 'undo'],
    ['c3 hit 5', 'h8 hit', 'h9 sunk 2'],
  ],
  [
    ['hit', 'sunk'],
    ['e5 hit', 'f5 sunk'],
  ],
  [
    ['b7 m', 'c7 h', 'hit d7', 'a1 missed', 'a2 water', 'E7 Hit!'],
    ['b7 miss', 'c7 hit', 'd7 hit', 'a1 miss', 'a2 miss', 'e7 hit'],
  ],
  [
    ['c3 hit', 'c4 hit', 'c4 sunk 2'],
    ['c3 hit', 'c4 sunk 2'],
  ],
  [
    ['c3 hit', 'c4 hit', 'c4 sunk', 'undo'],
    ['c3 hit', 'c4 hit'],
  ],
  [
    ['c3 hit', 'c4 sunk'],
    ['c3 hit', 'c4 sunk c3-c4'],
  ],
  [
    ['c3 hit cruiser', 'h8 hit', 'sunk h9 destroyer'],
    ['c3 hit 3', 'h8 hit', 'h9 sunk 2'],
  ],
])('%j means %j', async (said, meant) => {
  const all = await answers(['classic'], [...said, 'init', ...meant]);
  expect(all).toHaveLength(said.length + meant.length + 2);
  expect(all.filter(({ error }) => error)).toEqual([]);
  expect(all[said.length]).toEqual(all.at(-1));
});

test('"sunk" is suggested only where it is possible, and --announce changes the count', async () => {
  const last = async (args, lines) => (await answers(['mini', ...args], lines)).at(-1);
  expect((await last(['--ships', '2'], ['3 hit', '4 hit'])).error).toContain('say "sunk"');
  expect((await last(['--ships', '2'], ['3 hit', '9 hit'])).error).not.toContain('sunk');
  expect(await last(['--ships', '2', '--announce', 'none'], ['3 hit', '4 hit'])).toMatchObject({
    layouts: 1,
    best: null,
  });
});

test('a pipe stores nothing', async () => {
  const home = newHome();
  await home.run(['odds', 'mini'], ['3 hit']);
  expect(home.names()).toEqual([]);
});

test('column Q is not "quit"', async () => {
  expect((await answers(['--size', '18x2', '--ships', '2'], ['q 1 miss'])).at(-1).odds[0][16]).toBe(0);
});

test('an answer by name echoes its length', async () => {
  const { stdout } = await run(['odds', 'classic', '--brief'], ['a2 hit', 'a3 sunk destroyer', 'e5 hit carrier']);
  expect(stdout).toMatch(
    /destroyer is taken as a ship of 2\. In many boxes it is 3.*carrier is taken as a ship of 5\.\n/s,
  );
});

test.each([
  ['cruiser', 'submarine'],
  ['sub', 'cruiser'],
])('the %s sinks when it is named, also in a stored position, and the %s stays afloat', async (name, other) => {
  const answers = ['e5 hit', 'f5 hit', `g5 sunk ${name}`];
  const { stdout } = await run(
    ['odds', 'classic', '--brief'],
    [...answers, 'fleet', 'a1 hit', 'a2 hit', `a3 sunk ${name}`],
  );
  expect(stdout).toContain(`afloat, carrier (5), battleship (4), ${other} (3) and destroyer (2).`);
  expect(stdout).toMatch(/The (cruiser|submarine) is already sunk/);
  const folder = temporaryFolder();
  const first = openScreen({ preset: 'classic', folder });
  await first.press(typed('odds', answers));
  const resumed = await openScreen({ preset: 'classic', folder, columns: 120, rows: 36 }).press(typed('odds', ''));
  expect(resumed.match(/x═+x═+x\W+\w+/g)).toEqual([expect.stringContaining(name)]);
});
