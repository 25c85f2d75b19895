import { expect, test } from 'vitest';
import { THEMES } from '../../source/tui/theme';
import { indexedColour } from '../support/colours';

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
  ['default', 3.5],
  ['high-contrast', 7],
])('%s has a contrast of %s or more, on dark and light, in truecolour and 256 colours', (name, least) => {
  // Cleared water is dimmed on purpose.
  const paints = Object.entries(THEMES[name]).filter(([style, { ink }]) => ink && style !== 'clearWater');
  const weak = paints.flatMap(([style, { ink, paper }]) =>
    [(colour) => colour[0], (colour) => indexedColour(colour[1])].flatMap((hexOf) =>
      (paper ? [hexOf(paper)] : ['#000000', '#ffffff'])
        .filter((behind) => contrast(hexOf(ink), behind) < least)
        .map(() => style),
    ),
  );
  expect(paints.length).toBeGreaterThan(10);
  expect(weak).toEqual([]);
});
