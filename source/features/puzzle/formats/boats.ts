import { range } from '../../../common/numbers';
import { accept, acceptAll, type Result, refuse } from '../../../common/result';
import { fold, quote } from '../../../common/text';
import { areaOf } from '../../../engine/cell';
import { type Cells, type Puzzle, UNKNOWN } from '../logic/puzzle';
import { checkPuzzle, sideProblem } from './checked';

// The game IDs of Boats, a puzzle for Simon Tatham's collection.

const ID = /^(\d{1,4})x(\d{1,4})f(\d{1,3})[a-z]*((?:,\d{1,3})*)[a-z]*:(.*)$/is;
const MARKS: Readonly<Partial<Record<string, string>>> = {
  W: '-',
  S: 'o',
  T: '^',
  B: 'v',
  L: '<',
  R: '>',
  C: '#',
  V: '@',
};

const RANDOM_SEED = /^\d+x\d+f\d+[a-z\d,]*#/i;

function readCells(text: string, area: number): Result<Cells> {
  const runs = acceptAll(
    [...text].map((letter) => {
      const mark = /[a-z]/.test(letter) ? UNKNOWN.repeat(letter.charCodeAt(0) - 96) : MARKS[letter];
      return mark
        ? accept(mark)
        : refuse(`The game ID has ${quote(letter)} among its cells, which is no mark of Boats.`);
    }),
  );
  if (!runs.ok) return runs;
  const cells = runs.value.join('');
  return cells.length > area
    ? refuse(`The game ID has ${cells.length} cells, and its sea has ${area}.`)
    : accept(cells.padEnd(area, UNKNOWN));
}

function parseBoatsId(text: string): Result<Puzzle> {
  const [, columns, rows, longest, numbers, rest] = ID.exec(text) ?? [];
  const sea = { width: Number(columns), height: Number(rows) };
  const problem = sideProblem(sea);
  if (problem) return refuse(problem);
  const ofLength = numbers
    ? numbers.slice(1).split(',').map(Number)
    : range(Number(longest)).map((shorter) => Number(longest) - shorter);
  if (ofLength.length !== Number(longest))
    return refuse(`The game ID needs a number of ships for each length up to ${longest}.`);
  const fields = rest.split(',');
  const lines = sea.width + sea.height;
  const [, lastCount, joinedCells] = /^(\d+|-)?(.*)$/.exec(fields[lines - 1] ?? '') ?? [];
  const words = [...fields.slice(0, lines - 1), lastCount];
  if (words.length < lines || !words.every((word) => /^(\d+|-)$/.test(word)))
    return refuse(`The game ID needs ${lines} counts: one for each column, and then for each row.`);
  const givens = readCells(joinedCells + fields.slice(lines).join(','), areaOf(sea));
  if (!givens.ok) return givens;
  const counts = words.map((word) => (word === '-' ? null : Number(word)));
  return checkPuzzle({
    ...sea,
    lengths: ofLength.flatMap((count, shorter) => new Array<number>(count).fill(shorter + 1)),
    counts: [...counts.slice(sea.width), ...counts.slice(0, sea.width)],
    givens: givens.value,
    where: () => 'the game ID',
  });
}

/** A save file has one line `KEY:LENGTH:VALUE` for each field. Its moves are left out. */
export function parseBoatsSave(whole: string): Result<Puzzle> | undefined {
  const field = (key: string): string | undefined => new RegExp(`^${key} *:\\d+:(.*)$`, 'm').exec(whole)?.[1].trim();
  if (!whole.trimStart().startsWith('SAVEFILE')) return undefined;
  const game = field('GAME') ?? '';
  if (fold(game) !== 'boats') return refuse(`It is a saved game of ${quote(game)}, and not of Boats.`);
  const id = `${field('CPARAMS') ?? field('PARAMS')}:${field('DESC')}`;
  return ID.test(id) && field('DESC') ? parseBoatsId(id) : refuse('This saved game of Boats holds no game ID.');
}

/** Reads a game ID, alone or at the end of a link, and refuses a random seed. Nothing for other text. */
export function parseBoatsReference(joined: string, { isOneWord }: { isOneWord: boolean }): Result<Puzzle> | undefined {
  const text = (isOneWord ? /[#?=/](\d+x\d+f\d[^&]*)/i.exec(joined)?.[1] : undefined) ?? joined;
  if (ID.test(text)) return parseBoatsId(text);
  return RANDOM_SEED.test(text)
    ? refuse(
        'That is a random seed, from which only Boats can make the puzzle. Give its game ID, which has a ":" in place of the "#".',
      )
    : undefined;
}
