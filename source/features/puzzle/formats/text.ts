import { inChunks } from '../../../common/numbers';
import type { Result } from '../../../common/result';
import { refuse } from '../../../common/result';
import { withCommas } from '../../../common/text';
import type { Puzzle } from '../logic/puzzle';
import { PUZZLE_LIMITS } from '../logic/puzzle';
import { parseReference } from './boats';
import { checkPuzzle } from './checked';
import { columnCounts, hasCountsFor, rowCounts } from './counts';
import { fleetIn } from './fleet';
import { isJson, parsePuzzleJson } from './json';
import { textLines } from './lines';
import { COLUMN_LETTERS, readRows } from './rows';

// A puzzle as it is printed, and as people type one in from a page.

export function puzzleText({ width, height, lengths, counts, givens }: Puzzle): string[] {
  const words = counts.map((count) => String(count ?? '?'));
  const columns = words.slice(height);
  const pad = (texts: readonly string[]): string =>
    texts.map((text, column) => text.padStart(columns[column].length)).join(' ');
  const rows = inChunks([...givens], width).map((marks, row) => `${pad(marks)} ${words[row]}`);
  return [`ships ${lengths.join()}`, ...rows, columns.join(' ')];
}

function parseTyped(whole: string): Result<Puzzle> {
  const written = whole.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const overlong = written.findIndex((line) => line.length > PUZZLE_LIMITS.line);
  if (overlong >= 0)
    return refuse(`Line ${overlong + 1} is too long: the limit is ${withCommas(PUZZLE_LIMITS.line)} characters.`);
  const lines = textLines(written);
  const read = readRows(lines);
  if (!read.ok) return read;
  const rows = read.value;
  const sea = { width: rows[0].marks.length, height: rows.length };
  const others = lines.filter((line) => !rows.some(({ number }) => number === line.number));
  const ofRows = rowCounts(rows);
  const ofColumns = columnCounts(others, sea.width, rows[rows.length - 1].number);
  const remarks = others.filter((line) => !hasCountsFor(line, sea.width));
  const fleet = fleetIn(remarks, sea);
  if (!ofRows.ok) return ofRows;
  if (!ofColumns.ok) return ofColumns;
  if (!fleet.ok) return fleet;
  return checkPuzzle({
    ...sea,
    lengths: fleet.value?.lengths,
    fleetLine: fleet.value?.number,
    passedOver: remarks.filter(({ text }) => !COLUMN_LETTERS.test(text)),
    counts: [...ofRows.value, ...ofColumns.value.counts],
    givens: rows.map(({ marks }) => marks).join(''),
    where: (line) => `line ${rows.at(line)?.number ?? ofColumns.value.number}`,
  });
}

export function parsePuzzle(whole: string): Result<Puzzle> {
  const unfenced = whole.replace(/^```\w*[ \t]*\r?$/gm, '');
  if (isJson(unfenced)) return parsePuzzleJson(unfenced, parseTyped);
  return parseReference(whole) ?? parseTyped(whole);
}
