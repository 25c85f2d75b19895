import type { ThemeName } from '../../records/preferences';

/** One of the 256 colours, in truecolour too, since its code is short. Without a name for 16 colours, the terminal's own. */
export type Foreground = readonly [indexed: number, named?: string];

export type Background = readonly [truecolour: string, indexed: number, named: string];

export type Paint = {
  readonly foreground?: Foreground;
  readonly background?: Background;
  readonly bold?: boolean;
  readonly faint?: boolean;
  /** Always in its 16 colours, because every move of the cursor writes it. */
  readonly terse?: boolean;
};

const WHITE: Foreground = [231, 'whiteBright'];
const BLACK: Foreground = [16, 'black'];
const DEEP: Background = ['#0d3354', 17, 'blue'];
const GOLD: Background = ['#ffd75f', 221, 'yellowBright'];
const SNOW: Background = ['#ffffff', 231, 'whiteBright'];
const NIGHT: Background = ['#101418', 16, 'black'];
const LEMON: Background = ['#ffe600', 226, 'yellowBright'];

/**
 * Each colour has one meaning: blue is water, orange a hit, gold the cursor, green success and pink a problem.
 * Text that stands on the terminal's own background is meant for a dark one, and can still be read on white.
 */
const DEFAULT = {
  plain: {},
  strong: { bold: true },
  muted: { foreground: [245], faint: true },
  accent: { foreground: [33], bold: true },
  hit: { foreground: [202, 'red'], bold: true },
  good: { foreground: [35, 'green'], bold: true },
  bad: { foreground: [169, 'magenta'], bold: true },
  faded: { foreground: [240, 'blackBright'] },
  fadedCell: { foreground: [241, 'blackBright'], background: ['#141e2a', 234, 'black'] },
  selected: { foreground: BLACK, background: GOLD },
  cursor: { foreground: BLACK, background: GOLD, terse: true },
  banner: { foreground: WHITE, background: ['#1c7a36', 28, 'green'], bold: true },
  water: { foreground: [74, 'whiteBright'], background: DEEP },
  waterTint: { foreground: [74, 'whiteBright'], background: ['#10395d', 17, 'blue'] },
  clearWater: { foreground: [244, 'blackBright'], background: ['#0b2238', 236, 'black'] },
  dimWater: { foreground: [103, 'white'], background: ['#161d26', 234, 'black'] },
  damage: { foreground: WHITE, background: ['#c2257f', 162, 'magenta'], bold: true },
  lost: { foreground: [225, 'whiteBright'], background: ['#6e1a55', 89, 'magenta'], bold: true },
  darkLost: { foreground: [225, 'whiteBright'], background: ['#4a1240', 53, 'magenta'], bold: true },
  pencilMark: { foreground: [248, 'white'], background: ['#0b2238', 236, 'black'] },
  hovered: { foreground: BLACK, background: ['#7fb8e6', 110, 'cyanBright'] },
  grid: { foreground: WHITE, background: ['#59626e', 241, 'blackBright'] },
  gridTint: { foreground: WHITE, background: ['#505965', 240, 'blackBright'] },
  paleWater: { foreground: [103, 'cyan'], background: ['#0f2840', 17, 'blue'] },
  paleWaterTint: { foreground: [103, 'cyan'], background: ['#122e48', 17, 'blue'] },
  trialShip: { foreground: BLACK, background: ['#cdbcf5', 183, 'magentaBright'] },
  evidence: { foreground: WHITE, background: ['#5b4b9e', 61, 'magenta'] },
  missMark: { foreground: WHITE, background: ['#2b6cab', 25, 'blueBright'], bold: true },
  hitMark: { foreground: BLACK, background: ['#ff8a3d', 208, 'redBright'] },
  sunkMark: { foreground: [223, 'whiteBright'], background: ['#a3370f', 124, 'red'], bold: true },
  darkSunkMark: { foreground: [223, 'whiteBright'], background: ['#742408', 88, 'red'], bold: true },
  shipMark: { foreground: BLACK, background: ['#cdd6df', 253, 'whiteBright'] },
  darkShipMark: { foreground: BLACK, background: ['#97a4b1', 247, 'white'] },
  clash: { foreground: WHITE, background: ['#b02a8a', 126, 'magenta'], bold: true },
  foam: { foreground: [24, 'blue'], background: ['#d9f1ff', 195, 'whiteBright'], bold: true },
  ripple: { foreground: WHITE, background: ['#2a70a8', 26, 'cyan'] },
  flash: { foreground: BLACK, background: ['#fff6c2', 230, 'whiteBright'], bold: true },
  fire: { foreground: BLACK, background: ['#ffc53d', 220, 'yellowBright'] },
  glow: { foreground: [223, 'whiteBright'], background: ['#6b4a3c', 94, 'red'] },
  heat0: { foreground: [110, 'whiteBright'], background: DEEP },
  heat1: { foreground: WHITE, background: ['#115468', 23, 'blueBright'] },
  heat2: { foreground: [231, 'black'], background: ['#167a7c', 29, 'cyan'] },
  heat3: { foreground: BLACK, background: ['#3fb5a0', 43, 'cyanBright'] },
  heat4: { foreground: BLACK, background: ['#a8f0d4', 158, 'whiteBright'] },
} as const satisfies Record<string, Paint>;

