import { existsSync } from 'node:fs';
import { accept, type Result, refuse } from '../../common/result';
import { unknownWord } from '../../common/spelling';
import { capitalise, fold, formatList, printable, quote } from '../../common/text';
import { dailyPuzzleRequest } from '../../features/puzzle/controls/starting';
import { parseReference } from '../../features/puzzle/formats/reference';
import { parsePuzzle } from '../../features/puzzle/formats/text';
import { makePuzzle } from '../../features/puzzle/logic/making';
import {
  PUZZLE_LEVELS,
  PUZZLE_SIZES,
  type Puzzle,
  type PuzzleLevel,
  USUAL_PUZZLE_SIZE,
} from '../../features/puzzle/logic/puzzle';
import { type Solutions, search } from '../../features/puzzle/logic/search';
import type { PuzzleRequest } from '../../features/puzzle/state';
import { type Moment, parseDailyDate } from '../../records/calendar';
import { readInput, readText } from '../../storage/game-file';
import { type Flags, spellFlag } from './flags';

/** One of ours, whose seed may be left to the run; or a file, a link or a game ID. */
export type PuzzleSource =
  { readonly level: PuzzleLevel; readonly size: number } | { readonly date: string } | { readonly text: string };

const WHERE_THE_FORM_IS = '"battleship puzzle --size 6 --print" prints an example, and docs/puzzles.md has the form.';

/** Ample for a sea of 20x20 under a long title. */
const MOST_PUZZLE_BYTES = 100_000;

export function readPuzzleSource(words: readonly string[], flags: Flags, now: Moment): Result<PuzzleSource> {
  const [word = 'easy', ...rest] = words;
  const level = PUZZLE_LEVELS.find((known) => known === fold(word));
  const isDaily = fold(word) === 'daily';
  const extra = rest.at(isDaily ? 1 : 0);
  if (extra !== undefined) return refuse(`${quote(extra)} is one argument too many.`);
  if (flags.print && flags.json) return refuse('Give --print or --json, and not both.');
  if (word === '-' && !flags.print && !flags.json)
    return refuse(
      'A game needs the input for its moves, so "-" goes only with --print or --json. To play, give a file.',
    );
  if (level) {
    const size = PUZZLE_SIZES.find((known) =>
      [`${known}`, `${known}x${known}`].includes(fold(flags.size ?? `${USUAL_PUZZLE_SIZE}`)),
    );
    return size
      ? accept({ level, size })
      : refuse(`--size: a puzzle of ours has a size of ${formatList(PUZZLE_SIZES)}.`);
  }
  const stray = (['size', 'seed'] as const).find((name) => flags[name] !== undefined);
  if (stray)
    return refuse(`${isDaily ? 'The daily puzzle' : 'A puzzle from elsewhere'} does not take ${spellFlag(stray)}.`);
  const date = isDaily ? parseDailyDate(rest.at(0), now) : undefined;
  return !date ? accept({ text: word }) : date.ok ? accept({ date: date.value }) : date;
}

async function readPuzzle(word: string): Promise<Result<Puzzle>> {
  const referred = existsSync(word) ? undefined : parseReference(word);
  if (referred) return referred;
  if (/^\p{L}+$/u.test(word) && !existsSync(word))
    return refuse(unknownWord('level or file', word, [...PUZZLE_LEVELS, 'daily']));
  const name = word === '-' ? 'the input' : printable(word);
  const text = word === '-' ? await readInput(MOST_PUZZLE_BYTES) : readText(word, MOST_PUZZLE_BYTES);
  if (!text.ok) return refuse(`Cannot read ${name}: ${text.error}`);
  const puzzle = parsePuzzle(text.value);
  return puzzle.ok ? puzzle : refuse(`${word === '-' ? capitalise(name) : name}: ${puzzle.error} ${WHERE_THE_FORM_IS}`);
}

export type FoundPuzzle = { readonly puzzle: Puzzle; readonly request: Partial<PuzzleRequest>; solve(): Solutions };

/** The first puzzle of a run is made at once, since there is nothing to show without it. */
export async function findPuzzle(source: PuzzleSource, seed: string): Promise<Result<FoundPuzzle>> {
  if ('text' in source) {
    const puzzle = await readPuzzle(source.text);
    return puzzle.ok ? accept({ puzzle: puzzle.value, request: {}, solve: () => search(puzzle.value) }) : puzzle;
  }
  const request = 'date' in source ? dailyPuzzleRequest(source.date) : { recipe: { ...source, seed } };
  const { puzzle, solution } = makePuzzle(request.recipe);
  return accept({ puzzle, request, solve: () => ({ count: 1, first: solution }) });
}
