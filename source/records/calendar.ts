import { accept, type Result, refuse } from '../common/result';
import { quote } from '../common/text';

/** When an action happened: an ISO time, and the local date. */
export type Moment = { readonly time: string; readonly today: string };

export type Daily = { readonly date: string; readonly begunOnDate: boolean };

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** The first time zone to begin a date is UTC+14. */
const EARLIEST_ZONE = 14 * HOUR;

/** The last time zone to end a date is UTC-12. */
const LATEST_ZONE = 12 * HOUR;

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

export function localDate(date: Date): string {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function localMinute(date: Date): string {
  return `${localDate(date)} ${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
}

export function dayBefore(date: string): string {
  return addDays(date, -1);
}

export function hasEndedEverywhere(date: string, time: number): boolean {
  return time >= Date.parse(date) + DAY + LATEST_ZONE;
}

export function dailyBegunAt(date: string, { time }: Moment): Daily {
  return { date, begunOnDate: !hasEndedEverywhere(date, Date.parse(time)) };
}

/** Files before format 5 went by the local date alone, so the time of the first move counts too. */
export function isOnTime({ date, begunOnDate }: Daily, started: number): boolean {
  return begunOnDate || !hasEndedEverywhere(date, started);
}

/** Monday is 0. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function minutesToMidnight({ time }: Moment): number {
  return Math.ceil((new Date(time).setHours(24, 0, 0, 0) - Date.parse(time)) / 60_000);
}

export function isDate(text: string): boolean {
  // Date.parse accepts 30 February, so the date must also format back to the same text.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(Date.parse(text) || 0).toISOString().startsWith(text);
}

/** Takes any date that has begun somewhere on Earth, since a friend there may have shared it. */
export function parseDailyDate(text: string | undefined, { time, today }: Moment): Result<string> {
  if (text === undefined) return accept(today);
  if (!isDate(text)) return refuse(`${quote(text)} is not a date: give a real one as YYYY-MM-DD, such as ${today}.`);
  return Date.parse(text) > Date.parse(time) + EARLIEST_ZONE
    ? refuse(`${text} is in the future: today is ${today}.`)
    : accept(text);
}
