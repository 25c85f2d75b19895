import { inChunks } from '../../../common/numbers';
import type { Result } from '../../../common/result';
import { refuse } from '../../../common/result';
import { withCommas } from '../../../common/text';
import type { Puzzle } from '../logic/puzzle';
import { isShipMark, PUZZLE_LIMITS, SHIP, WATER } from '../logic/puzzle';
import { search } from '../logic/search';
import { parseBoatsSave } from './boats';
import type { ReadPuzzle } from './checked';
import { checkPuzzle } from './checked';
import { columnCounts, hasCountsFor, rowCounts } from './counts';
import { fleetIn } from './fleet';
import { isJson, parsePuzzleJson } from './json';
import { CROSS, textLines } from './lines';
import { parseReference } from './reference';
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

const MOST_LINES_ROUND_LINK = 3;

/** Some write "x" for water, and others for a ship. It is water where ships give no solution, or where shapes are drawn and water gives one. */
function checkWithCrosses(read: ReadPuzzle): Result<Puzzle> {
  const { givens } = read;
  const readAs = (mark: string): Result<Puzzle> => checkPuzzle({ ...read, givens: givens.replaceAll(CROSS, mark) });
  const isImpossible = (puzzle: Result<Puzzle>): boolean => !puzzle.ok || search(puzzle.value).count === 0;
  const asWater = readAs(WATER);
  if (!givens.includes(CROSS)) return asWater;
  const hasOwnShipMarks = [...givens].some((mark) => mark !== CROSS && isShipMark(mark));
  const isWater = (hasOwnShipMarks && !givens.includes(WATER) && !isImpossible(asWater)) || isImpossible(readAs(SHIP));
  return isWater
    ? asWater
    : refuse(`An "x" could be water or a ship here. Write "${WATER}" for water, and "${SHIP}" for any part of a ship.`);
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
  return checkWithCrosses({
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
  const reference = parseBoatsSave(whole) ?? parseReference(whole);
  if (reference) return reference;
  // A link may stand under a title. Beside a grid it is only a remark.
  const linked = whole.split(/\s+/).find((word) => word.includes('?battleship/'));
  const hasGrid = whole.split('\n').filter((line) => line.trim() !== '').length > MOST_LINES_ROUND_LINK;
  return (linked && !hasGrid ? parseReference(linked) : undefined) ?? parseTyped(whole);
}