export type StyleName = keyof typeof DEFAULT;

type Palette = Readonly<Record<StyleName, Paint>>;

const SHALLOWS: Background = ['#d6ecfb', 195, 'whiteBright'];

/** For a light terminal: a pale sea, on which what matters is dark. */
const LIGHT: Palette = {
  ...DEFAULT,
  muted: { foreground: [241], faint: true },
  accent: { foreground: [25, 'blue'], bold: true },
  hit: { foreground: [130, 'red'], bold: true },
  good: { foreground: [28, 'green'], bold: true },
  bad: { foreground: [163, 'magenta'], bold: true },
  faded: { foreground: [250, 'white'] },
  fadedCell: { foreground: [249, 'white'], background: ['#eef3f7', 255, 'whiteBright'] },
  water: { foreground: [25, 'blue'], background: SHALLOWS },
  waterTint: { foreground: [25, 'blue'], background: ['#cbe5f8', 195, 'whiteBright'] },
  clearWater: { foreground: [246, 'blackBright'], background: ['#e9eef2', 254, 'white'] },
  dimWater: { foreground: [242, 'blackBright'], background: ['#f1f3f5', 255, 'white'] },
  pencilMark: { foreground: [240, 'blackBright'], background: ['#e9eef2', 254, 'white'] },
  hovered: { foreground: BLACK, background: ['#fff3b0', 229, 'yellowBright'] },
  grid: { foreground: BLACK, background: ['#b9bdc2', 250, 'white'] },
  gridTint: { foreground: BLACK, background: ['#b0b5bb', 249, 'white'] },
  paleWater: { foreground: [60, 'blue'], background: ['#e0f0fc', 195, 'whiteBright'] },
  paleWaterTint: { foreground: [60, 'blue'], background: ['#d6eafa', 195, 'whiteBright'] },
  trialShip: { foreground: WHITE, background: ['#5b4b9e', 61, 'magenta'] },
  evidence: { foreground: BLACK, background: ['#cdbcf5', 183, 'magentaBright'] },
  missMark: { foreground: [17, 'black'], background: ['#74b2e6', 75, 'cyanBright'], bold: true },
  shipMark: { foreground: WHITE, background: ['#55626f', 240, 'blackBright'] },
  darkShipMark: { foreground: WHITE, background: ['#323c46', 237, 'black'] },
  foam: { foreground: WHITE, background: ['#1f6fb8', 26, 'blue'], bold: true },
  ripple: { foreground: [17, 'black'], background: ['#a9d3f3', 153, 'cyanBright'] },
  flash: { foreground: BLACK, background: LEMON, bold: true },
  glow: { foreground: [94, 'red'], background: ['#ffe2c2', 223, 'yellowBright'] },
  heat0: { foreground: [24, 'blue'], background: SHALLOWS },
  heat1: { foreground: BLACK, background: ['#b0e3dc', 158, 'cyanBright'] },
  heat2: { foreground: BLACK, background: ['#6cc7b4', 79, 'cyan'] },
  heat3: { foreground: WHITE, background: ['#1f8572', 29, 'green'] },
  heat4: { foreground: WHITE, background: ['#0b4f47', 23, 'black'] },
};

