import { inChunks } from '../engine/numbers';
import { accept, acceptAll, type Result, refuse } from '../engine/result';
import { counted, fold, quote, withoutInvisibles } from '../engine/text';
import { isBoatsId, parseBoatsId } from './boats';
import { checkedPuzzle, sideProblem } from './checked';
import { GIVEN_MARKS, PUZZLE_LIMITS, type Puzzle, UNKNOWN, WATER } from './puzzle';

// A puzzle as it is printed, and as people type one in from a page.

type Count = number | null;
type TextLine = { readonly number: number; readonly text: string };
type Row = {
  readonly number: number;
  readonly before: Count | undefined;
  readonly marks: string;
  readonly after: Count | undefined;
};

const OTHER_MARKS: Readonly<Partial<Record<string, string>>> = { '~': WATER, '≈': WATER, _: UNKNOWN, '·': UNKNOWN };
const SHIPS_LINE = /(?<!\p{L})(?:ships?|boats|fleet|lengths)(?: are| is| of)?[^\p{L}\d#]{0,5}(\d.*?)[ )\]}.]?$/u;
/** A word for ships with two numbers after it, or three small numbers in a row. */
const MAY_GIVE_SHIPS = /^(?:ships?|boats|fleet|lengths)(?!\p{L})\D*\d+\D+\d|(?<!\d)\d\d? \d\d? \d\d?(?!\d)/u;
/** Titles such as "No. 12" and "14.3.2026", which are mostly marks. */
const NUMBERED_TITLE = /^(?:(?:no|nr|vol|op)\.? ?|#|\d+\. ?\d+\. ?)\d+$/;
const COUNTS_LINE = /^[\d? ]+$/;
const ROW = /^(\d{1,9}|\?)? ?(.*?) ?(\d{1,9}|\?)?$/;

export function puzzleText({ width, height, lengths, counts, givens }: Puzzle): string[] {
  const words = counts.map((count) => String(count ?? '?'));
  const columns = words.slice(height);
  const pad = (texts: readonly string[]): string =>
    texts.map((text, column) => text.padStart(columns[column].length)).join(' ');
  const rows = inChunks([...givens], width).map((marks, row) => `${pad(marks)} ${words[row]}`);
  return [`ships ${lengths.join()}`, ...rows, columns.join(' ')];
}

function countOf(word: string): Count {
  return word === '?' ? null : Number(word);
}

function markOf(character: string): string {
  return OTHER_MARKS[character] ?? character;
}

/** A row with a slip in it is still mostly marks, and a title is not. A rule of dashes with no count is neither. */
function isRowLine({ text }: TextLine): boolean {
  const characters = [...(ROW.exec(text)?.[2] ?? '').replaceAll(' ', '')];
  const marks = characters.filter((character) => GIVEN_MARKS.includes(markOf(character)));
  return 2 * marks.length > characters.length && !/^[-_#]{3,}$/.test(text) && !NUMBERED_TITLE.test(text);
}

function readRow({ number, text }: TextLine): Result<Row> {
  const [, before, middle, after] = ROW.exec(text) ?? [];
  const marks = [...middle.replaceAll(' ', '')].map(markOf);
  const unknown = marks.find((mark) => !GIVEN_MARKS.includes(mark));
  if (unknown)
    return refuse(
      `Line ${number}: ${quote(unknown)} is no mark. The marks are ${[...GIVEN_MARKS].join(' ')}, and a count stands at one end of its row.`,
    );
  const [first, last] = [before, after].map((word) => (word === undefined ? undefined : countOf(word)));
  return accept({ number, before: first, marks: marks.join(''), after: last });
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

function rowCounts(rows: readonly Row[]): Result<readonly Count[]> {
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

function hasCountsFor(line: TextLine, width: number): boolean {
  return COUNTS_LINE.test(line.text) && wordsIn(line, width).length === width;
}

function columnCounts(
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
      `Line ${last.number}: it has ${counted(wordsIn(last, width).length, 'count')}, and there are ${width} columns.`,
    );
  const [first, second] = whole.map((line) => wordsIn(line, width).map(countOf));
  const counts = whole.length > 2 ? undefined : countsFrom(first, second);
  return counts
    ? accept({ number: last.number, counts })
    : refuse(`Lines ${whole[0].number} and ${last.number} could each be the counts of the columns. Keep one.`);
}

/** A line that may give the fleet and cannot be read is refused, since the usual fleet could be a wrong guess. */
function fleetIn(lines: readonly TextLine[]): Result<{ number: number; lengths: number[] } | undefined> {
  const [line, another] = lines.filter(({ text }) => SHIPS_LINE.test(text));
  if (!line) {
    const doubtful = lines.find(({ text }) => MAY_GIVE_SHIPS.test(text));
    return doubtful
      ? refuse(`Line ${doubtful.number}: if it gives the ships, write them as in "ships 4,3,3,2". If not, remove it.`)
      : accept(undefined);
  }
  if (another)
    return refuse(`Lines ${line.number} and ${another.number} both give the ships. A file holds one puzzle.`);
  const lengths = SHIPS_LINE.exec(line.text)?.[1].trim() ?? '';
  return /^[\d ]+$/.test(lengths)
    ? accept({ number: line.number, lengths: lengths.split(' ').map(Number) })
    : refuse(`Line ${line.number}: give each ship's length, as in "ships 4,3,3,2".`);
}

export function parsePuzzle(whole: string): Result<Puzzle> {
  if (isBoatsId(whole)) return parseBoatsId(whole);
  const tidy = (text: string): string => fold(withoutInvisibles(text).replace(/[,;|"'`，]/g, ' '));
  const lines = whole
    .split(/\r\n?|\n/)
    .map((text, index) => ({ number: index + 1, text: tidy(text) }))
    .filter(({ text }) => /[^-+=_ ]/.test(text));
  const inSea = lines.slice(lines.findIndex(isRowLine), lines.findLastIndex(isRowLine) + 1);
  if (inSea.length === 0) return refuse('It has no rows of marks, such as ". . o . . . 2".');
  const rows = acceptAll(inSea.map(readRow));
  if (!rows.ok) return rows;
  const widths = rows.value.map(({ marks }) => marks.length);
  const times = (width: number): number => widths.filter((other) => other === width).length;
  const tooLarge = sideProblem({ width: 1, height: widths.length });
  if (tooLarge) return refuse(`It has ${widths.length} rows, and the limit is ${PUZZLE_LIMITS.side}.`);
  const [width] = widths.toSorted((first, second) => times(second) - times(first) || second - first);
  const uneven = rows.value.find(({ marks }) => marks.length !== width);
  if (uneven)
    return refuse(
      `Line ${uneven.number}: this row has ${counted(uneven.marks.length, 'cell')}, and the others have ${width}.`,
    );
  const others = lines.filter((line) => !inSea.includes(line));
  const [ofRows, ofColumns, fleet] = [
    rowCounts(rows.value),
    columnCounts(others, width, inSea[inSea.length - 1].number),
    fleetIn(others.filter((line) => !hasCountsFor(line, width))),
  ];
  if (!ofRows.ok) return ofRows;
  if (!ofColumns.ok) return ofColumns;
  if (!fleet.ok) return fleet;
  return checkedPuzzle({
    width,
    height: widths.length,
    lengths: fleet.value?.lengths,
    fleetLine: fleet.value?.number,
    counts: [...ofRows.value, ...ofColumns.value.counts],
    givens: rows.value.map(({ marks }) => marks).join(''),
    where: (line) => `line ${rows.value.at(line)?.number ?? ofColumns.value.number}`,
  });
}
