// `makePuzzle` deals a fleet, gives cells away until a level's rules finish the puzzle, and takes back those that are spare.
// A medium puzzle is one that the medium rules finish, and the easy rules do not.

import { range } from '../../../common/numbers';
import { pick, type Random, randomFor, shuffle } from '../../../common/random';
import { type Cell, cellsOf } from '../../../engine/cell';
import { dealAround } from '../../../engine/deal';
import type { Fleet } from '../../../engine/fleet';
import { PRESETS } from '../../../engine/rules';
import { rulesWith } from '../../../engine/rules-spec';
import { dailySeed } from '../../../engine/seed';
import { Board } from './board';
import {
  type Cells,
  cellsInLine,
  PUZZLE_LEVELS,
  type Puzzle,
  type PuzzleLevel,
  shapesOf,
  UNKNOWN,
  USUAL_FLEETS,
  WATER,
} from './puzzle';
import { finishes } from './reasoning';

export type Recipe = { readonly level: PuzzleLevel; readonly size: number; readonly seed: string };

export type MadePuzzle = { readonly puzzle: Puzzle; readonly solution: Fleet };

/** From Monday on. */
const WEEK: readonly (readonly [PuzzleLevel, number])[] = [
  ['easy', 8],
  ['easy', 10],
  ['medium', 8],
  ['medium', 10],
  ['hard', 8],
  ['hard', 10],
  ['hard', 12],
];

/** Monday is 0. */
export function dailyRecipe(date: string, weekday: number): Recipe {
  const [level, size] = WEEK[weekday];
  return { level, size, seed: dailySeed(date) };
}

function withGiven(puzzle: Puzzle, cell: Cell, mark: string): Puzzle {
  return { ...puzzle, givens: puzzle.givens.slice(0, cell) + mark + puzzle.givens.slice(cell + 1) };
}

/** Gives away a cell wherever the rules are stuck. Two times in three it is part of a ship, which tells more. */
function withEnoughGivens(blank: Puzzle, shapes: Cells, level: PuzzleLevel, random: Random): Puzzle {
  for (let puzzle = blank; ; ) {
    const board = Board.of(puzzle);
    if (finishes(board, level)) return puzzle;
    const unknown = board.unknownCells();
    const ships = unknown.filter((cell) => shapes[cell] !== WATER);
    const cell = pick(ships.length > 0 && random.below(3) > 0 ? ships : unknown, random);
    puzzle = withGiven(puzzle, cell, shapes[cell]);
  }
}

function withoutSpareGivens(full: Puzzle, shapes: Cells, level: PuzzleLevel, random: Random): Puzzle {
  const givens = cellsOf(full).filter((cell) => full.givens[cell] !== UNKNOWN);
  return shuffle(givens, random).reduce((puzzle, cell) => {
    const fewer = withGiven(puzzle, cell, UNKNOWN);
    return finishes(Board.of(fewer), level, shapes) ? fewer : puzzle;
  }, full);
}

function attempt({ level, size }: Recipe, random: Random): MadePuzzle | undefined {
  const rules = rulesWith({ ...PRESETS.russian, width: size, height: size }, USUAL_FLEETS[size]);
  const dealt = dealAround(rules, [], random);
  if (!dealt.ok) return undefined;
  const shapes = shapesOf(rules, dealt.value);
  const counts = range(2 * size).map(
    (line) => cellsInLine(rules, line).filter((cell) => shapes[cell] !== WATER).length,
  );
  const blank = { width: size, height: size, lengths: rules.lengths, counts, givens: UNKNOWN.repeat(size * size) };
  // Suppositions are slow, so a hard puzzle starts as a medium one and then loses more givens.
  const first = level === 'hard' ? 'medium' : level;
  const lean = withoutSpareGivens(withEnoughGivens(blank, shapes, first, random), shapes, first, random);
  const puzzle = level === 'hard' ? withoutSpareGivens(lean, shapes, level, random) : lean;
  const below = PUZZLE_LEVELS[PUZZLE_LEVELS.indexOf(level) - 1];
  return below && finishes(Board.of(puzzle), below) ? undefined : { puzzle, solution: dealt.value };
}

/** Sound rules finish it, so it has one solution. Any change here changes the puzzle that every seed gives. */
export function makePuzzle(recipe: Recipe): MadePuzzle {
  const random = randomFor(recipe.seed, `puzzle ${recipe.level} ${recipe.size}`);
  for (;;) {
    const made = attempt(recipe, random);
    if (made) return made;
  }
}
