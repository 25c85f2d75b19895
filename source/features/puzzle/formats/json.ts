import * as v from 'valibot';
import { checkShape, parseJson } from '../../../common/json';
import { type Result, refuse } from '../../../common/result';
import { capitalise, pluralize } from '../../../common/text';
import { GIVEN_MARKS, type Puzzle } from '../logic/puzzle';
import { checkPuzzle } from './checked';

// What `--json` prints of a puzzle, and the file of a saved one.

const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const Counts = v.array(v.nullable(Whole));
const PuzzleSchema = v.object({ rows: Counts, columns: Counts, ships: v.array(Whole), grid: v.array(v.string()) });

const SavedSchema = v.object({ puzzle: v.array(v.string()) });

export function isJson(text: string): boolean {
  return /^\s*\{\s*"/.test(text);
}

export function parsePuzzleJson(text: string, parseTyped: (text: string) => Result<Puzzle>): Result<Puzzle> {
  const json = parseJson(text);
  if (json.ok && v.is(SavedSchema, json.value)) return parseTyped(json.value.puzzle.join('\n'));
  const checked = json.ok ? checkShape(PuzzleSchema, json.value, 'a puzzle as --json prints one') : json;
  if (!checked.ok) return refuse(capitalise(checked.error));
  const { rows, columns, ships, grid } = checked.value;
  const isRow = (marks: string): boolean =>
    marks.length === columns.length && [...marks].every((mark) => GIVEN_MARKS.includes(mark));
  if (grid.length !== rows.length || !grid.every(isRow))
    return refuse(`"grid" needs ${pluralize(rows.length, 'row')} of ${pluralize(columns.length, 'mark')}.`);
  return checkPuzzle({
    width: columns.length,
    height: rows.length,
    lengths: ships,
    counts: [...rows, ...columns],
    givens: grid.join(''),
    where: (line) => (line < rows.length ? '"rows"' : '"columns"'),
  });
}
