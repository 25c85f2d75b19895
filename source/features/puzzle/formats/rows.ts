import { groupBy } from '../../../common/numbers';
import { accept, acceptAll, type Result, refuse } from '../../../common/result';
import { pluralize, quote } from '../../../common/text';
import { GIVEN_MARKS, PUZZLE_LIMITS } from '../logic/puzzle';
import { countOf, hasCountsFor, type RowEnds } from './counts';
import { isDrawnFleet, isJoinedList } from './fleet';
import { CROSS, markOf, type TextLine } from './lines';

// The rows of a typed puzzle.

type Row = RowEnds & { readonly marks: string };

/** Titles such as "No. 12" and "14.3.2026", which are mostly marks. */
const NUMBERED_TITLE = /^(?:(?:no|nr|vol|op)\.? ?|#|\d+\. ?\d+\. ?)\d+$/;
export const COLUMN_LETTERS = /^a ?b ?c/;
const ROW = /^(\d{1,9}|\?)? ?(.*?) ?(\d{1,9}|\?)?$/;

function isMark(character: string): boolean {
  return GIVEN_MARKS.includes(markOf(character));
}

function cellsIn(text: string): string[] {
  return [...(ROW.exec(text)?.[2] ?? '').replaceAll(' ', '')];
}

/** A row with a slip in it is still mostly marks, and a title is not. */
function isRowLine({ text }: TextLine): boolean {
  const cells = cellsIn(text);
  const isOther = /^#{3,}$/.test(text) || NUMBERED_TITLE.test(text) || isDrawnFleet(text) || isJoinedList(text);
  return 2 * cells.filter(isMark).length > cells.length && !isOther;
}

/** Whether the line has the form of a row of this width, whatever its marks are. A word has more kinds of letter than a row has. */
function couldBeRow(line: TextLine, width: number): boolean {
  const cells = cellsIn(line.text);
  const isSpaced = /^\S{1,2}( \S)+ \S{1,2}$/u.test(line.text);
  const isHeading = hasCountsFor(line, width) || COLUMN_LETTERS.test(line.text) || NUMBERED_TITLE.test(line.text);
  const hasFewKinds = new Set(cells.filter((cell) => !isMark(cell))).size <= 2;
  return Math.abs(cells.length - width) <= 1 && cells.length > 2 && !isHeading && (isSpaced || hasFewKinds);
}

function readRow({ number, text }: TextLine): Result<Row> {
  const [, before, middle, after] = ROW.exec(text) ?? [];
  const marks = [...middle.replaceAll(' ', '')].map(markOf);
  const unknown = marks.find((mark) => mark !== CROSS && !GIVEN_MARKS.includes(mark));
  if (unknown)
    return refuse(
      `Line ${number}: ${quote(unknown)} is no mark. The marks are ${[...GIVEN_MARKS].join(' ')}, and a count stands at one end of its row.`,
    );
  const [first, last] = [before, after].map((word) => (word === undefined ? undefined : countOf(word)));
  return accept({ number, before: first, marks: marks.join(''), after: last });
}

/** The width that most of these rows have. */
function usualWidth(lines: readonly TextLine[]): number {
  const byWidth = [...groupBy(lines, ({ text }) => String(cellsIn(text).length))];
  byWidth.sort(([width, some], [other, others]) => others.length - some.length || Number(other) - Number(width));
  return Number(byWidth[0][0]);
}

/** Every line from the first row to the last is a row, and so is any other that could be one. */
export function readRows(lines: readonly TextLine[]): Result<Row[]> {
  const plain = lines.filter(isRowLine);
  if (plain.length === 0) return refuse('It has no rows of marks, such as ". . o . . . 2".');
  const width = usualWidth(plain);
  const inSea = lines.slice(lines.indexOf(plain[0]), lines.indexOf(plain[plain.length - 1]) + 1);
  const hasColumnCounts = lines.some((line) => hasCountsFor(line, width));
  const isStray = (line: TextLine): boolean =>
    couldBeRow(line, width) &&
    (hasColumnCounts || /[^\d? ]/.test(line.text)) &&
    !isDrawnFleet(line.text) &&
    !isJoinedList(line.text);
  const [first, last] = [inSea[0].number, inSea[inSea.length - 1].number];
  const rows = acceptAll(
    lines.filter((line) => (line.number >= first && line.number <= last) || isStray(line)).map(readRow),
  );
  if (!rows.ok) return rows;
  if (rows.value.length > PUZZLE_LIMITS.side)
    return refuse(`It has ${rows.value.length} rows, and the limit is ${PUZZLE_LIMITS.side}.`);
  const uneven = rows.value.find(({ marks }) => marks.length !== width);
  return uneven
    ? refuse(
        `Line ${uneven.number}: this row has ${pluralize(uneven.marks.length, 'cell')}, and the others have ${width}.`,
      )
    : rows;
}
