import { areaOf } from '../engine/cell';
import { range } from '../engine/numbers';
import { accept, acceptAll, type Result, refuse } from '../engine/result';
import { quote } from '../engine/text';
import { checkedPuzzle, sideProblem } from './checked';
import { type Cells, type Puzzle, UNKNOWN } from './puzzle';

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

export function isBoatsId(text: string): boolean {
  return ID.test(text.replace(/\s/g, ''));
}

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

export function parseBoatsId(text: string): Result<Puzzle> {
  const [, columns, rows, longest, numbers, rest] = ID.exec(text.replace(/\s/g, '')) ?? [];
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
  return checkedPuzzle({
    ...sea,
    lengths: ofLength.flatMap((count, shorter) => new Array<number>(count).fill(shorter + 1)),
    counts: [...counts.slice(sea.width), ...counts.slice(0, sea.width)],
    givens: givens.value,
    where: () => 'the game ID',
  });
}
