import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { KEY, typed } from '../../support/basics';
import { run } from '../../support/program';
import { openScreen } from '../../support/screen';

const FORGOTTEN_SINKING = ['c3 hit', 'd3 hit', 'e3 hit', 'f3 hit', 'g3 hit', 'h3 miss', 'b3 miss'];
const WRONG_MISS = ['e5 hit', 'f5 miss', 'e6 miss', 'd5 miss', 'e4 miss'];

const inWords = async (lines, ...flags) => (await run(['odds', 'classic', '--brief', ...flags], lines)).stdout;
const inJson = async (lines) => (await run(['odds', 'classic', '--json'], lines)).lines.map((line) => JSON.parse(line));

async function openAdvisor(lines, options) {
  const screen = openScreen({ preset: 'classic', ...options });
  for (const line of ['odds', ...lines]) await screen.press(typed(line));
  return screen;
}

describe('a slip', () => {
  test('a forgotten sinking is asked about after the advice, and not corrected unasked', async () => {
    const stdout = await inWords([...FORGOTTEN_SINKING, 'row 3']);
    expect(stdout).toMatch(/b3 miss\n.*\nBest shot.*\nThese answers are very unlikely. Did G3 sink a ship\?/);
    expect(stdout).toContain('C3 to G3 hit');
  });

  test('an impossible answer is an error that names earlier answers, and a fix records it too', async () => {
    const [refused, fixed] = (await inJson([...WRONG_MISS, 'fix f5'])).slice(-2);
    expect(refused.error).toContain('E4');
    expect(refused.suspects.map(({ cell }) => cell).sort()).toEqual(['D5', 'E6', 'F5']);
    expect(fixed).toMatchObject({ best: 'G5', suspects: [] });
  });

  test('JSON has one object for each line, and honest answers have no suspects', async () => {
    const objects = await inJson(['c3 hit', 'c4 hit', 'c5 sunk 3', 'a1 miss']);
    expect(objects.map(({ suspects }) => suspects)).toEqual([[], [], [], [], []]);
  });

  test('answers that were kept are not questioned again', async () => {
    const objects = await inJson([...FORGOTTEN_SINKING, 'keep', 'j10 miss']);
    expect(objects.slice(-3).map(({ suspects }) => suspects.length > 0)).toEqual([true, false, false]);
  });

  test('on the screen, Enter corrects', async () => {
    const screen = await openAdvisor(FORGOTTEN_SINKING);
    expect(screen.frame()).toMatch(/Did G3 sink a ship.*Enter fix G3/s);
    expect(await screen.press('\r')).toContain('Recorded: G3 sunk.');
  });

  test('Tab goes to the next suspect', async () => {
    const screen = await openAdvisor(WRONG_MISS);
    const first = /Enter fix \w+/.exec(screen.frame())[0];
    expect(await screen.press('\t')).not.toContain(first);
  });

  test('Esc keeps the answers, and stays in the advisor', async () => {
    const screen = await openAdvisor(FORGOTTEN_SINKING);
    expect(await screen.press(KEY.escape)).toMatch(/Advisor.*The answers stay as they are/s);
  });
});

test('each answer is said back with its cell', async () => {
  expect(await inWords(['c3 hit', 'c4 hit', 'sunk'])).toMatch(/: sunk\nRecorded: C5 sunk\./);
});

describe('letters on the rows', () => {
  test('line mode draws C1 in the third row', async () => {
    expect(await inWords(['c1 miss', 'board'], '--letters', 'rows')).toMatch(
      / 1 {2}2 {2}3.*\n A.*\n B.*\n C {2}- {2}\./,
    );
  });

  test('the arrows and the mouse follow the picture', async () => {
    const screen = await openAdvisor(['a1 miss', 'c2'], { preferences: { letters: 'rows' } });
    expect(await screen.press(KEY.down)).toMatch(/│ D.{3}\[/);
    const row = screen
      .frame()
      .split('\n')
      .findIndex((line) => line.includes('│ G '));
    await screen.press(KEY.click(6, row));
    expect(await screen.press('-')).toContain('Recorded: G1 miss.');
  });
});

test('from the menu the advisor opens on classic, and then on the rule set that was last used', async () => {
  const screen = openScreen({ folder: temporaryFolder() });
  expect(await screen.press(typed('menu', 'odds'))).toMatch(/Advisor: Classic.*‹classic›/s);
  await screen.press('\t');
  await screen.press(typed('a1 miss'));
  await screen.press(KEY.escape);
  expect(await screen.press(typed('odds'))).toContain('Advisor: Russian');
});

test('a sinking that was only a hit is suspected, although it gave a length', async () => {
  const { lines } = await run(['odds', 'russian', '--json'], ['a1 hit', 'b1 sunk 2', 'c1 hit']);
  expect(JSON.parse(lines.at(-1)).suspects).toContainEqual({ cell: 'B1', outcome: 'hit' });
});

test('an answer can be given by Enter and the arrows, also over a finished game', async () => {
  const screen = openScreen({ preset: 'classic' });
  await screen.press(typed('a1', 'resign', 'yes', 'odds'));
  for (const key of ['\r', KEY.right, '\r']) {
    screen.pause();
    await screen.press(key);
  }
  expect(screen.frame()).toContain('Recorded: E5 miss.');
});
