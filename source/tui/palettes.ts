import type { ThemeName } from '../records/preferences';

/** One of the 256 colours, in truecolour too, since its code is short. Without a name for 16 colours, the terminal's own. */
export type Ink = readonly [indexed: number, named?: string];

export type Paper = readonly [truecolour: string, indexed: number, named: string];

export type Paint = {
  readonly ink?: Ink;
  readonly paper?: Paper;
  readonly bold?: boolean;
  readonly faint?: boolean;
  /** Always in its 16 colours, because every move of the cursor writes it. */
  readonly terse?: boolean;
};

const WHITE: Ink = [231, 'whiteBright'];
const BLACK: Ink = [16, 'black'];
const DEEP: Paper = ['#0d3354', 17, 'blue'];
const GOLD: Paper = ['#ffd75f', 221, 'yellowBright'];
const SNOW: Paper = ['#ffffff', 231, 'whiteBright'];
const NIGHT: Paper = ['#101418', 16, 'black'];
const LEMON: Paper = ['#ffe600', 226, 'yellowBright'];

/**
 * Each colour has one meaning: blue is water, orange a hit, gold the cursor, green success and pink a problem.
 * Text that stands on the terminal's own background is in mid-tones, which read on black and on white.
 */
const DEFAULT = {
  plain: {},
  strong: { bold: true },
  muted: { ink: [243], faint: true },
  accent: { ink: [32], bold: true },
  hit: { ink: [166, 'red'], bold: true },
  good: { ink: [28, 'green'], bold: true },
  bad: { ink: [163, 'magenta'], bold: true },
  selected: { ink: BLACK, paper: GOLD },
  aimedLabel: { ink: BLACK, paper: GOLD, terse: true },
  banner: { ink: WHITE, paper: ['#1c7a36', 28, 'green'], bold: true },
  cursorOnDark: { ink: [227, 'yellowBright'], bold: true },
  cursorOnLight: { ink: BLACK, bold: true },
  water: { ink: [74, 'whiteBright'], paper: DEEP },
  clearWater: { ink: [244, 'blackBright'], paper: ['#0b2238', 236, 'black'] },
  missMark: { ink: WHITE, paper: ['#1f5c8f', 25, 'blueBright'], bold: true },
  hitMark: { ink: BLACK, paper: ['#ff8a3d', 208, 'redBright'] },
  sunkMark: { ink: [223, 'whiteBright'], paper: ['#a3370f', 124, 'red'], bold: true },
  darkSunkMark: { ink: [223, 'whiteBright'], paper: ['#742408', 88, 'red'], bold: true },
  shipMark: { ink: BLACK, paper: ['#b9c4cf', 251, 'white'] },
  darkShipMark: { ink: BLACK, paper: ['#8593a1', 245, 'blackBright'] },
  clash: { ink: WHITE, paper: ['#b02a8a', 126, 'magenta'], bold: true },
  foam: { ink: [24, 'blue'], paper: ['#d9f1ff', 195, 'whiteBright'], bold: true },
  ripple: { ink: WHITE, paper: ['#2a70a8', 26, 'cyan'] },
  flash: { ink: BLACK, paper: ['#fff6c2', 230, 'whiteBright'], bold: true },
  fire: { ink: BLACK, paper: ['#ffc53d', 220, 'yellowBright'] },
  glow: { ink: [223, 'whiteBright'], paper: ['#6b4a3c', 94, 'red'] },
  heat0: { ink: [110, 'whiteBright'], paper: DEEP },
  heat1: { ink: WHITE, paper: ['#115468', 23, 'blueBright'] },
  heat2: { ink: [231, 'black'], paper: ['#167a7c', 29, 'cyan'] },
  heat3: { ink: BLACK, paper: ['#3fb5a0', 43, 'cyanBright'] },
  heat4: { ink: BLACK, paper: ['#a8f0d4', 158, 'whiteBright'] },
} as const satisfies Record<string, Paint>;

export type StyleName = keyof typeof DEFAULT;

type Palette = Readonly<Record<StyleName, Paint>>;

const SHALLOWS: Paper = ['#d6ecfb', 195, 'whiteBright'];

