import { commaList, pluralize } from '../../../common/text';
import type { Moment } from '../../../records/calendar';
import { dailyRecords } from '../../../records/statistics/dailies';
import type { ListedPuzzle, PuzzleRecords } from '../../../records/statistics/solo';
import { levelKey, type PuzzleStatistics, type PuzzleSummary, puzzleStatistics } from '../records/statistics';
import { durationWords } from './game';

function puzzleStatisticsLines({ levels, unfinished }: PuzzleStatistics): string[] {
  const lines = Object.entries(levels).map(([key, { solved, bestSeconds, meanSeconds }]) => {
    const times =
      bestSeconds === null || meanSeconds === null
        ? ''
        : `, best ${durationWords(bestSeconds)}, mean ${durationWords(Math.round(meanSeconds))}`;
    return `${key}: ${solved} solved${times}`;
  });
  return [...lines, ...(unfinished > 0 ? [`${unfinished} unfinished`] : [])];
}

function detailsOf({ recipe, moves }: PuzzleSummary): string {
  return `${recipe ? `${levelKey(recipe)}, ` : ''}${pluralize(moves, 'move')}`;
}

export function unfinishedPuzzleLine(stored: PuzzleSummary): string {
  return `"resume" continues your unfinished puzzle (${detailsOf(stored)}).`;
}

export function unfinishedPuzzleWords(stored: PuzzleSummary): string {
  return `puzzle, ${detailsOf(stored)}`;
}

function listedPuzzle({ id, played, finished, recipe, daily, seconds, assists }: PuzzleSummary): ListedPuzzle {
  const name = daily ? 'Daily puzzle' : `Puzzle${recipe ? `, ${recipe.level} ${recipe.size}` : ''}`;
  const state = commaList([finished ? 'solved' : 'unfinished', assists.length > 0 && 'assisted']);
  return {
    id,
    played,
    finished,
    name,
    effort: seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min`,
    state,
  };
}

/** The puzzles' page of the records. It is empty until the player has moved in one. */
export function puzzleRecords(stored: readonly PuzzleSummary[], now: Moment): PuzzleRecords {
  const begun = stored.filter(({ isBlank }) => !isBlank);
  const statistics = begun.length > 0 ? puzzleStatistics(stored, now) : undefined;
  const dailies = dailyRecords(stored, now, 'puzzle daily');
  return {
    lines: statistics ? puzzleStatisticsLines(statistics) : [],
    streakLine: `Daily puzzle streak ${dailies.streak}, longest ${dailies.longestStreak}`,
    statistics,
    dailies,
    games: begun.map(listedPuzzle),
  };
}
