import { describe, expect, test } from 'vitest';
import { indexedColour } from '../../scripts/svg';
import { PALETTES } from '../../source/ui/theme/palettes';

function luminance(hex) {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const level = Number.parseInt(hex.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((first, second) => first - second);
  return (light + 0.05) / (dark + 0.05);
}

const DARK_TERMINALS = ['#000000', '#1e1e1e'];
/** Each colour as a truecolour terminal shows it, and as one of 256 colours does. */
const bothDepths = ({ background }) => [background[0], indexedColour(background[1])];

test.each([
  ['default', 4.5, DARK_TERMINALS],
  ['default', 2.5, ['#ffffff']],
  ['light', 4.5, ['#ffffff']],
  ['high-contrast', 7, [...DARK_TERMINALS, '#ffffff']],
])('%s text has a contrast of %s or more on %j', (name, least, terminals) => {
  const inks = Object.entries(PALETTES[name]).filter(
    ([style, paint]) => paint.foreground && !paint.background && style !== 'faded',
  );
  const isWeak = ([, { foreground }]) =>
    terminals.some((behind) => contrast(indexedColour(foreground[0]), behind) < least);
  expect(inks.filter(isWeak).map(([style]) => style)).toEqual([]);
});

describe.each([
  ['default', 3.5],
  ['light', 3.4],
  ['high-contrast', 7],
])('in the %s theme', (name, least) => {
  const palette = PALETTES[name];

  test(`a mark has a contrast of ${least} or more on its cell`, () => {
    // Cleared water and what lies behind a dialog are dimmed on purpose.
    const cells = Object.entries(palette).filter(
      ([style, { background }]) => background && !/clearWater|faded/.test(style),
    );
    const isWeak = ([, paint]) =>
      bothDepths(paint).some((behind) => contrast(indexedColour(paint.foreground[0]), behind) < least);
    expect(cells.length).toBeGreaterThan(10);
    expect(cells.filter(isWeak).map(([style]) => style)).toEqual([]);
  });

  test('cells of different meaning differ in lightness by 1.5 or more', () => {
    const pairs = [
      ...['missMark', 'hitMark', 'shipMark', 'damage'].flatMap((style) =>
        ['water', 'waterTint', 'dimWater'].map((water) => [style, water]),
      ),
      ...['grid', 'gridTint'].flatMap((style) =>
        ['water', 'paleWater', 'paleWaterTint', 'shipMark', 'darkShipMark'].map((other) => [style, other]),
      ),
      ['hitMark', 'sunkMark'],
      ['heat0', 'heat2'],
      ['heat2', 'heat4'],
    ];
    const isWeak = ([first, second]) =>
      [0, 1].some((depth) => contrast(bothDepths(palette[first])[depth], bothDepths(palette[second])[depth]) < 1.5);
    expect(pairs.filter(isWeak).map((pair) => pair.join(' on '))).toEqual([]);
  });
});
