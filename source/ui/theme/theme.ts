import type { ThemeName } from '../../records/preferences';
import { toAscii } from '../../words/terminal';
import { PALETTES, type Paint, type StyleName } from './palettes';

/** No colour, 16 colours, 256, or truecolour. */
export type ColourDepth = 0 | 1 | 2 | 3;

/** What the terminal can show. */
export type Abilities = { readonly depth: ColourDepth; readonly ascii: boolean };

/** What lies behind a dialog is faded. */
export type Look = Abilities & { readonly theme: ThemeName; readonly isFaded?: boolean };

/** A named style; the same without bold; or `A over B`, a shape drawn in A's background colour on B's background. */
export type Style = StyleName | `${StyleName} thin` | `${StyleName} over ${StyleName}`;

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
  cursor: { inverse: true },
  banner: { bold: true },
  clearWater: { dimColor: true },
  hitMark: { bold: true },
  sunkMark: { dimColor: true },
  pencilMark: { dimColor: true },
  dimWater: { dimColor: true },
  damage: { bold: true },
  lost: { dimColor: true },
  faded: { dimColor: true },
  fadedCell: { dimColor: true },
  paleWater: { dimColor: true },
  paleWaterTint: { dimColor: true },
  trialShip: { inverse: true },
  evidence: { inverse: true },
  hovered: { inverse: true },
  flash: { inverse: true },
  foam: { inverse: true },
};

function foregroundAt({ foreground, terse }: Paint, depth: ColourDepth): string | undefined {
  return foreground && (depth === 1 || terse ? foreground[1] : `ansi256(${foreground[0]})`);
}

function backgroundAt({ background, terse }: Paint, depth: ColourDepth): string | undefined {
  return background && [undefined, background[2], `ansi256(${background[1]})`, background[0]][terse ? 1 : depth];
}

/** The style in Ink's terms. */
export function textStyle({ theme, depth, isFaded }: Look, style: Style): TextStyle {
  const [first, relation, second] = style.split(' ') as [StyleName, 'thin' | 'over' | undefined, StyleName];
  const palette = PALETTES[theme];
  const shown = (name: StyleName): StyleName => (!isFaded ? name : palette[name].background ? 'fadedCell' : 'faded');
  const paint = palette[shown(first)];
  if (depth === 0) return { ...COLOURLESS[shown(first)], ...(relation === 'thin' ? { bold: false } : {}) };
  if (relation === 'over')
    return { color: backgroundAt(paint, depth), backgroundColor: backgroundAt(palette[shown(second)], depth) };
  return {
    color: foregroundAt(paint, depth),
    backgroundColor: backgroundAt(paint, depth),
    bold: paint.bold && relation !== 'thin',
    dimColor: paint.faint && depth === 1,
  };
}

/** Apply this before measuring text, since the ASCII form can be longer. */
export function inCharset({ ascii }: Abilities, text: string): string {
  return ascii ? toAscii(text) : text;
}
