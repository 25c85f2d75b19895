import { range } from '../../../common/numbers';
import { fold, withoutInvisibles } from '../../../common/text';
import { GIVEN_MARKS, PLAIN_WATER, PUZZLE_LIMITS, UNKNOWN, WATER } from '../logic/puzzle';

// Takes off what a spreadsheet, a table or our own screen has put around a puzzle.

/** A line in lower case, with one blank for each separator. Lines are numbered as in the file. */
export type TextLine = { readonly number: number; readonly text: string };

/** What it means depends on the rest of the puzzle. */
export const CROSS = 'x';

const OTHER_MARKS: Readonly<Record<string, string>> = {
  '~≈=': WATER,
  _·: UNKNOWN,
  '◄◀◂': '<',
  '►▶▸': '>',
  '▲▴': '^',
  '▼▾': 'v',
  '●○⬤': 'o',
  '■◼': '#',
  '×✕✗': CROSS,
};

export function markOf(character: string): string {
  return Object.entries(OTHER_MARKS).find(([others]) => others.includes(character))?.[1] ?? character;
}

/** Frames, the outlines of hulls, and the brackets of the cursor and of a hint. */
const DECORATION = /[\u2500-\u259f◢◣◤◥]|◄(?= *<)|[[(](?= *[-.=@o<>^v#] *[\])])|(?<=[[(] *[-.=@o<>^v#] *)[\])]/g;

/** The sea of a whole screen, and a line for the fleet in the panel beside it. Other lines are left empty. */
function withoutScreen(lines: readonly string[]): readonly string[] {
  const top = lines.findIndex((line) => line.includes('<<Solitaire>>'));
  const bottom = lines.findIndex((line) => /^\s*╰─/.test(line));
  if (top < 0 || bottom < top) return lines;
  const lengths = lines.flatMap((line) => {
    const [, hulls, count] = /[│╯] │ *(●|◄[ ■]*►)[^│]*?(\d+) (?:left|found) *│\s*$/.exec(line) ?? [];
    return hulls
      ? new Array<number>(Math.min(Number(count), PUZZLE_LIMITS.ships + 1)).fill(hulls.replaceAll(' ', '').length)
      : [];
  });
  // Water that appeared by itself is no given.
  const marksIn = (text: string): string =>
    text
      .replaceAll(PLAIN_WATER, UNKNOWN)
      .replace(/[^\x20-\x7e]/g, markOf)
      .replace(/[^\x20-\x7e]|[[\]()!]/g, ' ');
  return lines.map((line, index) => {
    if (index === top) return lengths.length > 0 ? `ships ${lengths}` : '';
    const inside =
      index === bottom
        ? line.split('╯')[0].replace(/.*[a-z].*/, '')
        : index > top && index < bottom
          ? (line.split('│')[1] ?? '')
          : '';
    return /\d/.test(inside) ? marksIn(inside) : '';
  });
}

/** A spreadsheet may quote a field, and write 3 as 3.0. */
function plainField(field: string): string {
  return field
    .replaceAll('"', '')
    .trim()
    .replace(/^(\d+)\.0+$/, '$1');
}

/** In a table, an empty field between a row's marks is an unknown cell. Columns that are empty throughout are margins. */
function withEmptyCells(lines: readonly string[]): readonly string[] {
  const tables = [...',;\t|'].map((separator) =>
    lines.map((line) => line.split(separator).map((field) => plainField(field))),
  );
  const isGridLine = (fields: readonly string[]): boolean =>
    fields.length > 2 && fields.some(Boolean) && fields.every((field) => /^(\d+|.?)$/u.test(field));
  const table = tables.find((split) => split.filter(isGridLine).length > 2);
  if (!table) return lines;
  const grid = table.filter(isGridLine);
  const isMark = (field: string): boolean => (GIVEN_MARKS + CROSS).includes(markOf(field.toLowerCase()));
  const isHeading = (fields: readonly string[]): boolean =>
    fields.filter((field) => field !== '' && !isMark(field)).length > 2;
  const headings = grid.filter(isHeading);
  const rows = grid.filter((fields) => !isHeading(fields));
  // A column of cells has a count or a letter above or under it, and no row has a count in it.
  const holdsCells = (column: number): boolean =>
    headings.some((fields) => fields.at(column)) &&
    2 * rows.filter((fields) => isMark(fields.at(column) ?? '')).length > rows.length;
  const isCell = range(Math.min(Math.max(...grid.map(({ length }) => length)), 2 * PUZZLE_LIMITS.side)).map(holdsCells);
  return table.map((fields) =>
    isGridLine(fields) && !isHeading(fields)
      ? fields.map((field, column) => field || (isCell[column] ? UNKNOWN : '')).join(' ')
      : fields.join(' '),
  );
}

/** A rule across the page, or under the heading of a Markdown table. Dashes with blanks between them may be water. */
function isRule(line: string): boolean {
  return /^[-+=_:|\s]*$/.test(line) && !/^\s*[-=_]( [-=_])+\s*$/.test(line);
}

/** Rows that are lettered A, B, C and so on lose their letters. */
function withoutRowLetters(lines: readonly TextLine[]): readonly TextLine[] {
  const isLettered = (line: TextLine | undefined, row: number): boolean =>
    line?.text[0] === String.fromCharCode(97 + row) && /^.(?![a-np-uwyz]| b c).*[\d?]/.test(line.text);
  const first = lines.findIndex((line, index) => isLettered(line, 0) && isLettered(lines.at(index + 1), 1));
  if (first < 0) return lines;
  return lines.map((line, index) =>
    index >= first && isLettered(line, index - first) ? { ...line, text: line.text.slice(1).trim() } : line,
  );
}

export function textLines(written: readonly string[]): readonly TextLine[] {
  const lines = withoutScreen(written.map(withoutInvisibles)).map((line) => (isRule(line) ? '' : line));
  return withoutRowLetters(
    withEmptyCells(lines)
      .map((line, index) => ({
        number: index + 1,
        text: fold(line.replace(DECORATION, ' ').replace(/[,;|"'`，]/g, ' ')),
      }))
      .filter(({ text }) => text !== ''),
  );
}
