/** The colour that terminals agree on for an index from 16 to 255: a cube of six levels, then greys. */
export function indexedColour(index: number): string {
  const cube = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6).map((level) => level && 55 + 40 * level);
  const levels = index < 232 ? cube : cube.map(() => 8 + 10 * (index - 232));
  return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}
