import { describe, expect, test } from 'vitest';
import { observationOf } from '../../../source/engine/observation';
import { PRESETS } from '../../../source/engine/rules';
import { viewportOf } from '../../../source/ui/layout/viewport';
import { MARGIN, seaLines } from '../../../source/ui/sea/canvas';
import { withImpacts } from '../../../source/ui/sea/impacts';
import { tilesOf } from '../../../source/ui/sea/tiles';
import { HEAT_STYLES } from '../../../source/ui/theme/theme';
import { gameOn, KEY, typed } from '../../support/basics';
import { manualClock, openScreen } from '../../support/screen';
import { matchOf } from '../../support/sessions';

const TOUCHING = { layout: 'A1-D1,E1-F1,H3-H5,H6-H7' };
const SIZES = [
  [80, 24],
  [100, 35],
  [160, 50],
];

function seaOf(game, columns, rows, look = { depth: 0, ascii: false }) {
  const viewport = viewportOf(game.sees.rules, { columns, rows }, { columns: 99, rows: 99 }, 0, undefined);
  return seaLines(viewport, tilesOf(game.sees, game.target), look).map((line) =>
    line
      .map(({ text }) => text)
      .join('')
      .slice(MARGIN),
  );
}

describe('hulls', () => {
  const game = gameOn({ width: 6, height: 5, touch: true }, 'A1-C1,D1-E1,A2-B2,F1-F3,F4-F5,C4', ['d1', 'e1', 'f2']);

  test.each([
    [2, 1],
    [3, 1],
    [5, 2],
    [7, 3],
  ])('touching ships are told apart without colour, in cells of %ix%i', (columns, rows) => {
    const [usual, ascii] = [false, true].map((ascii) => seaOf(game, columns, rows, { depth: 0, ascii }));
    expect(usual.map((line, row) => `${line}  ${ascii[row]}`).join('\n')).toMatchSnapshot();
    for (const lines of [usual, ascii]) {
      const marks = lines.flatMap((line) => [...line.matchAll(/[-.@*[\]]/g)]);
      expect(marks.map(([mark]) => mark).join('')).toBe('***@@***...@.....*..*..*.....*');
      expect(new Set(marks.map(({ index }) => index % columns))).toEqual(new Set([Math.floor(columns / 2)]));
    }
  });
});

test.each([0.0001, 0.01, 0.03].flatMap((least) => [0.25, 0.6, 1].map((most) => [least, most])))(
  'between %f and %f the heat map tells 3%% from 20%%',
  (least, most) => {
    const tiles = tilesOf(observationOf({ ...PRESETS.mini, width: 4 }), [], [least, 0.03, 0.2, most]);
    expect(HEAT_STYLES.indexOf(tiles[2].style) - HEAT_STYLES.indexOf(tiles[1].style)).toBeGreaterThanOrEqual(2);
  },
);

test("classic's ships have their names", async () => {
  expect(await openScreen({ preset: 'classic' }).press('')).toMatch(
    /carrier.*battleship.*cruiser.*submarine.*destroyer/s,
  );
});

describe('animation', () => {
  /** The colours of the target sea at each frame, from the shot until no timer is left. */
  async function frames(flags, keys, side = 0) {
    const clock = manualClock();
    const screen = openScreen({ ...TOUCHING, ...flags, clock });
    await screen.press(keys);
    const seen = [];
    for (; clock.timers.size > 0; clock.advance(60)) {
      const { sees } = matchOf(screen.store.state).seats[side];
      seen.push(withImpacts(sees.rules, tilesOf(sees, []), screen.view().impacts, side).map(({ style }) => style));
    }
    expect(screen.view().impacts).toEqual([]);
    return seen;
  }

  test('a miss splashes and a hit flashes, for 300 ms', async () => {
    expect((await frames({}, typed('e5'))).map((styles) => styles[44])).toEqual([
      'foam',
      'foam',
      'ripple',
      'ripple',
      'ripple',
    ]);
    expect((await frames({}, typed('a1'))).map((styles) => styles[0])).toEqual([
      'flash',
      'flash',
      'fire',
      'flash',
      'fire',
    ]);
  });

  test('a sinking runs along the hull', async () => {
    const seen = await frames({}, typed('d1', 'c1', 'b1', 'a1'));
    expect(seen.map((styles) => styles.slice(0, 4).indexOf('flash'))).toEqual([0, 1, 2, 3, -1]);
  });

  test("so do the rival's shots", async () => {
    const [first] = await frames({ vs: 'easy' }, typed('', 'e5'), 1);
    expect(first.filter((style) => style === 'foam' || style === 'flash')).toHaveLength(1);
  });

  test('keys act meanwhile, and leaving stops the clock', async () => {
    const clock = manualClock();
    const screen = openScreen({ clock });
    expect(await screen.press(typed('a1', 'b1'), KEY.down)).toMatch(/Shots 2.*aim \(B2\)/s);
    expect(clock.timers.size).toBe(1);
    await screen.press(typed('quit'));
    expect(clock.timers.size).toBe(0);
  });

  test('it can be turned off', async () => {
    expect(await frames({}, `${typed('preferences')}${KEY.down.repeat(2)}\r${typed('a1')}`)).toEqual([]);
  });
});

test.each(SIZES.slice(0, 2))(
  'at %ix%i the shooter of a hot seat sees the shot on the sea, and no ship',
  async (columns, rows) => {
    const frame = await openScreen({
      ...TOUCHING,
      vs: 'human',
      myLayout: 'A1-D1,A2-C2,A3-B3,A4-B4',
      columns,
      rows,
    }).press(typed('b1'));
    expect(frame).toMatch(/Player 2's turn.*\(@\)/s);
    expect(frame).not.toContain('*');
  },
);