/** Lightness carries every difference, and the only hues are blue and yellow. */
const HIGH_CONTRAST: Palette = {
  plain: {},
  strong: { bold: true },
  muted: {},
  accent: { bold: true },
  hit: { bold: true },
  good: { bold: true },
  bad: { foreground: BLACK, background: SNOW },
  faded: { foreground: [242, 'blackBright'] },
  fadedCell: { foreground: [242, 'blackBright'], background: NIGHT },
  selected: { foreground: BLACK, background: ['#7fd4ff', 117, 'cyanBright'] },
  cursor: { foreground: BLACK, background: ['#7fd4ff', 117, 'cyanBright'], terse: true },
  banner: { foreground: BLACK, background: LEMON, bold: true },
  water: { foreground: WHITE, background: NIGHT },
  waterTint: { foreground: WHITE, background: ['#1c2026', 234, 'black'] },
  clearWater: { foreground: BLACK, background: ['#6c6c6c', 242, 'blackBright'] },
  dimWater: { foreground: [250, 'white'], background: ['#262626', 235, 'black'] },
  damage: { foreground: [226, 'yellowBright'], background: ['#2424e8', 21, 'blue'], bold: true },
  lost: { foreground: WHITE, background: ['#4e4e4e', 239, 'blackBright'], bold: true },
  darkLost: { foreground: WHITE, background: ['#3a3a3a', 237, 'blackBright'], bold: true },
  pencilMark: { foreground: WHITE, background: ['#444444', 238, 'blackBright'] },
  hovered: { foreground: BLACK, background: ['#7fd4ff', 117, 'cyanBright'] },
  grid: { foreground: WHITE, background: ['#585858', 240, 'blackBright'] },
  gridTint: { foreground: WHITE, background: ['#4e4e4e', 239, 'blackBright'] },
  paleWater: { foreground: [153, 'cyanBright'], background: ['#001238', 17, 'black'] },
  paleWaterTint: { foreground: [153, 'cyanBright'], background: ['#001a4d', 17, 'black'] },
  trialShip: { foreground: BLACK, background: ['#fff7a8', 229, 'yellowBright'] },
  evidence: { foreground: BLACK, background: ['#7fd4ff', 117, 'cyanBright'] },
  missMark: { foreground: WHITE, background: ['#0848d0', 21, 'blue'], bold: true },
  hitMark: { foreground: BLACK, background: LEMON },
  sunkMark: { foreground: [226, 'yellowBright'], background: ['#4e4e4e', 239, 'blackBright'], bold: true },
  darkSunkMark: { foreground: [226, 'yellowBright'], background: ['#3a3a3a', 237, 'blackBright'], bold: true },
  shipMark: { foreground: BLACK, background: SNOW },
  darkShipMark: { foreground: BLACK, background: ['#b2b2b2', 249, 'white'] },
  clash: { foreground: BLACK, background: LEMON },
  foam: { foreground: BLACK, background: SNOW },
  ripple: { foreground: WHITE, background: ['#0040c0', 20, 'blue'] },
  flash: { foreground: BLACK, background: SNOW },
  fire: { foreground: BLACK, background: ['#fff7a8', 229, 'yellowBright'] },
  glow: { foreground: WHITE, background: ['#444444', 238, 'blackBright'] },
  heat0: { foreground: WHITE, background: NIGHT },
  heat1: { foreground: WHITE, background: ['#3a3a3a', 237, 'black'] },
  heat2: { foreground: WHITE, background: ['#585858', 240, 'blackBright'] },
  heat3: { foreground: BLACK, background: ['#b2b2b2', 249, 'white'] },
  heat4: { foreground: BLACK, background: SNOW },
};

export const PALETTES: Readonly<Record<ThemeName, Palette>> = {
  default: DEFAULT,
  light: LIGHT,
  'high-contrast': HIGH_CONTRAST,
};
