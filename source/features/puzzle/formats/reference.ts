import type { Result } from '../../../common/result';
import { refuse } from '../../../common/result';
import type { Puzzle } from '../logic/puzzle';
import { PUZZLE_LIMITS } from '../logic/puzzle';
import { parseBoatsReference } from './boats';
import { parsePzprLink } from './pzpr';

const MOST_LINES = 3;
const LINK = /^(?:[a-z]+:\/\/|www\.)\S+$/i;

/** Reads a puzzle that is passed on as one word: a link or a game ID. Nothing for other text. */
export function parseReference(whole: string): Result<Puzzle> | undefined {
  // A mail program may have broken the word over lines, and put brackets round it.
  const joined = whole
    .replace(/\s/g, '')
    .replace(/^[<"'](.*)[>"']$/, '$1')
    .replace(/%([2-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  if (joined.length > PUZZLE_LIMITS.line) return undefined;
  const isOneWord = !/\S[ \t]+\S/.test(whole) && whole.trim().split('\n').length <= MOST_LINES;
  const puzzle = (isOneWord ? parsePzprLink(joined) : undefined) ?? parseBoatsReference(joined, { isOneWord });
  if (puzzle || !LINK.test(whole.trim())) return puzzle;
  return refuse(
    'That link holds no puzzle of puzz.link or Boats, and nothing is ever downloaded. Type the puzzle into a file.',
  );
}

/** Whether a typed line is a puzzle's link or game ID, by itself. */
export function holdsPuzzle(line: string): boolean {
  return /^\S*(?:\bp(?:\.html)?\?\w+\/|\dx\d+f\d)\S*$/.test(line.trim());
}
