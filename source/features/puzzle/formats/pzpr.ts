import type { Result } from '../../../common/result';
import { accept, acceptAll, refuse } from '../../../common/result';
import { quote } from '../../../common/text';
import { areaOf, cellName } from '../../../engine/cell';
import type { Puzzle } from '../logic/puzzle';
import { SHIP, UNKNOWN } from '../logic/puzzle';
import { checkPuzzle, sideProblem } from './checked';

// The links of puzz.link and other sites built on pzprjs: `HOST/p?battleship/COLUMNS/ROWS/BODY/FLEET`.

const LINK = /^(?:[^?]*\/)?p(?:\.html)?\?([a-z\d_-]+)\/(.*)$/i;
const ENTRY = /^(?:[\da-f]|-[\da-f]{2}|[.g-z])/;
/** By a cell's value. Higher values are the corners of bent ships. */
const MARKS = '-^v<>#o';
const FLEETS: Readonly<Partial<Record<string, readonly number[]>>> = {
  c: [3, 2, 2, 1, 1, 1],
  d: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
  e: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1],
};
const BENT_FLEETS: Readonly<Partial<Record<string, string>>> = { t: 'tetrominoes', p: 'pentominoes' };
const ONLY_STRAIGHT = 'and only straight ships can be played here.';

/** A value, a question mark, or nothing. */
type Entry = number | '?' | undefined;

/** Reads entries until it has `count` of them, or the text ends. A letter from "g" on stands for a run of empty ones. */
function readEntries(text: string, count: number): Result<{ entries: Entry[]; rest: string }> {
  const entries: Entry[] = [];
  let rest = text;
  while (entries.length < count && rest !== '') {
    const [word] = ENTRY.exec(rest) ?? [];
    if (!word) return refuse(`The link has ${quote(rest[0])} among its counts and cells, which means nothing there.`);
    if (/[g-z]/.test(word)) entries.push(...new Array<Entry>(Number.parseInt(word, 36) - 15).fill(undefined));
    else entries.push(word === '.' ? '?' : Number.parseInt(word.replace('-', ''), 16));
    rest = rest.slice(word.length);
  }
  return accept({ entries: entries.slice(0, count), rest });
}

/** A piece is its width and height, and then its cells as bits, five to a digit. */
function readPiece(piece: string): Result<number> {
  const [width, height] = [...piece].map((digit) => Number.parseInt(digit, 36));
  const bits = [...piece.slice(2)].map((digit) => Number.parseInt(digit, 32).toString(2).padStart(5, '0')).join('');
  if (!/^[1-9a-z]{2}[\da-v]+$/.test(piece)) return refuse(`The link's fleet has ${quote(piece)}, which is no ship.`);
  return Math.min(width, height) === 1 && bits.startsWith('1'.repeat(width * height))
    ? accept(width * height)
    : refuse(`The link's fleet has a bent ship of ${width}x${height}, ${ONLY_STRAIGHT}`);
}

function readFleet([count = '', ...pieces]: readonly string[]): Result<readonly number[] | undefined> {
  const [name = ''] = pieces;
  if (count !== '') {
    const listed = pieces.filter((piece) => piece !== '');
    return Number(count) === listed.length
      ? acceptAll(listed.map(readPiece))
      : refuse(
          `The link is cut short or damaged: its fleet should have ${quote(count)} ships, and has ${listed.length}.`,
        );
  }
  if (name === '') return accept(undefined);
  if (Object.hasOwn(BENT_FLEETS, name)) return refuse(`The link's fleet is the ${BENT_FLEETS[name]}, ${ONLY_STRAIGHT}`);
  return Object.hasOwn(FLEETS, name) ? accept(FLEETS[name]) : refuse(`The link's fleet, ${quote(name)}, is unknown.`);
}

function parseBattleship([columns, rows, body = '', ...fleet]: readonly string[]): Result<Puzzle> {
  if (![columns, rows].every((side) => /^\d{1,4}$/.test(side)))
    return refuse('The link does not give the size of its sea.');
  const sea = { width: Number(columns), height: Number(rows) };
  const problem = sideProblem(sea);
  if (problem) return refuse(problem);
  const lengths = readFleet(fleet);
  if (!lengths.ok) return lengths;
  const lines = readEntries(body, sea.width + sea.height);
  if (!lines.ok) return lines;
  const cells = readEntries(lines.value.rest, areaOf(sea));
  if (!cells.ok) return cells;
  const { entries } = cells.value;
  if (lines.value.entries.length < sea.width + sea.height || (entries.length < areaOf(sea) && !lengths.value))
    return refuse('The link is cut short: copy all of it.');
  const bent = entries.findIndex((entry) => typeof entry === 'number' && entry >= MARKS.length);
  if (bent >= 0) return refuse(`The link has the corner of a bent ship at ${cellName(sea, bent)}, ${ONLY_STRAIGHT}`);
  const counts = lines.value.entries.map((entry) => (typeof entry === 'number' ? entry : null));
  const marks = entries.map((entry) => (entry === undefined ? UNKNOWN : entry === '?' ? SHIP : MARKS[entry]));
  return checkPuzzle({
    ...sea,
    lengths: lengths.value,
    counts: [...counts.slice(sea.width), ...counts.slice(0, sea.width)],
    givens: marks.join('').padEnd(areaOf(sea), UNKNOWN),
    where: () => 'the link',
  });
}

/** The result is undefined for text that is no such link. */
export function parsePzprLink(text: string): Result<Puzzle> | undefined {
  const [, kind, rest] = LINK.exec(text) ?? [];
  if (kind === undefined) return undefined;
  const name = kind.toLowerCase().replace(/_(edit|play)$/, '');
  return name === 'battleship'
    ? parseBattleship(rest.replace(/^v:[^/]*\/|[&#].*$/g, '').split('/'))
    : refuse(`That link is to a puzzle of another kind, ${quote(name)}. Only "battleship" can be played here.`);
}
