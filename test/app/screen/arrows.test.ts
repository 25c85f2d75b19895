import { expect, test } from 'vitest';
import { menuItems } from '../../../source/app/reducer/menu';
import { KEY, pointOf, typed } from '../../support/basics';
import { openTerminal } from '../../support/program';
import { openScreen } from '../../support/screen';
import { act, play, press, said, start } from '../../support/sessions';

const { up, down, right, escape: esc } = KEY;
const ENTER = '\r';

/** Moves down the open list to the row with this text, and opens it. */
async function choose(screen, text) {
  const isChosen = () => new RegExp(`› ?${text}`).test(screen.frame());
  for (let steps = 0; steps < 12 && !isChosen(); steps++) await screen.press(down);
  expect(screen.frame()).toMatch(new RegExp(`› ?${text}`));
  return screen.press(ENTER);
}

/** Bombs a row from left to right, until the result shows. */
async function sweepRow(screen) {
  screen.pause();
  while (!screen.frame().includes('Result')) await screen.press(ENTER).then(() => screen.press(right));
  return screen.frame();
}

test.each([
  [80, 24],
  [40, 18],
])('at %ix%i a game, its review, a duel and the records need only arrows, Enter and Esc', async (columns, rows) => {
  const screen = openScreen({ columns, rows });
  await screen.press(esc);
  await choose(screen, 'New game');
  await choose(screen, 'Mini');
  const result = await sweepRow(screen);
  expect(result).toContain('12 OVER PAR');
  expect(await choose(screen, '(review|Learn)')).toContain('Lesson');

  await screen.press(esc);
  await screen.press(esc);
  await choose(screen, 'Duel');
  expect(await choose(screen, 'The computer')).not.toContain('Touching');
  await choose(screen, 'Start');
  screen.pause();
  await screen.press(ENTER);
  expect(await sweepRow(screen)).toMatch(/VICTORY|DEFEAT/);

  await screen.press(esc);
  expect(await choose(screen, 'Records')).toMatch(/Records: mini.*2 games/s);
});

test('Down and Enter begin the next game', async () => {
  const screen = openScreen({ size: '2x1', ships: '2' });
  await sweepRow(screen);
  expect(await screen.press(down, ENTER)).toContain('Shots 0');
});

test.each([
  [{}, 'Hint', 'Best shot'],
  [{}, 'Heat map', 'Chance of a ship'],
  [{}, 'Show the ships', 'assisted'],
  [{}, 'Give up', 'Give up this game?'],
  [{ vs: 'easy' }, 'Shuffle', 'Place your fleet'],
  [{ vs: 'easy', myLayout: '0-3' }, 'Your sea', 'Esc back'],
])('under %j the menu leads to %s', async (flags, row, expected) => {
  const screen = openScreen({ preset: 'mini', ...flags });
  await screen.press(esc);
  await choose(screen, 'This game');
  expect(await choose(screen, row)).toContain(expected);
});

test('the house rules open, and the arrows pass over a sea that the fleet does not fit', async () => {
  const screen = openScreen({ preset: 'mini' });
  await screen.press(typed('vs'));
  expect(await choose(screen, 'House rules')).not.toMatch(/span|length/);
  expect(await screen.press(down, down, right, right, down, right, up, right)).toMatch(/‹6x6›.*‹3,2›/s);
  expect(await choose(screen, 'Start')).toContain('Custom 6x6 vs easy');
});

test('the menu has the same rows at all times, and one that does not apply says so', () => {
  const SMALL = { size: '5', ships: '2' };
  const states = [
    start(),
    play(start(SMALL), 'daily', 'a1'),
    play(start(SMALL), 'resign', 'yes'),
    play(start(SMALL), 'puzzle daily'),
  ];
  for (const page of [undefined, 'New game', 'Puzzle', 'Duel']) {
    const labels = states.map((state) =>
      menuItems(state, page)
        .map(({ label }) => label)
        .join(),
    );
    expect(new Set(labels).size).toBe(1);
  }
  expect(states.map((state) => menuItems(state, undefined)[0].isOff ?? false)).toEqual([false, false, true, false]);
  expect(said(act(play(states[2], 'menu'), press('click', { item: 0 })))).toEqual(['That does not apply now.']);
});

test.each([
  [60, 20],
  [80, 24],
  [120, 36],
  [200, 50],
])('at %ix%i the frame keeps its size under the menu and help', async (columns, rows) => {
  const screen = openScreen({ columns, rows, vs: 'easy', myLayout: 'A1-B1', layout: 'A1-B1' });
  const extent = (frame) => {
    const lines = frame.split('\n');
    const top = lines.findIndex((line) => line.trim() !== '');
    return [top, lines[top].search(/\S/), lines.length, lines.findLastIndex((line) => line.includes('_'))];
  };
  const game = extent(screen.frame());
  expect([extent(await screen.press(esc)), extent(await screen.press('?'))]).toEqual([game, game]);
});

test('"show" in a daily asks first', async () => {
  const screen = openScreen();
  expect(await screen.press(typed('daily', 'show'))).toContain('This daily then sets no record.');
  screen.pause();
  expect(await screen.press(ENTER)).not.toContain('assisted');
  expect(await screen.press(typed('show', 'yes'))).toContain('assisted');
});

test.each(['vs easy', 'odds'])('the smallest window still shows Esc after %s', async (line) => {
  const frame = await openScreen({ columns: 40, rows: 18 }).press(typed(line));
  expect(frame.trimEnd().split('\n').at(-1)).toContain('Esc');
});

test.each([
  [{}, 'Type "init" for a new game'],
  [{ vs: 'easy', myLayout: '0-3' }, 'Type "rematch" for another duel'],
])('a shot after the end under %j is told how to play again', async (flags, advice) => {
  const screen = openScreen({ preset: 'mini', ...flags });
  for (const line of ['resign', 'yes']) await screen.press(typed(line));
  expect(await screen.press(typed('5'))).toContain(advice);
});

test('the first screen says where Esc leads, until the first shot', async () => {
  const screen = openScreen();
  expect(screen.frame()).toMatch(/Esc .*duels.*daily.*puzzles/);
  expect(await screen.press(ENTER)).toMatch(/Esc menu {3}/);
});

test.each([
  [{}, []],
  [{ vs: 'easy' }, []],
  [{ vs: 'easy', turns: 'volley', announce: 'hits', first: 'coin' }, ['']],
  [{}, ['odds']],
  [{}, ['0', 'resign', 'yes', 'review']],
  [{}, ['0', 'resign', 'yes', 'retry']],
])('help fits 80x24 under %j after %j, and the full list is a key away', async (flags, lines) => {
  const screen = openScreen({ preset: 'mini', ...flags });
  for (const line of lines) await screen.press(typed(line));
  expect(await screen.press('?')).not.toContain('▼');
  expect(await screen.press(right)).toMatch(/All commands.*quit/s);
});

test('while placing, the labels that are lit are those of the cursor', async () => {
  const screen = await openTerminal(['--vs', 'easy']);
  screen.send(typed('a4-a7'));
  await screen.until(/ 6 \[\*\]/);
  const isLit = (name) =>
    !screen.emulator.buffer.active.getLine(pointOf(screen.lines, name)[1]).getCell(3).isBgDefault();
  expect(['A4', 'A6'].map(isLit)).toEqual([false, true]);
});
