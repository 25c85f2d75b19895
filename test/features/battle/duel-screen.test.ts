import { describe, expect, test } from 'vitest';
import { range } from '../../../source/common/numbers';
import { fleetName } from '../../../source/engine/fleet';
import { rulesOf } from '../../../source/records/match';
import { SHORT_LAYOUT, typed } from '../../support/basics';
import { openScreen } from '../../support/screen';
import { act, gameOf, matchOf, play, said, start } from '../../support/sessions';

const ROW = { size: '6x1', ships: '2' };

describe('after one win and two losses against the computer', () => {
  async function playSeries() {
    const screen = openScreen({ ...ROW, vs: 'easy', layout: '0-1', myLayout: '4-5', preferences: { name: 'Ann' } });
    for (const line of ['0', '1', ...range(2).flatMap(() => ['rematch', 'accept', 'resign', 'yes'])])
      await screen.press(typed(line));
    return screen;
  }

  test('the header has the score of the series', async () => {
    expect((await playSeries()).frame()).toContain('Ann 1-2 Easy');
  });

  test('the lines to share have it too', async () => {
    expect(await (await playSeries()).press(typed('share'))).toContain('series 1-2');
  });

  test('another rival starts a new series', async () => {
    expect(await (await playSeries()).press(typed('vs hard'))).not.toContain('Ann 1');
  });
});

describe("during the computer's turn", () => {
  async function awaitComputer() {
    let answer = null;
    const solver = {
      solve: (job) => (job.kind === 'move' ? new Promise((resolve) => (answer = resolve)) : Promise.resolve(true)),
    };
    const screen = openScreen({ vs: 'medium', layout: SHORT_LAYOUT, myLayout: 'A1-B1,C3-C4', solver });
    screen.send(typed('i5'));
    await screen.until(() => answer);
    return { screen, answer };
  }

  test.each([
    ['the headline names the computer', "Medium's turn."],
    ['the cursor has curly brackets', '{@}'],
    ['the key bar says that a shot will wait', 'Enter fire on your turn'],
  ])('%s', async (_, text) => {
    expect((await awaitComputer()).screen.frame()).toContain(text);
  });

  test("a hit on the player's fleet has marks of its own", async () => {
    const { screen, answer } = await awaitComputer();
    answer([0]);
    expect(await screen.press()).toMatch(/\(X\).*! Medium bombs A1: hit/s);
  });
});

describe('two people at one keyboard', () => {
  const play = async (...lines) => {
    const screen = openScreen({ vs: 'human', layout: SHORT_LAYOUT, myLayout: 'A1-B1,C3-C4' });
    await screen.press(typed('name Ann, Bob', ...lines));
    return screen;
  };

  test('the turn passes with no hand-over', async () => {
    expect((await play('i5')).frame()).toContain("Bob's turn");
  });

  test('each sea keeps its place as the turn passes', async () => {
    for (const shots of [['i5'], ['i5', 'e5']])
      expect((await play(...shots)).frame()).toMatch(/Bob's Ocean.*Ann's Ocean/);
  });

  test.each(['a5', 'fleet', 'mine'])('no ship is in sight after "%s"', async (line) => {
    expect((await play('i5', 'e5', line)).frame()).not.toMatch(/\*|C3/);
  });

  test('"mine" asks the other player to look away', async () => {
    expect((await play('mine')).frame()).toContain('Bob, look away.');
  });

  test('Space then shows the ships, and a second Space hides them', async () => {
    const screen = await play('mine');
    expect((await screen.press(' ')).match(/\*/g)).toHaveLength(4);
    screen.pause();
    expect(await screen.press(' ')).not.toContain('*');
  });
});

test.each([
  ['hard', true],
  ['admiral', false],
  ['human', false],
])('against %s, a rematch offers the last fleet: %s', (vs, isOffered) => {
  const over = play(
    start({ vs, size: '8', ships: '3,2', layout: 'A1-C1,A2-B2', myLayout: 'A8-C8,H1-H2' }),
    'resign',
    'yes',
  );
  expect(fleetName(rulesOf(matchOf(over)), gameOf(play(over, 'rematch', 'ready')).draft.fleet) === 'A8-C8,H1-H2').toBe(
    isOffered,
  );
});

test.each([
  ['Zoë  Ann', 'Your name is Zoë Ann.'],
  ['none', 'You have no name.'],
  ['You', "would read like the game's own words"],
  ['a:b', 'is not a name'],
  ['x'.repeat(17), 'the limit is 16'],
])('"name %s" says %j', (name, words) => {
  expect(said(act(start(), `name ${name}`)).join()).toContain(words);
});

test('the admiral warns while the fleet is placed, and the card says when it remembered one', async () => {
  const screen = openScreen({ size: '6x6', ships: '3,2', vs: 'admiral' });
  expect(screen.frame()).toContain('The admiral remembers your last 5 fleets');
  const resultWith = (spans) =>
    screen.press(typed(spans, 'accept', 'a1')).then(() => screen.press(typed('resign', 'yes')));
  const results = [await resultWith('a1-c1 e6-f6')];
  for (const spans of ['a1-c1 e6-f6', 'b3-d3 a5-a6']) {
    await screen.press(typed('rematch'));
    results.push(await resultWith(spans));
  }
  expect(results.map((frame) => frame.includes('admiral remembered'))).toEqual([false, true, false]);
});

test('two people are asked for their names once, and Enter skips one', async () => {
  const screen = openScreen({ vs: 'human', namesAsked: 0 });
  expect(screen.frame()).toContain('What is Player 1 called?');
  expect(await screen.press(typed('Ann'))).toContain('What is Player 2 called?');
  screen.pause();
  expect(await screen.press('\r')).toMatch(/Player 2, look away.*Ann: press Space/s);
  expect(await screen.press(typed('init'))).toContain('look away');
});

test.each([
  [60, 20, /<<Your Fleet>>.*Tab log/s, false],
  [80, 24, /<<Your Fleet>>.*Tab log/s, false],
  [120, 36, /<<Your Fleet>>/, true],
  [200, 50, /<<Your Fleet>>/, true],
])("at %ix%i a duel shows the player's own sea, and the log or its key", async (columns, rows, expected, hasLog) => {
  const screen = openScreen({
    columns,
    rows,
    vs: 'easy',
    first: 'rival',
    layout: SHORT_LAYOUT,
    myLayout: 'A1-B1,C3-C4',
  });
  const frame = await screen.press(typed('a1', 'b2'));
  const log = /Log.*Easy \w+ +(miss|hit).*You +A1 +miss.*Easy.*You +B2 +miss.*Easy/s;
  expect([expected.test(frame), log.test(frame)]).toEqual([true, hasLog]);
  expect(await screen.press('\t')).toMatch(log);
});
