import { groupedBy } from '../engine/numbers';
import type { Recipe } from '../puzzle/making';
import { isSolved } from '../puzzle/position';
import { PUZZLE_LEVELS, PUZZLE_SIZES } from '../puzzle/puzzle';
import type { Daily } from './match';
import { cellsOfGame, type PuzzleGame } from './puzzle-game';
import { bestOf, dailyStatistics, meanOf, type Statistics } from './statistics';

/** What the statistics need of a stored puzzle. */
export type PuzzleSummary = {
  readonly id: string;
  /** The same for every file of one puzzle. */
  readonly key: string;
  readonly recipe: Recipe | undefined;
  readonly daily: Daily | undefined;
  readonly finished: boolean;
  readonly assisted: boolean;
  readonly seconds: number;
  readonly started: number;
  readonly played: number;
};

export function secondsOf({ milliseconds }: PuzzleGame): number {
  return Math.round(milliseconds / 1000);
}

export function puzzleSummary(game: PuzzleGame): PuzzleSummary {
  const { id, puzzle, recipe, daily, assists, times } = game;
  const [started, played] = [times?.started, times?.played].map((time) => Date.parse(time ?? ''));
  const finished = isSolved(puzzle, cellsOfGame(game));
  return {
    id,
    key: JSON.stringify(puzzle),
    recipe,
    daily,
    finished,
    assisted: assists.length > 0,
    seconds: secondsOf(game),
    started,
    played,
  };
}

export type LevelStatistics = {
  readonly solved: number;
  /** Those solved with no assistance, before any other attempt at the puzzle was begun. The times are theirs. */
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
  const attempts = groupedBy(puzzles, ({ key }) => key);
  const counts = (one: PuzzleSummary): boolean =>
    !one.assisted && !attempts.get(one.key)?.some((other) => other !== one && other.started <= one.played);
  const solved = puzzles.filter(({ finished }) => finished);
  const keys = [
    ...PUZZLE_LEVELS.flatMap((level) => PUZZLE_SIZES.map((size) => levelKey({ level, size, seed: '' }))),
    'other',
  ];
  const levels = keys.flatMap((key) => {
    const group = solved.filter(({ recipe }) => levelKey(recipe) === key);
    const times = group.filter(counts).map(({ seconds }) => seconds);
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
    unfinished: puzzles.length - solved.length,
  };
}
