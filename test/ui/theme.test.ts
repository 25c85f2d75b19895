import { expect, test } from 'vitest';
import { indexedColour } from '../../scripts/svg';
import { PALETTES } from '../../source/ui/theme/palettes';
import { cursorPaint } from '../../source/ui/theme/theme';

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

test.each([
  ['default', 3.5, ['#000000', '#ffffff']],
  ['light', 3.4, ['#ffffff']],
  ['high-contrast', 7, ['#000000', '#ffffff']],
])('%s has a contrast of %s or more on %j, in truecolour and 256 colours', (name, least, terminals) => {
  // Cleared water is dimmed on purpose, and the cursor's inks are tried on every cell's colour.
  const own = Object.entries(PALETTES[name]).filter(
    ([style, { foreground }]) => foreground && !/clearWater|cursorOn/.test(style),
  );
  const cursors = own
    .filter(([, { background }]) => background)
    .map(([style]) => [`cursor on ${style}`, cursorPaint(name, style)]);
  const weak = [...own, ...cursors].filter(([, { foreground, background }]) =>
    (background ? [background[0], indexedColour(background[1])] : terminals).some(
      (behind) => contrast(indexedColour(foreground[0]), behind) < least,
    ),
  );
  expect(own.length).toBeGreaterThan(10);
  expect(weak.map(([style]) => style)).toEqual([]);
});
