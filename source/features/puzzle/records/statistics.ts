import { bestOf, dailyStatistics, meanOf, type Statistics } from '../../../records/statistics';
import { type Attempt, gamesThatCount } from '../../../records/verdict';
import type { Recipe } from '../logic/making';
import { isSolved } from '../logic/position';
import { PUZZLE_LEVELS, PUZZLE_SIZES } from '../logic/puzzle';
import { cellsOfGame, type PuzzleGame } from './game';

/** What the statistics need of a stored puzzle. */
export type PuzzleSummary = Attempt & {
  readonly recipe: Recipe | undefined;
  readonly moves: number;
  readonly seconds: number;
};

export function secondsOf({ milliseconds }: PuzzleGame): number {
  return Math.round(milliseconds / 1000);
}

export function puzzleSummary(game: PuzzleGame): PuzzleSummary {
  const { id, puzzle, recipe, daily, assists, times, copy, verdict, exposedAt } = game;
  const cells = cellsOfGame(game);
  return {
    id,
    deal: `${puzzle.width} ${puzzle.lengths} ${puzzle.counts} ${puzzle.givens}`,
    exposes: 'its deal',
    isBlank: cells === puzzle.givens,
    finished: verdict !== undefined || isSolved(puzzle, cells),
    resigned: false,
    assisted: assists.length > 0,
    copy,
    daily,
    started: Date.parse(times.started),
    played: Date.parse(times.played),
    verdict,
    exposedAt,
    recipe,
    moves: game.done,
    seconds: secondsOf(game),
  };
}

export type LevelStatistics = {
  readonly solved: number;
  /** Those that set a record. The times are theirs. */
  readonly counted: number;
  readonly bestSeconds: number | null;
  readonly meanSeconds: number | null;
};

export type PuzzleStatistics = {
  /** By a key such as `hard 10x10`. Other people's puzzles are under `other`. */
  readonly levels: Readonly<Record<string, LevelStatistics>>;
  readonly daily: Statistics['daily'];
  readonly unfinished: number;
};

export function levelKey(recipe: Recipe | undefined): string {
  return recipe ? `${recipe.level} ${recipe.size}x${recipe.size}` : 'other';
}

export function puzzleStatistics(puzzles: readonly PuzzleSummary[], today: string): PuzzleStatistics {
  const solved = puzzles.filter(({ finished, isBlank }) => finished && !isBlank);
  const keys = [
    ...PUZZLE_LEVELS.flatMap((level) => PUZZLE_SIZES.map((size) => levelKey({ level, size, seed: '' }))),
    'other',
  ];
  const levels = keys.flatMap((key) => {
    const group = solved.filter(({ recipe }) => levelKey(recipe) === key);
    const times = gamesThatCount(group).map(({ seconds }) => seconds);
    const figures = {
      solved: group.length,
      counted: times.length,
      bestSeconds: bestOf(times),
      meanSeconds: meanOf(times),
    };
    return group.length > 0 ? [[key, figures] as const] : [];
  });
  return {
    levels: Object.fromEntries(levels),
    daily: dailyStatistics(puzzles, today),
    unfinished: puzzles.filter(({ finished, isBlank }) => !finished && !isBlank).length,
  };
}
