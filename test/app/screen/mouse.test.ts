import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { fleetName } from '../../../source/engine/fleet';
import { PRESETS } from '../../../source/engine/rules';
import { fleetOf } from '../../../source/records/new-match';
import { KEY, pointOf, typed } from '../../support/basics';
import { manualClock, openScreen } from '../../support/screen';
import { matchOf, stageOf } from '../../support/sessions';

const report = (button, [column, row], end = 'M') => `\x1b[<${button};${column + 1};${row + 1}${end}`;

/** Clicks the last place where the screen has this text. */
function clickOn(screen, text) {
  const lines = screen.frame().split('\n');
  const row = lines.findLastIndex((line) => line.includes(text));
  expect(row, `${text} in\n${screen.frame()}`).toBeGreaterThanOrEqual(0);
  return screen.press(KEY.click(lines[row].lastIndexOf(text), row));
}

async function clickAll(screen, ...texts) {
  for (const text of texts) await clickOn(screen, text);
  return screen.frame();
}

test.each([
  [['Esc', 'New game', 'Russian'], 'There are 10 ships'],
  [['Esc', 'Duel', 'The computer', 'House rules', 'classic', 'hard', 'Start', 'Enter accept'], 'Classic vs hard'],
  [['Esc', 'This game', 'Hint'], 'Best shot'],
  [['show'], 'assisted'],
  [['? help', 'all commands', '▼'], '▲'],
  [['Enter fire'], 'Shots 1'],
  [['Esc', 'Preferences', 'light  '], '‹light›'],
])('clicks on %j lead to %j', async (texts, expected) => {
  const clock = manualClock();
  const screen = openScreen({ clock });
  for (const text of texts) {
    await clickOn(screen, text);
    // Two clicks at one place and one moment would be a double click.
    clock.advance(500);
  }
  expect(screen.frame()).toContain(expected);
});

test('a completion, the result card, the list of games and a review can be clicked', async () => {
  const screen = openScreen({ preset: 'mini', layout: '0-3' });
  await screen.press(typed('19', '0', '10', '1', '2', '3'));
  expect(await clickAll(screen, 'review  ', 'All the shots', '  3 10')).toContain('Shot 3 of 6');
  await screen.press(typed('init', '5'), 'st');
  expect(await clickAll(screen, 'stats', '6 shots', '6 shots')).toMatch(/6 guesses.*Lesson/s);
  await clickAll(screen, 'Esc back', 'Esc back', 'Ctrl+C');
  expect(screen.calls).toEqual(['interrupted']);
});

test.each([
  [80, 24],
  [40, 18],
  [100, 35],
])('at %ix%i a fleet is dragged, turned and accepted by mouse alone', async (columns, rows) => {
  const screen = openScreen({ vs: 'easy', ships: '3,2', columns, rows });
  const lines = (await screen.press(typed('A1-C1 A3-B3'))).split('\n');
  const at = (name) => pointOf(lines, name);
  const drag = (...names) =>
    screen.press(
      report(0, at(names[0])),
      ...names.slice(1).map((name) => report(32, at(name))),
      report(0, at(names.at(-1)), 'm'),
    );
  await drag('B1', 'C2', 'F5');
  expect(await drag('A3', 'F5')).toContain('overlaps');
  await drag('G5', 'C8');
  await screen.press(report(2, at('F5')), report(2, at('F5'), 'm'));
  await clickAll(screen, 'accept ─');
  expect(stageOf(screen.store.state)).toBe('battle');
  expect(fleetName(PRESETS.pacific, fleetOf(matchOf(screen.store.state), 0))).toBe('E5-E7,B8-C8');
});

test('the second half of a double click does nothing on the screen that the first brought up', async () => {
  const clock = manualClock();
  const screen = openScreen({ vs: 'human', clock });
  const click = KEY.click(3, 23);
  expect(screen.frame()).toContain('Player 2, look away.');
  await screen.press(click);
  clock.advance(500);
  expect(await screen.press(click, click)).toContain('Pass the keyboard to Player 2');
  clock.advance(500);
  expect(await screen.press(click)).toContain('Player 2, place');
});

test('nor on the page of the menu that the first opened', async () => {
  const screen = openScreen();
  const lines = (await screen.press('menu', '\r')).split('\n');
  const click = KEY.click(
    10,
    lines.findIndex((line) => line.includes('This game')),
  );
  const frame = await screen.press(click, click);
  expect([frame.includes('Hint'), frame.includes('assisted')]).toEqual([true, false]);
});

test('the cell under the pointer lights up, and the cursor stays', async () => {
  const screen = openScreen();
  const lines = screen.frame().split('\n');
  const frames = screen.frameCount();
  const [column, row] = pointOf(lines, 'C7');
  expect(await screen.press(report(35, [column, row]), report(35, [column + 1, row]))).toContain('aim (A1)');
  expect([screen.view().hovered, screen.frameCount() - frames]).toEqual([62, 1]);
  await screen.press(report(35, [0, 0]));
  expect(screen.view().hovered).toBeUndefined();
});

test.each([
  [80, 24],
  [40, 18],
])('at %i×%i a click says that a second one fires, until the first shot', async (columns, rows) => {
  const screen = openScreen({ columns, rows });
  const [first, second] = ['C7', 'E2'].map((cell) => KEY.click(...pointOf(screen.frame().split('\n'), cell)));
  expect((await screen.press(second, first)).match(/Click it again to fire/g)).toHaveLength(1);
  expect(await screen.press(first)).toContain('Shots 1');
  expect(await screen.press(second)).not.toContain('Click it again');
});

test('a preference lets one click fire', async () => {
  const screen = openScreen();
  const click = KEY.click(...pointOf(screen.frame().split('\n'), 'C7'));
  await screen.press(typed('preferences'), KEY.down.repeat(3), KEY.right, KEY.escape);
  expect(await screen.press(click)).toMatch(/Shots 1.*aim \(C7\)/s);
});

test('pencil marks are made by Space or a right click, are no assistance, and stay with the game', async () => {
  const folder = temporaryFolder();
  const screen = openScreen({ folder });
  const rightClick = (name) => report(2, pointOf(screen.frame().split('\n'), name));
  const frame = await screen.press(' ', KEY.right, rightClick('D1'), rightClick('E1'), rightClick('D1'));
  expect(frame).toMatch(/Shots 0.*1 {2}x \[\.\] \. {2}\. {2}x /s);
  expect(frame).not.toContain('assisted');
  expect(await openScreen({ folder, runId: 'later' }).press(typed('resume'))).toMatch(/1 \[x\] \. {2}\. {2}\. {2}x /);
});
