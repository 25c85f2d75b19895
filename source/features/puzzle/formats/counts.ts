import { accept, type Result, refuse } from '../../../common/result';
import { pluralize } from '../../../common/text';
import type { TextLine } from './lines';

// The numbers around a typed puzzle.

export type Count = number | null;

/** The numbers at the two ends of a row. */
export type RowEnds = {
  readonly number: number;
  readonly before: Count | undefined;
  readonly after: Count | undefined;
};

const COUNTS_LINE = /^[\d? ]+$/;

export function countOf(word: string): Count {
  return word === '?' ? null : Number(word);
}

/** Where both sides have numbers, they must be the same, or one side must only number the lines. */
function countsFrom(
  first: readonly Count[] | undefined,
  second: readonly Count[] | undefined,
): readonly Count[] | undefined {
  if (!first || !second || first.join() === second.join()) return first ?? second;
  const isNumbering = (counts: readonly Count[]): boolean => counts.every((count, index) => count === index + 1);
  return isNumbering(first) ? second : isNumbering(second) ? first : undefined;
}

export function rowCounts(rows: readonly RowEnds[]): Result<readonly Count[]> {
  const sides = (['before', 'after'] as const).filter(
    (side) => 2 * rows.filter((row) => row[side] !== undefined).length >= rows.length,
  );
  const odd = rows.find(
    (row) =>
      sides.length === 0 ||
      (['before', 'after'] as const).some((side) => sides.includes(side) === (row[side] === undefined)),
  );
  if (odd)
    return refuse(
      `Line ${odd.number}: each row needs one count, at the same end as the others. Write ? where none is given.`,
    );
  const [first, second] = sides.map((side) => rows.map((row) => row[side] ?? null));
  const counts = countsFrom(first, second);
  return counts
    ? accept(counts)
    : refuse(
        `Line ${rows[0].number}: the rows have numbers at both ends, and either could be the counts. Keep one side.`,
      );
}

/** Counts with no blanks between them are single digits. */
function wordsIn({ text }: TextLine, width: number): string[] {
  const words = text.match(/\d+|\?/g) ?? [];
  return words.length < width && words.join('').length === width ? [...words.join('')] : words;
}

export function hasCountsFor(line: TextLine, width: number): boolean {
  return COUNTS_LINE.test(line.text) && wordsIn(line, width).length === width;
}

export function columnCounts(
  lines: readonly TextLine[],
  width: number,
  lastRow: number,
): Result<{ number: number; counts: readonly Count[] }> {
  const candidates = lines.filter(({ text }) => COUNTS_LINE.test(text));
  const whole = lines.filter((line) => hasCountsFor(line, width));
  const last = whole.at(-1) ?? candidates.at(-1);
  if (!last)
    return refuse(`Line ${lastRow}: the counts of the columns are missing. They go on a line under the last row.`);
  if (whole.length === 0)
    return refuse(
      `Line ${last.number}: it has ${pluralize(wordsIn(last, width).length, 'count')}, and there are ${width} columns.`,
    );
  const [first, second] = whole.map((line) => wordsIn(line, width).map(countOf));
  const counts = whole.length > 2 ? undefined : countsFrom(first, second);
  return counts
    ? accept({ number: last.number, counts })
    : refuse(`Lines ${whole[0].number} and ${last.number} could each be the counts of the columns. Keep one.`);
}
