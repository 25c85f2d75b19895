import type { ThemeName } from '../../records/preferences';
import { toAscii } from '../../words/terminal';
import { type Background, type Foreground, PALETTES, type Paint, type StyleName } from './palettes';

/** No colour, 16 colours, 256, or truecolour. */
export type ColourDepth = 0 | 1 | 2 | 3;

/** What the terminal can show. */
export type Abilities = { readonly depth: ColourDepth; readonly ascii: boolean };

export type Look = Abilities & { readonly theme: ThemeName };

/** A named style; the cursor on it; or `A over B`, a shape drawn in A's background colour on B's background. */
export type Style = StyleName | `cursor on ${StyleName}` | `${StyleName} over ${StyleName}`;

export type TextStyle = {
  color?: string;
  backgroundColor?: string;
  bold?: boolean;
  dimColor?: boolean;
  inverse?: boolean;
};

export const HEAT_STYLES: readonly StyleName[] = ['heat0', 'heat1', 'heat2', 'heat3', 'heat4'];

/** Without colour, weight tells apart the cells that share a mark. */
const COLOURLESS: Readonly<Partial<Record<StyleName, TextStyle>>> = {
  strong: { bold: true },
  muted: { dimColor: true },
  bad: { bold: true },
  selected: { bold: true },
  aimedLabel: { bold: true },
  banner: { bold: true },
  clearWater: { dimColor: true },
  hitMark: { bold: true },
  sunkMark: { dimColor: true },
  pencilMark: { dimColor: true },
  dimWater: { dimColor: true },
  damage: { bold: true },
  lost: { dimColor: true },
  grid: { dimColor: true },
  gridTint: { dimColor: true },
  paleWater: { dimColor: true },
  paleWaterTint: { dimColor: true },
  trialShip: { inverse: true },
  evidence: { inverse: true },
  hovered: { inverse: true },
  flash: { inverse: true },
  foam: { inverse: true },
};

function foregroundAt(foreground: Foreground | undefined, depth: ColourDepth): string | undefined {
  return foreground && (depth === 1 ? foreground[1] : `ansi256(${foreground[0]})`);
}

function backgroundAt(background: Background | undefined, depth: ColourDepth): string | undefined {
  return background && [undefined, background[2], `ansi256(${background[1]})`, background[0]][depth];
}

function isDark([hex]: Background): boolean {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return 0.3 * red + 0.6 * green + 0.1 * blue < 115;
}

/** On a pale sea and on the heat map, a colour of the brackets alone would be lost. */
function hasSolidCursor(theme: ThemeName, on: StyleName): boolean {
  const { background } = PALETTES[theme][on];
  const isPaleWater =
    theme === 'light' && background !== undefined && !isDark(background) && !['hitMark', 'selected'].includes(on);
  return isPaleWater || HEAT_STYLES.includes(on);
}

/** Elsewhere the cursor changes only the foreground, so the cell keeps its background. */
export function cursorPaint(theme: ThemeName, on: StyleName): Paint {
  if (hasSolidCursor(theme, on)) return PALETTES[theme].aimedLabel;
  const { background } = PALETTES[theme][on];
  return { ...PALETTES[theme][background && isDark(background) ? 'cursorOnDark' : 'cursorOnLight'], background };
}

/** The style as the props of Ink's `Text`. */
export function textStyle({ theme, depth }: Look, style: Style): TextStyle {
  const [first, relation, second] = style.split(' ') as [StyleName, 'on' | 'over' | undefined, StyleName];
  if (depth === 0) return relation === 'on' ? { bold: true } : (COLOURLESS[first] ?? {});
  const palette = PALETTES[theme];
  if (relation === 'over')
    return {
      color: backgroundAt(palette[first].background, depth),
      backgroundColor: backgroundAt(palette[second].background, depth),
    };
  const { foreground, background, bold, faint, terse } = relation ? cursorPaint(theme, second) : palette[first];
  const used = terse ? 1 : depth;
  return {
    color: foregroundAt(foreground, used),
    backgroundColor: backgroundAt(background, used),
    bold,
    dimColor: faint && depth === 1,
  };
}

/** Apply this before measuring text, since the ASCII form can be longer. */
export function inCharset({ ascii }: Abilities, text: string): string {
  return ascii ? toAscii(text) : text;
}
