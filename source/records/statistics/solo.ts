import { groupBy, range, sum } from '../../common/numbers';
import { rulesKey } from '../../engine/rules';
import type { Habit, HabitKind } from '../../solver/habits';
import { skillOf } from '../../solver/review';
import type { Moment } from '../calendar';
import { isOnTime } from '../calendar';
import type { PublicMatch } from '../match';
import { rulesOf, type Score } from '../match';
import { gameIdentity, isAbandonedDuel, newestFirst, type Summary } from '../summary';
import { type Attempt, hasFlaw, setsRecord } from '../verdict';
import type { DailyRecords, DailyStatistics } from './dailies';
import { dailyStatistics } from './dailies';
import type { DuelStatistics, FriendStatistics } from './duels';
import { friendStatistics, statisticsByRival } from './duels';

export const RECENT_GAMES = 10;
const MOST_BARS = 8;

export type HistogramBar = { readonly from: number; readonly to: number; readonly games: number };

export type SoloStatistics = {
  readonly finished: number;
  readonly assisted: number;
  /** The games whose fleet was played before. */
  readonly replayed: number;
  /** The games given up, which are no part of the others. */
  readonly resigned: number;
  /** The games that the rest is taken from. */
  readonly counted: number;
  readonly best: number | null;
  readonly mean: number | null;
  readonly histogram: readonly HistogramBar[];
  /** The shots of the last games, oldest first. */
  readonly recent: readonly number[];
  /** The mean of `recent`, less the mean of the games before them. */
  readonly trend: number | null;
  /** Over the games that count and are scored: the mean and the fewest shots lost. */
  readonly lost: number | null;
  readonly leastLost: number | null;
  /** Over the same games: the mean skill, its trend, and the habit that cost most in the last ones. */
  readonly skill: number | null;
  readonly skillTrend: number | null;
  readonly habit: HabitKind | null;
};

export type Statistics = {
  readonly solo: Readonly<Record<string, SoloStatistics>>;
  readonly duels: Readonly<Record<string, DuelStatistics>>;
  readonly friends: readonly FriendStatistics[];
  readonly daily: DailyStatistics;
  readonly unfinished: number;
};

export function meanOf(shots: readonly number[]): number | null {
  return shots.length > 0 ? sum(shots) / shots.length : null;
}

export function bestOf(shots: readonly number[]): number | null {
  return shots.length > 0 ? shots.reduce((best, count) => Math.min(best, count)) : null;
}

function histogramOf(shots: readonly number[]): HistogramBar[] {
  const least = bestOf(shots);
  if (least === null) return [];
  const most = shots.reduce((worst, count) => Math.max(worst, count));
  const barsAt = (width: number): number => Math.floor(most / width) - Math.floor(least / width) + 1;
  const width = [1, 2, 5, 10, 20].find((round) => barsAt(round) <= MOST_BARS) ?? Math.ceil((most + 1) / MOST_BARS);
  return range(barsAt(width)).map((bar) => {
    const from = (Math.floor(least / width) + bar) * width;
    return { from, to: from + width - 1, games: shots.filter((count) => count >= from && count < from + width).length };
  });
}

function trendOf(values: readonly number[]): number | null {
  const earlier = meanOf(values.slice(0, -RECENT_GAMES));
  return earlier === null ? null : sum(values.slice(-RECENT_GAMES)) / RECENT_GAMES - earlier;
}

export function costliestHabit(scores: readonly Score[]): HabitKind | null {
  const habits = scores.slice(-RECENT_GAMES).flatMap((score) => score.habits);
  const costOf = ({ kind }: Habit): number =>
    sum(habits.filter((habit) => habit.kind === kind).map(({ cost }) => cost));
  return habits.toSorted((first, second) => costOf(second) - costOf(first)).at(0)?.kind ?? null;
}

function soloStatistics(over: readonly Summary[]): SoloStatistics {
  const finished = over.filter((game) => !game.resigned);
  const counted = finished.filter(setsRecord);
  const shots = counted.map((game) => game.shots);
  const recent = shots.slice(-RECENT_GAMES);
  const scores = counted.flatMap((game) => game.score ?? []);
  const losses = scores.map(({ lost }) => lost);
  const skills = counted.flatMap((game) => (game.score ? skillOf(game.score.lost, game.shots) : []));
  return {
    finished: finished.length,
    assisted: finished.filter((game) => hasFlaw(game, 'assisted')).length,
    replayed: finished.filter((game) => hasFlaw(game, 'replayed')).length,
    resigned: over.length - finished.length,
    counted: shots.length,
    best: bestOf(shots),
    mean: meanOf(shots),
    histogram: histogramOf(shots),
    recent,
    trend: trendOf(shots),
    lost: meanOf(losses),
    leastLost: bestOf(losses),
    skill: meanOf(skills),
    skillTrend: trendOf(skills),
    habit: costliestHabit(scores),
  };
}

/** Rule sets come in the order of their games, most first. */
export function statisticsOf(summaries: readonly Summary[], now: Moment): Statistics {
  const finished = newestFirst(summaries.filter((game) => game.finished)).reverse();
  const byRules = groupBy(
    finished.filter(({ rival }) => !rival),
    ({ rules }) => rules,
  );
  const groups = [...byRules].sort(([, first], [, second]) => second.length - first.length);
  return {
    solo: Object.fromEntries(groups.map(([rules, games]) => [rules, soloStatistics(games)])),
    duels: statisticsByRival(summaries),
    friends: friendStatistics(summaries),
    daily: dailyStatistics(summaries, now),
    unfinished: summaries.filter((game) => !game.finished && !game.isBlank && !isAbandonedDuel(game)).length,
  };
}

/** How one finished game stands among the others. */
export type Standing = {
  readonly bestBefore: number | null;
  /** The fewest shots lost in another game. Null where none is scored, or an old score is still to be worked out. */
  readonly cleanestBefore: number | null;
  readonly streak: number;
};

export function standingOf(summaries: readonly Summary[], match: PublicMatch, now: Moment): Standing {
  const [identity, rules] = [gameIdentity(match), rulesKey(rulesOf(match))];
  const isOnStreak = match.daily && isOnTime(match.daily, Date.parse(match.times?.started ?? ''));
  const others = summaries.filter(
    (other) => other.identity !== identity && !other.rival && other.rules === rules && setsRecord(other),
  );
  return {
    bestBefore: bestOf(others.map((other) => other.shots)),
    cleanestBefore: others.some(({ needsScore }) => needsScore)
      ? null
      : bestOf(others.flatMap(({ score }) => score?.lost ?? [])),
    streak: isOnStreak ? dailyStatistics(summaries, now).streak : 0,
  };
}

/** The puzzles' page of the records, in the puzzle's own words. */
export type PuzzleRecords = {
  readonly lines: readonly string[];
  /** For line mode. On the screen the calendar says this. */
  readonly streakLine: string;
  /** For JSON. The player who has moved in no puzzle has none. */
  readonly statistics: object | undefined;
  readonly dailies: DailyRecords;
  readonly games: readonly ListedPuzzle[];
};

/** A puzzle's row in the list of games. */
export type ListedPuzzle = Pick<Attempt, 'id' | 'played' | 'finished'> & {
  readonly name: string;
  readonly effort: string;
  readonly state: string;
};
