import { toAscii } from '../messages/ascii';

export const THEME_NAMES = ['default', 'high-contrast'] as const;

export type ThemeName = (typeof THEME_NAMES)[number];

/** No colour, 16 colours, 256, or truecolour. */
export type ColourDepth = 0 | 1 | 2 | 3;

export type Look = { readonly theme: ThemeName; readonly depth: ColourDepth; readonly ascii: boolean };

/** One colour at each depth. Where a text colour has no name, the terminal's own is used. */
type Colour = readonly [truecolour: string, indexed: number, named?: string];

type Paint = { readonly ink?: Colour; readonly paper?: Colour; readonly bold?: boolean; readonly faint?: boolean };

const WHITE: Colour = ['#ffffff', 231, 'whiteBright'];
const BLACK: Colour = ['#101418', 16, 'black'];
const DEEP: Colour = ['#0d3354', 17, 'blue'];
const GOLD: Colour = ['#ffd75f', 221, 'yellowBright'];
// Text stands on the terminal's own background, so these are mid-tones that read on black and on white.
const SLATE: Colour = ['#768390', 243];
const AZURE: Colour = ['#2585d0', 32];
const FLAME: Colour = ['#d65a0e', 166, 'red'];
const GREEN: Colour = ['#23933f', 28, 'green'];
const ROSE: Colour = ['#cc4aa8', 163, 'magenta'];

/** Each colour has one meaning: blue is water, orange a hit, gold the cursor, green success and pink a problem. */
const DEFAULT = {
  plain: {},
  strong: { bold: true },
  muted: { ink: SLATE, faint: true },
  accent: { ink: AZURE, bold: true },
  hit: { ink: FLAME, bold: true },
  good: { ink: GREEN, bold: true },
  bad: { ink: ROSE, bold: true },
  cursor: { ink: BLACK, paper: GOLD },
  water: { ink: ['#6fa8d6', 74, 'whiteBright'], paper: DEEP },
  clearWater: { ink: ['#5f7a90', 244, 'blackBright'], paper: ['#0b2238', 236, 'black'] },
  missMark: { ink: WHITE, paper: ['#1f5c8f', 25, 'blueBright'], bold: true },
  hitMark: { ink: BLACK, paper: ['#ff8a3d', 208, 'redBright'] },
  sunkMark: { ink: ['#ffc9a8', 223, 'redBright'], paper: ['#8a2c0d', 88, 'black'], bold: true },
  shipMark: { ink: BLACK, paper: ['#aab6c2', 249, 'white'] },
  darkShipMark: { ink: BLACK, paper: ['#7b8a99', 245, 'blackBright'] },
  clash: { ink: WHITE, paper: ['#b02a8a', 126, 'magenta'], bold: true },
  heat0: { ink: ['#9cc3e4', 110, 'whiteBright'], paper: DEEP },
  heat1: { ink: WHITE, paper: ['#115468', 23, 'blue'] },
  heat2: { ink: ['#ffffff', 231, 'black'], paper: ['#167a7c', 29, 'cyan'] },
  heat3: { ink: BLACK, paper: ['#3fb5a0', 43, 'cyanBright'] },
  heat4: { ink: BLACK, paper: ['#a8f0d4', 158, 'whiteBright'] },
} as const satisfies Record<string, Paint>;

export type StyleName = keyof typeof DEFAULT;

/** Lightness carries every difference, and the only hues are blue and yellow. */
const HIGH_CONTRAST: Readonly<Record<StyleName, Paint>> = {
  plain: {},
  strong: { bold: true },
  muted: {},
  accent: { bold: true },
  hit: { bold: true },
  good: { bold: true },
  bad: { ink: BLACK, paper: WHITE },
  cursor: { ink: BLACK, paper: ['#7fd4ff', 117, 'cyanBright'] },
  water: { ink: WHITE, paper: BLACK },
  clearWater: { ink: BLACK, paper: ['#6c6c6c', 242, 'blackBright'] },
  missMark: { ink: WHITE, paper: ['#0040c0', 20, 'blue'], bold: true },
  hitMark: { ink: BLACK, paper: ['#ffe600', 226, 'yellowBright'] },
  sunkMark: { ink: ['#ffe600', 226, 'yellowBright'], paper: ['#444444', 238, 'black'], bold: true },
  shipMark: { ink: BLACK, paper: WHITE },
  darkShipMark: { ink: BLACK, paper: ['#b2b2b2', 249, 'white'] },
  clash: { ink: BLACK, paper: ['#ffe600', 226, 'yellowBright'] },
  heat0: { ink: WHITE, paper: BLACK },
  heat1: { ink: WHITE, paper: ['#3a3a3a', 237, 'black'] },
  heat2: { ink: WHITE, paper: ['#585858', 240, 'blackBright'] },
  heat3: { ink: BLACK, paper: ['#b2b2b2', 249, 'white'] },
  heat4: { ink: BLACK, paper: WHITE },
};

/** Without colour, weight tells apart the cells that share a mark. */
const COLOURLESS: Readonly<Partial<Record<StyleName, TextStyle>>> = {
  strong: { bold: true },
  bad: { bold: true },
  cursor: { bold: true },
  clearWater: { dimColor: true },
  hitMark: { bold: true },
  sunkMark: { dimColor: true },
  darkShipMark: { bold: true },
};

export const THEMES: Readonly<Record<ThemeName, Readonly<Record<StyleName, Paint>>>> = {
  default: DEFAULT,
  'high-contrast': HIGH_CONTRAST,
};

export const HEAT_STYLES: readonly StyleName[] = ['heat0', 'heat1', 'heat2', 'heat3', 'heat4'];

export type TextStyle = { color?: string; backgroundColor?: string; bold?: boolean; dimColor?: boolean };

function colourAt(colour: Colour | undefined, depth: ColourDepth): string | undefined {
  return colour && [undefined, colour[2], `ansi256(${colour[1]})`, colour[0]][depth];
}

/** The style as the props of Ink's `Text`. */
export function textStyle({ theme, depth }: Look, name: StyleName): TextStyle {
  if (depth === 0) return COLOURLESS[name] ?? {};
  const { ink, paper, bold, faint } = THEMES[theme][name];
  return { color: colourAt(ink, depth), backgroundColor: colourAt(paper, depth), bold, dimColor: faint && depth === 1 };
}

/** Words must be in their final form before they are measured. */
export function inCharset(look: Look, text: string): string {
  return look.ascii ? toAscii(text) : text;
}