/** For a light terminal: a pale sea, on which what matters is dark. */
const LIGHT: Palette = {
  ...DEFAULT,
  muted: { ink: [241], faint: true },
  accent: { ink: [25, 'blue'], bold: true },
  hit: { ink: [130, 'red'], bold: true },
  cursorOnLight: { ink: [17, 'black'], bold: true },
  water: { ink: [25, 'blue'], paper: SHALLOWS },
  clearWater: { ink: [246, 'blackBright'], paper: ['#e9eef2', 254, 'white'] },
  missMark: { ink: [17, 'black'], paper: ['#8fc3ec', 117, 'cyanBright'], bold: true },
  shipMark: { ink: WHITE, paper: ['#55626f', 240, 'blackBright'] },
  darkShipMark: { ink: WHITE, paper: ['#323c46', 237, 'black'] },
  foam: { ink: WHITE, paper: ['#1f6fb8', 26, 'blue'], bold: true },
  ripple: { ink: [17, 'black'], paper: ['#a9d3f3', 153, 'cyanBright'] },
  flash: { ink: BLACK, paper: LEMON, bold: true },
  glow: { ink: [94, 'red'], paper: ['#ffe2c2', 223, 'yellowBright'] },
  heat0: { ink: [24, 'blue'], paper: SHALLOWS },
  heat1: { ink: BLACK, paper: ['#b0e3dc', 158, 'cyanBright'] },
  heat2: { ink: BLACK, paper: ['#6cc7b4', 79, 'cyan'] },
  heat3: { ink: WHITE, paper: ['#1f8572', 29, 'green'] },
  heat4: { ink: WHITE, paper: ['#0b4f47', 23, 'black'] },
};

/** Lightness carries every difference, and the only hues are blue and yellow. */
const HIGH_CONTRAST: Palette = {
  plain: {},
  strong: { bold: true },
  muted: {},
  accent: { bold: true },
  hit: { bold: true },
  good: { bold: true },
  bad: { ink: BLACK, paper: SNOW },
  selected: { ink: BLACK, paper: ['#7fd4ff', 117, 'cyanBright'] },
  aimedLabel: { ink: BLACK, paper: ['#7fd4ff', 117, 'cyanBright'], terse: true },
  banner: { ink: BLACK, paper: LEMON, bold: true },
  cursorOnDark: { ink: [231, 'whiteBright'], bold: true },
  cursorOnLight: { ink: BLACK, bold: true },
  water: { ink: WHITE, paper: NIGHT },
  clearWater: { ink: BLACK, paper: ['#6c6c6c', 242, 'blackBright'] },
  missMark: { ink: WHITE, paper: ['#0040c0', 20, 'blue'], bold: true },
  hitMark: { ink: BLACK, paper: LEMON },
  sunkMark: { ink: [226, 'yellowBright'], paper: ['#4e4e4e', 239, 'blackBright'], bold: true },
  darkSunkMark: { ink: [226, 'yellowBright'], paper: ['#3a3a3a', 237, 'blackBright'], bold: true },
  shipMark: { ink: BLACK, paper: SNOW },
  darkShipMark: { ink: BLACK, paper: ['#b2b2b2', 249, 'white'] },
  clash: { ink: BLACK, paper: LEMON },
  foam: { ink: BLACK, paper: SNOW },
  ripple: { ink: WHITE, paper: ['#0040c0', 20, 'blue'] },
  flash: { ink: BLACK, paper: SNOW },
  fire: { ink: BLACK, paper: ['#fff7a8', 229, 'yellowBright'] },
  glow: { ink: WHITE, paper: ['#444444', 238, 'blackBright'] },
  heat0: { ink: WHITE, paper: NIGHT },
  heat1: { ink: WHITE, paper: ['#3a3a3a', 237, 'black'] },
  heat2: { ink: WHITE, paper: ['#585858', 240, 'blackBright'] },
  heat3: { ink: BLACK, paper: ['#b2b2b2', 249, 'white'] },
  heat4: { ink: BLACK, paper: SNOW },
};

export const PALETTES: Readonly<Record<ThemeName, Palette>> = {
  default: DEFAULT,
  light: LIGHT,
  'high-contrast': HIGH_CONTRAST,
};
