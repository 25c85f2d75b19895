import { randomKey } from '../../../common/random';
import type { Moment } from '../../../records/calendar';
import { dailyStatistics } from '../../../records/statistics/dailies';
import { bestOf, meanOf, type Statistics } from '../../../records/statistics/solo';
import type { Attempt } from '../../../records/verdict';
import { setsRecord } from '../../../records/verdict';
import type { Recipe } from '../logic/making';
import type { PuzzleMove } from '../logic/position';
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
  const { id, puzzle, recipe, daily, assists, times, verdict, old } = game;
  const cells = cellsOfGame(game);
  const deal = `${puzzle.width} ${puzzle.lengths} ${puzzle.counts} ${puzzle.givens}`;
  const finished = verdict !== undefined || isSolved(puzzle, cells);
  const textOf = (moves: readonly PuzzleMove[]): string =>
    finished ? '' : moves.map(({ mark, cells }) => `${mark}${cells};`).join('');
  return {
    id,
    deal,
    identity: `${Date.parse(times.started)} ${randomKey(deal, 'identity')[0]}`,
    told: [finished ? times.played : ''],
    standingMoves: textOf(game.moves.slice(0, game.done)),
    undoneMoves: textOf(game.moves.slice(game.done)),
    exposes: 'its deal',
    isBlank: cells === puzzle.givens,
    finished,
    resigned: false,
    assists,
    daily,
    started: Date.parse(times.started),
    played: Date.parse(times.played),
    verdict,
    old,
    recipe,
    moves: game.done,
    seconds: secondsOf(game),
  };
}

export type LevelStatistics = {
  readonly solved: number;
  /** The puzzles that set a record. The times are taken from them. */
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

export function puzzleStatistics(puzzles: readonly PuzzleSummary[], now: Moment): PuzzleStatistics {
  const solved = puzzles.filter(({ finished, isBlank }) => finished && !isBlank);
  const keys = [
    ...PUZZLE_LEVELS.flatMap((level) => PUZZLE_SIZES.map((size) => levelKey({ level, size, seed: '' }))),
    'other',
  ];
  const levels = keys.flatMap((key) => {
    const group = solved.filter(({ recipe }) => levelKey(recipe) === key);
    const times = group.filter(setsRecord).map(({ seconds }) => seconds);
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
    daily: dailyStatistics(puzzles, now),
    unfinished: puzzles.filter(({ finished, isBlank }) => !finished && !isBlank).length,
  };
}
