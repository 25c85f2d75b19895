import { toAscii } from '../messages/ascii';
import type { ThemeName } from '../records/preferences';
import { type Ink, PALETTES, type Paint, type Paper, type StyleName } from './palettes';

/** No colour, 16 colours, 256, or truecolour. */
export type ColourDepth = 0 | 1 | 2 | 3;

/** What the terminal can show. */
export type Abilities = { readonly depth: ColourDepth; readonly ascii: boolean };

export type Look = Abilities & { readonly theme: ThemeName };

/** A style; the cursor on one; or one's background as the ink of a shape that stands on another's. */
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
  bad: { bold: true },
  selected: { bold: true },
  aimedLabel: { bold: true },
  banner: { bold: true },
  clearWater: { dimColor: true },
  hitMark: { bold: true },
  sunkMark: { dimColor: true },
  flash: { inverse: true },
  foam: { inverse: true },
};

function inkAt(ink: Ink | undefined, depth: ColourDepth): string | undefined {
  return ink && (depth === 1 ? ink[1] : `ansi256(${ink[0]})`);
}

function paperAt(paper: Paper | undefined, depth: ColourDepth): string | undefined {
  return paper && [undefined, paper[2], `ansi256(${paper[1]})`, paper[0]][depth];
}

function isDark([hex]: Paper): boolean {
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return 0.3 * red + 0.6 * green + 0.1 * blue < 115;
}

/** The cursor changes only the ink, so it keeps the colour of what it stands on. */
export function cursorPaint(theme: ThemeName, on: StyleName): Paint {
  const { paper } = PALETTES[theme][on];
  return { ...PALETTES[theme][paper && isDark(paper) ? 'cursorOnDark' : 'cursorOnLight'], paper };
}

/** The style as the props of Ink's `Text`. */
export function textStyle({ theme, depth }: Look, style: Style): TextStyle {
  const [first, relation, second] = style.split(' ') as [StyleName, 'on' | 'over' | undefined, StyleName];
  if (depth === 0) return relation === 'on' ? { bold: true } : (COLOURLESS[first] ?? {});
  const palette = PALETTES[theme];
  if (relation === 'over')
    return { color: paperAt(palette[first].paper, depth), backgroundColor: paperAt(palette[second].paper, depth) };
  const { ink, paper, bold, faint, terse } = relation ? cursorPaint(theme, second) : palette[first];
  const used = terse ? 1 : depth;
  return { color: inkAt(ink, used), backgroundColor: paperAt(paper, used), bold, dimColor: faint && depth === 1 };
}

/** Words must be in their final form before they are measured. */
export function inCharset({ ascii }: Abilities, text: string): string {
  return ascii ? toAscii(text) : text;
}
