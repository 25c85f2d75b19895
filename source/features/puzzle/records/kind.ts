import { nextSeed } from '../../../engine/seed';
import { chooseDaily } from '../../../records/choosing';
import type { GameKind } from '../../../records/kinds';
import type { Archive } from '../../../storage/archive';
import type { Recipe } from '../logic/making';
import { isSolved } from '../logic/position';
import { cellsOfGame, type PuzzleGame, parsePuzzleRecord, puzzleRecord } from './game';
import { levelKey, type PuzzleSummary, puzzleSummary } from './statistics';

export const PUZZLES: GameKind<PuzzleGame, PuzzleSummary> = {
  folder: 'puzzles',
  parse: parsePuzzleRecord,
  serialize: puzzleRecord,
  summarize: puzzleSummary,
  isOver: (game) => isSolved(game.puzzle, cellsOfGame(game)),
  canBranch: () => true,
  // Two windows count the same time, so their clocks are not added.
  absorb: (game, other) => ({ ...game, milliseconds: Math.max(game.milliseconds, other.milliseconds) }),
};

/** `isFirst`: the player has yet to move in any puzzle. `unseen` is the recipe, with a seed that is new to them. */
export type StoredPuzzle = { readonly found?: PuzzleGame; readonly unseen?: Recipe; readonly isFirst: boolean };

function firstUnseen(recipe: Recipe, stored: readonly PuzzleSummary[]): Recipe {
  const seen = new Set(stored.flatMap((each) => (levelKey(each.recipe) === levelKey(recipe) ? each.recipe?.seed : [])));
  let { seed } = recipe;
  while (seen.delete(seed)) seed = nextSeed(seed);
  return { ...recipe, seed };
}

export async function findStoredPuzzle(
  puzzles: Archive<PuzzleGame, PuzzleSummary>,
  { date, recipe }: { readonly date?: string; readonly recipe?: Recipe },
  signal?: AbortSignal,
): Promise<StoredPuzzle> {
  const stored = date || recipe ? (await puzzles.list(signal)).summaries : [];
  const daily = date === undefined ? undefined : chooseDaily(stored, date);
  const found = daily && puzzles.open(daily.id);
  return {
    found: found?.ok ? found.value : undefined,
    unseen: recipe && firstUnseen(recipe, stored),
    isFirst: !puzzles.summaries.some(({ isBlank }) => !isBlank),
  };
}
