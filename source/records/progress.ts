import { sum } from '../common/numbers';
import { HABIT_KINDS, type Habit } from '../solver/review';
import type { Moment } from './calendar';
import { dayBefore, hasEndedEverywhere } from './calendar';
import { costliestHabit, dailyStatistics, RECENT_GAMES } from './statistics';
import type { Summary } from './summary';
import { setsRecord } from './verdict';

// What a player's games say of how they are getting on.

/** Each of the two groups that are compared needs this many games. */
const LEAST_IN_GROUP = 3;

/** A difference of fewer standard errors than this may be chance, and is not reported. */
const STANDARD_ERRORS = 2;

/** The means of a figure over the earlier games and over the latest. */
export type Change = { readonly before: number; readonly now: number };

export type Improvement = {
  /** Of the games that count and are scored, oldest first. */
  readonly skills: readonly number[];
  /** How many more such games it takes to tell a change. */
  readonly gamesNeeded: number;
  readonly skill: Change | undefined;
  /** The habit that has fallen most, in times a game. */
  readonly betterHabit: (Change & { readonly kind: Habit['kind'] }) | undefined;
  readonly toWorkOn: Habit['kind'] | undefined;
};

function meanAndVariance(values: readonly number[]): [mean: number, varianceOfMean: number] {
  const mean = sum(values) / values.length;
  return [mean, sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1) / values.length];
}

/** Welch's t-test of the latest games against the earlier ones. */
function changeIn(values: readonly number[]): Change | undefined {
  const latest = Math.min(RECENT_GAMES, values.length >> 1);
  if (latest < LEAST_IN_GROUP) return undefined;
  const [[before, first], [now, second]] = [values.slice(0, -latest), values.slice(-latest)].map(meanAndVariance);
  return Math.abs(now - before) > STANDARD_ERRORS * Math.sqrt(first + second) ? { before, now } : undefined;
}

/** `games` are newest first. */
export function improvementIn(games: readonly Summary[], rules: string): Improvement {
  const counted = games.filter((game) => game.rules === rules && !game.rival).filter(setsRecord);
  const scores = counted.flatMap((game) => game.score ?? []).reverse();
  const skills = scores.map(({ skill }) => skill);
  const fallen = HABIT_KINDS.flatMap((kind) => {
    const change = changeIn(scores.map(({ habits }) => habits.find((habit) => habit.kind === kind)?.times ?? 0));
    return change && change.now < change.before ? { kind, ...change } : [];
  });
  const latest = scores.slice(-Math.min(RECENT_GAMES, Math.max(LEAST_IN_GROUP, scores.length >> 1)));
  return {
    skills,
    gamesNeeded: Math.max(0, 2 * LEAST_IN_GROUP - scores.length),
    skill: changeIn(skills),
    betterHabit: fallen.sort((first, second) => second.before - second.now - (first.before - first.now)).at(0),
    toWorkOn: (scores.length >= LEAST_IN_GROUP && costliestHabit(latest)) || undefined,
  };
}

export type DailyStatus = {
  /** A daily that was given up is over too. */
  readonly isDone: boolean;
  readonly streak: number;
  /** Yesterday's date, where its daily is missing from a streak and can still be begun in time. */
  readonly missed?: string;
};

/** Nothing for a player who has never finished a daily. */
export function dailyStatus(games: readonly Summary[], now: Moment): DailyStatus | undefined {
  const over = games.filter(({ daily, finished }) => daily && finished);
  if (over.length === 0) return undefined;
  const isDoneOn = (date: string): boolean => over.some(({ daily }) => daily?.date === date);
  const yesterday = dayBefore(now.today);
  const before = over.filter(({ daily }) => daily && daily.date < yesterday);
  const canBeMended =
    !isDoneOn(yesterday) &&
    !hasEndedEverywhere(yesterday, Date.parse(now.time)) &&
    dailyStatistics(before, { ...now, today: yesterday }).streak > 0;
  const { streak } = dailyStatistics(over, now);
  return { isDone: isDoneOn(now.today), streak, missed: canBeMended ? yesterday : undefined };
}
