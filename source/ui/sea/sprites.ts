import { range } from '../../common/numbers';
import { blank, type Line, span } from '../layout/line';
import type { StyleName } from '../theme/palettes';
import type { Abilities } from '../theme/theme';

export type HullPart = 'bow' | 'middle' | 'stern' | 'boat';

export type Hull = { readonly part: HullPart; readonly vertical: boolean };

/** Rows of one cell's width, centred on the mark. `*` is the mark, `_` is solid, and a blank is left as it was. */
type Sprite = readonly string[];

type Sprites = { readonly across: Record<HullPart, Sprite>; readonly down: Record<Exclude<HullPart, 'boat'>, Sprite> };

/** By the width of a cell. Cells of two rows share the rows between their marks. */
const SPRITES: Readonly<Record<number, Sprites>> = {
  2: {
    across: { bow: ['◄*'], middle: ['═*'], stern: ['╡*'], boat: ['▐*'] },
    down: { bow: ['◢*'], middle: ['▐*'], stern: ['▝*'] },
  },
  3: {
    across: { bow: ['◄*═'], middle: ['═*═'], stern: ['═*▌'], boat: ['▐*▌'] },
    down: { bow: ['◢*◣'], middle: ['│*│'], stern: ['╰*╯'] },
  },
  5: {
    across: {
      bow: ['   ▄▄', '◄_*══', '   ▀▀'],
      middle: ['▄▄▄▄▄', '══*══', '▀▀▀▀▀'],
      stern: ['▄▄▄▄ ', '══*_▌', '▀▀▀▀ '],
      boat: [' ▄▄▄ ', '▐_*_▌', ' ▀▀▀ '],
    },
    down: {
      bow: ['  ▄  ', '▗_*_▖', '▐_║_▌'],
      middle: ['     ', '▐_*_▌', '▐_║_▌'],
      stern: ['     ', '▐_*_▌', ' ▀▀▀ '],
    },
  },
  7: {
    across: {
      bow: ['  ▄▄▆▆▆', '◄__*_══', '  ▀▀___'],
      middle: ['▆▆▆▆▆▆▆', '══_*_══', '_______'],
      stern: ['▆▆▆▆▆▖ ', '══_*__ ', '_____▘ '],
      boat: [' ▗▄▄▄▖ ', ' __*__ ', ' ▝▀▀▀▘ '],
    },
    down: {
      bow: ['  ▗_▖  ', ' ▟_*_▙ ', ' __║__ '],
      middle: [' __║__ ', ' __*__ ', ' __║__ '],
      stern: [' __║__ ', ' __*__ ', ' ▝▀▀▀▘ '],
    },
  },
  9: {
    across: {
      bow: ['  ▗▄▄▆▆▆▆', '◄___*_═══', '  ▝▀▀____'],
      middle: ['▆▆▆▆▆▆▆▆▆', '═══_*_═══', '_________'],
      stern: ['▆▆▆▆▆▆▆▖ ', '═══_*___ ', '_______▘ '],
      boat: ['  ▄▄▄▄▄  ', ' ▐__*__▌ ', '  ▀▀▀▀▀  '],
    },
    down: {
      bow: ['   ▗_▖   ', '  ▟_*_▙  ', ' ▐__║__▌ '],
      middle: [' ▐__║__▌ ', ' ▐__*__▌ ', ' ▐__║__▌ '],
      stern: [' ▐__║__▌ ', ' ▐__*__▌ ', '  ▀▀▀▀▀  '],
    },
  },
};

/** By the width of a cell: an open hit, which joins no neighbour, since its ship's direction is unknown. A narrower cell is filled with its colour. */
const BURNING: Readonly<Partial<Record<number, Sprite>>> = {
  5: [' ▲▲▲ ', ' _*_ ', '     '],
  7: ['  ▲▲▲  ', ' ▐_*_▌ ', '  ▀▀▀  '],
  9: ['   ▲▲▲   ', '  ▐_*_▌  ', '   ▀▀▀   '],
};

const DECK = '*_~═║╡│╰╯';

/** Without colour a blank deck would be invisible, so it is drawn solid. */
const SOLID_DECK = '█';

/** Each shape, and under it the ASCII that takes its place. None is a mark or a bracket. */
const SHAPES = '▲►▟▙▆◄═║╡▐▌◢◣▝▘▗▖▄▀█│╰╯';

const STAND_INS = '^>/\\_<=|#||/\\\\//\\_"#|\\/';

/** One character of a hull. The deck has the hull's colour behind it, and an edge is drawn in that colour. */
export type Glyph = {
  readonly column: number;
  readonly row: number;
  readonly text: string;
  readonly isDeck: boolean;
};

export function hullOf(index: number, length: number, { vertical }: { vertical: boolean }): Hull {
  const ends = index === 0 ? 'bow' : index === length - 1 ? 'stern' : 'middle';
  return { part: length === 1 ? 'boat' : ends, vertical };
}

/** Columns count from the cell's left edge, and rows from its mark. */
export function hullGlyphs({ part, vertical }: Hull, cellWidth: number, mark: string, look: Abilities): Glyph[] {
  const { across, down } = SPRITES[cellWidth];
  return glyphsOf(vertical && part !== 'boat' ? down[part] : across[part], mark, look);
}

export function burningGlyphs(cellWidth: number, mark: string, look: Abilities): Glyph[] {
  return glyphsOf(BURNING[cellWidth] ?? [], mark, look);
}

function glyphsOf(sprite: Sprite, mark: string, look: Abilities): Glyph[] {
  const textOf = (character: string): string => {
    if (character === '*') return mark;
    const shape = character === '_' ? (look.depth === 0 ? SOLID_DECK : ' ') : character;
    return (look.ascii && STAND_INS[SHAPES.indexOf(shape)]) || shape;
  };
  return sprite.flatMap((line, row) =>
    [...line].flatMap((character, column) =>
      character === ' '
        ? []
        : { column, row: row - (sprite.length - 1) / 2, text: textOf(character), isDeck: DECK.includes(character) },
    ),
  );
}

/** A ship by itself, for a panel, where the narrowest needs no stern to end it. */
export function hullLines(length: number, cellWidth: number, mark: string, style: StyleName, look: Abilities): Line[] {
  const rows = SPRITES[cellWidth].across.middle.length;
  const lines = range(rows).map(() => range(length * cellWidth).map(() => blank(1)));
  for (const index of range(length)) {
    for (const { column, row, text, isDeck } of hullGlyphs(
      hullOf(index, cellWidth > 2 || length === 1 ? length : Infinity, { vertical: false }),
      cellWidth,
      mark,
      look,
    )) {
      lines[row + (rows - 1) / 2][index * cellWidth + column] = span(text, isDeck ? style : `${style} over plain`);
    }
  }
  return lines;
}
