import type { Result } from '../common/result';
import { accept, acceptAll, refuse } from '../common/result';
import { fold, quote, shorten } from '../common/text';
import type { Cell, Sea } from './cell';
import { cellAt, cellName, cellsOf, columnName, columnOf, isOneRow, rowOf } from './cell';

const GAP = '[ ,;:/-]*';
const LETTER_GAP = '[ ,;:/._-]*';
const ROW = String.raw`(?<row>-?\d+)`;
const LETTER = '(?<column>[a-z])';
const NAMED_ROW = `(?:row|r)[ :=]*${ROW}`;
const NAMED_COLUMN = String.raw`(?:column|col|c)[ :=]*(?<column>[a-z]|-?\d+)`;

const SPELLINGS = [
  String.raw`${LETTER}${LETTER_GAP}(?<row>\d+)`,
  `${ROW}${LETTER_GAP}${LETTER}`,
  String.raw`${ROW}(?: ?[,;:/] ?| ?- ?| )(?<column>\d+)`,
  String.raw`${ROW}[ ,]+(?<column>-\d+)`,
  `${NAMED_ROW}${GAP}${NAMED_COLUMN}`,
  `${NAMED_COLUMN}${GAP}${NAMED_ROW}`,
].map((spelling) => new RegExp(`^${spelling}$`));

function unwrap(text: string): string {
  // The lookbehind keeps a long run of punctuation from being scanned once for each of its characters.
  return fold(text).replace(/^[(["' ]+|(?<![)\]"' .!,;])[)\]"' .!,;]+$/g, '');
}

function shown(text: string): string {
  return shorten(text.toUpperCase(), 12);
}

function offTheSea(error: string): Result<Cell> & { readonly isOffTheSea: true } {
  return { ...refuse(error), isOffTheSea: true };
}

/** Whether a position was well formed, and refused only for where it lies. */
export function isOffTheSea(result: Result<unknown>): boolean {
  return 'isOffTheSea' in result;
}

function parseIndex(sea: Sea, text: string): Result<Cell> {
  const word = unwrap(text);
  const last = sea.width - 1;
  if (!/^[+-]?\d+$/.test(word)) return refuse(`${quote(text)} is not an index: type one number from 0 to ${last}.`);
  const index = Number(word);
  if (index < 0 || index > last) return offTheSea(`Index ${shown(word)} is off the sea: indices are 0 to ${last}.`);
  return accept(Math.abs(index));
}

function locate(sea: Sea, rowText: string, columnText: string): Result<Cell> {
  const row = Number(rowText) - 1;
  if (row < 0 || row >= sea.height) {
    return offTheSea(`Row ${shown(rowText)} is off the sea: rows are 1 to ${sea.height}.`);
  }
  const isLetter = /[a-z]/.test(columnText);
  const column = isLetter ? columnText.charCodeAt(0) - 97 : Number(columnText) - 1;
  if (column < 0 || column >= sea.width) {
    const columns = isLetter ? `A to ${columnName(sea, sea.width - 1)}` : `1 to ${sea.width}`;
    return offTheSea(`Column ${shown(columnText)} is off the sea: columns are ${columns}.`);
  }
  return accept(cellAt(sea, row, column));
}

export function exampleCell(sea: Sea): string {
  return cellName(sea, cellAt(sea, Math.min(3, sea.height - 1), Math.min(6, sea.width - 1)));
}

/** Reads any ordinary spelling that can mean only one cell. Two numbers are the row, then the column. */
export function parseCell(sea: Sea, text: string): Result<Cell> {
  if (isOneRow(sea)) return parseIndex(sea, text);
  const word = unwrap(text);
  for (const spelling of SPELLINGS) {
    const parts = spelling.exec(word)?.groups;
    if (parts) return locate(sea, parts.row, parts.column);
  }
  const script = /\p{sc=Cyrillic}/u.test(word) ? 'Cyrillic' : /\p{sc=Greek}/u.test(word) ? 'Greek' : undefined;
  if (script)
    return refuse(`The letter in ${quote(text)} is ${script}: columns have Latin letters, as in ${exampleCell(sea)}.`);
  const missing = /^[a-z]$/.test(word) ? 'has no row' : /^\d+$/.test(word) ? 'has no column' : 'is not a position';
  return refuse(`${quote(text)} ${missing}: type a column and a row, such as ${exampleCell(sea)}.`);
}

/** One row or column, with its cells in order. */
export type Lane = { readonly axis: 'row' | 'column'; readonly cells: readonly Cell[] };

export function parseLane(sea: Sea, axis: Lane['axis'], text: string): Result<Lane> {
  const word = unwrap(text);
  if (isOneRow(sea) && axis === 'row') return accept({ axis, cells: cellsOf(sea) });
  if (!(axis === 'row' ? /^-?\d+$/ : /^([a-z]|-?\d+)$/).test(word)) {
    // More words than one were meant as a position.
    const position = parseCell(sea, `${axis} ${text}`);
    const isPosition = !position.ok && word.includes(' ');
    return refuse(
      isPosition ? position.error : `Say which ${axis}, as in "${axis} ${axis === 'row' ? 1 : columnName(sea, 0)}".`,
    );
  }
  const start = isOneRow(sea)
    ? parseIndex(sea, word)
    : axis === 'row'
      ? locate(sea, word, '1')
      : locate(sea, '1', word);
  if (!start.ok) return start;
  const laneOf = axis === 'row' ? rowOf : columnOf;
  return accept({ axis, cells: cellsOf(sea).filter((cell) => laneOf(sea, cell) === laneOf(sea, start.value)) });
}

const VERB = /^\/?(?:fire|shoot|bomb|move|attack|guess)(?: at| on)?(?:[ :]+|$)/;

/** Reads one or more cells, with or without a verb before them. A text that is one cell is never taken for two. */
export function parseShots(sea: Sea, text: string): Result<Cell[]> {
  const plain = parseCell(sea, text);
  if (plain.ok) return accept([plain.value]);
  const bare = fold(text).replace(VERB, '');
  const one = bare === fold(text) || bare === '' ? plain : parseCell(sea, bare);
  if (one.ok) return accept([one.value]);
  const words = bare
    .replace(/\b([a-z]) (?=\d)/g, '$1')
    .split(/[ ,;]+(?:and )?/)
    .filter((word) => word !== '');
  const isList =
    words.length > 1 && words.every((word) => (isOneRow(sea) ? /^\d+$/ : /^(\p{L}\d+|\d+\p{L})$/u).test(word));
  return isList ? acceptAll(words.map((word) => parseCell(sea, word))) : one;
}
