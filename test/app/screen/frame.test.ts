import { describe, expect, test } from 'vitest';
import { sceneOf } from '../../../source/app/scene/scene';
import { wrap } from '../../../source/ui/layout/line';
import { viewportOf } from '../../../source/ui/layout/viewport';
import { seaLines } from '../../../source/ui/sea/canvas';
import { tilesOf, withBrackets } from '../../../source/ui/sea/tiles';
import { gameOn, KEY, typed } from '../../support/basics';
import { openScreen } from '../../support/screen';
import { play, said, start } from '../../support/sessions';

const SCREENS = [
  ['a1'],
  ['menu'],
  ['help'],
  ['setup'],
  ['preferences'],
  ['stats'],
  ['odds'],
  ['puzzle 6', 'hint'],
  ['mini'],
  ['vs easy'],
  ['resign'],
];

test.each([
  [45, 20, 18],
  [80, 24, 21],
  [120, 36, 33],
  [160, 45, 42],
])(
  'at %ix%i every screen has its header, its command bar and its key bar in the same rows',
  async (columns, rows, barRow) => {
    for (const lines of SCREENS) {
      const frame = (await openScreen({ columns, rows }).press(typed(lines))).split('\n');
      expect(frame[0], lines[0]).toMatch(/\w/);
      expect(
        frame.findLastIndex((line) => line.includes(': _')),
        lines[0],
      ).toBe(barRow);
      expect(frame.length, lines[0]).toBe(rows);
      expect(frame.at(-1), lines[0]).toContain('Esc');
    }
  },
);

describe('a dialog', () => {
  const LARGE = { columns: 160, rows: 45 };

  test.each(['menu', 'help', 'setup', 'preferences', 'resign'])('"%s" lies over the game', async (line) => {
    expect(await openScreen(LARGE).press(typed('a1', line))).toContain('<<Pacific Ocean>>');
  });

  test('takes the mouse from the game', async () => {
    const screen = openScreen({ ...LARGE, preferences: { oneClick: true } });
    await screen.press(typed('menu'), KEY.click(8, 8), KEY.escape);
    expect(screen.frame()).toContain('Shots 0');
  });

  test('shows no puzzle whose clock has stopped, and no fleet at a shared keyboard', () => {
    const covered = [play(start(), 'puzzle 6', 'menu'), play(start({ vs: 'human' }), 'ready', 'menu')];
    expect(covered.map((state) => sceneOf(state).backdrop)).toEqual([undefined, undefined]);
  });

  test('the menu opens on a row that can be chosen', async () => {
    expect(await openScreen({ size: '2x1', ships: '2' }).press(typed('0', '1', 'menu'))).toMatch(
      / {3}Resume.*› (This game|New game)/s,
    );
  });

  test('setup has the rows of a duel only with an opponent', async () => {
    expect(await openScreen().press(typed('setup'))).not.toContain('First shot');
    expect(await openScreen({ vs: 'easy' }).press(typed('setup'))).toContain('First shot');
  });
});

test('a few words are bold, and a sentence is not', () => {
  const styles = ['Your turn.', 'Spread your shots over the whole sea.'].map(
    (text) => wrap(text, 20, 'good')[0][0].style,
  );
  expect(styles).toEqual(['good', 'good thin']);
});

describe.each([
  [3, 1],
  [5, 2],
  [9, 3],
])('in cells of %ix%i', (columns, rows) => {
  const game = gameOn({ width: 4, height: 4, touch: true }, 'A1-A3,B1-B3', ['a1', 'a2', 'b1', 'd1']);
  const viewport = viewportOf(game.sees.rules, { columns, rows }, { columns: 99, rows: 99 }, 0, undefined);
  const spans = seaLines(viewport, withBrackets(tilesOf(game.sees, []), '[]', [14]), { depth: 3, ascii: false }).flat();
  const widths = (style) => spans.filter((span) => span.style === style).map(({ text }) => text.length);

  test('the cursor and a miss each fill their cell', () => {
    for (const style of ['cursor', 'missMark']) expect(new Set(widths(style))).toEqual(new Set([columns]));
  });

  test('open hits have no hull', () => {
    expect(spans.map(({ text }) => text).join('')).not.toMatch(/[═║]/);
  });
});

describe('mini', () => {
  test('has each value of its arrays under its index', async () => {
    const lines = (await openScreen({ preset: 'mini', layout: '10-13' }).press(typed('12', 'show'))).split('\n');
    const column = lines.find((line) => line.includes('11 12 13')).indexOf('12') + 1;
    const [hits, sea] = ['Hit:', 'Sea:'].map((name) => lines.find((line) => line.includes(name)));
    expect([hits.indexOf('1'), hits.lastIndexOf('1'), sea.indexOf('1')]).toEqual([column, column, column - 6]);
  });

  test('wraps a row that does not fit, and a click finds the cell in its second part', async () => {
    const screen = openScreen({ preset: 'mini', size: '30', layout: '26-29' });
    const lines = (await screen.press(typed('show'))).split('\n');
    const row = lines.findIndex((line) => line.includes('◄*══*══*══*▌'));
    expect(await screen.press(KEY.click(lines[row].indexOf('*'), row))).toContain('aim (26)');
  });

  test.each(['size 30', 'ships 3,2'])('"%s" leads to setup', (line) => {
    const state = play(start({ preset: 'mini' }), line);
    expect([said(state)[0], state.bar.text]).toEqual([expect.stringContaining('"setup"'), 'setup']);
  });
});
