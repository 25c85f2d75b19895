import { range } from '../../common/numbers';
import { PRESETS } from '../../engine/rules';
import type { Moment } from '../calendar';
import { addDays, dayBefore, hasEndedEverywhere, isOnTime, weekdayOf } from '../calendar';
import { isBattle } from '../choosing';
import type { Summary } from '../summary';
import { newestFirst } from '../summary';
import { overPar } from '../target';
import type { Attempt } from '../verdict';

export type DailyStatistics = { readonly finished: number; readonly streak: number; readonly longestStreak: number };

/** A streak is still alive while today's daily is yet to be finished. A traveller's may end tomorrow. */
export function dailyStatistics(summaries: readonly Attempt[], now: Moment): DailyStatistics {
  const dailies = summaries.flatMap(({ daily, finished, resigned, started }) =>
    daily && finished && !resigned ? { ...daily, started } : [],
  );
  const streaks = new Map<string, number>();
  const onTime = dailies.filter((daily) => isOnTime(daily, daily.started)).map(({ date }) => date);
  for (const date of onTime.sort()) streaks.set(date, (streaks.get(dayBefore(date)) ?? 0) + 1);
  const last = onTime.at(-1);
  return {
    finished: new Set(dailies.map(({ date }) => date)).size,
    streak: (last && last >= dayBefore(now.today) && streaks.get(last)) || 0,
    longestStreak: [...streaks.values()].reduce((longest, streak) => Math.max(longest, streak), 0),
  };
}

/** `command`, followed by a date, opens that day's daily. */
export type DailyRecords = DailyStatistics & {
  readonly command: string;
  readonly calendar: readonly CalendarDay[];
};

export function dailyRecords(games: readonly Attempt[], now: Moment, command: string): DailyRecords {
  return { ...dailyStatistics(games, now), command, calendar: dailyCalendar(games, now.today) };
}

/** `finish` is the id of the first game that finished that day's daily, and `overPar` a match's result. */
export type CalendarDay = { readonly date: string; readonly finish?: string; readonly overPar?: number };

const CALENDAR_WEEKS = 5;

/** The last weeks up to today, from a Monday on. */
function dailyCalendar(games: readonly Attempt[], today: string): CalendarDay[] {
  const finishes = newestFirst(games.filter(({ daily, finished, resigned }) => daily && finished && !resigned));
  const firsts = new Map(finishes.map((game) => [game.daily?.date, game]));
  const days = 7 * (CALENDAR_WEEKS - 1) + weekdayOf(today) + 1;
  return range(days)
    .map((day) => addDays(today, day + 1 - days))
    .map((date) => {
      const game = firsts.get(date);
      return {
        date,
        finish: game?.id,
        overPar: game && isBattle(game) ? overPar(PRESETS.pacific, game.shots) : undefined,
      };
    });
}

export type DailyStatus = {
  /** A daily that was given up is over too. */
  readonly isDone: boolean;
  readonly streak: number;
  /** Yesterday's date, where its daily is missing from a streak and can still be begun in time. */
  readonly missed?: string;
};

/** A player who has never finished a daily has no status. */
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
