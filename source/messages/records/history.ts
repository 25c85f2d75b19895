import { hitCount } from '../../engine/observation';
import { counted } from '../../engine/text';
import { isDuel } from '../../engine/turns';
import { type Moment, minutesToMidnight } from '../../records/calendar';
import { isAssisted, isOver, type PublicMatch, playerSeat, rulesOf } from '../../records/match';
import type { DailyStatus } from '../../records/progress';
import type { Standing } from '../../records/statistics';
import type { Summary } from '../../records/summary';
import type { Share } from '../../session/state';
import { BYE, rulesTitle, shotsPhrase } from '../battle/game';
import { resultLines } from '../battle/result';
import { barOf } from '../charts';
import { leavingLines } from '../network/link';
import { challengeLines, PLAYED_BEFORE } from './share';

const SHARED_BAR = 20;

export function moreSkippedLine(files: number): string {
  return `${files} more were skipped: "battleship stats --plain" names them.`;
}

export function gameName({ rules, daily, rival }: Summary): string {
  if (rival === 'network') return `${rules} vs a friend`;
  return daily ? `daily ${daily.date}` : rival ? `${rules} vs ${rival}` : rules;
}

export function unfinishedLine(game: Summary): string {
  return `"resume" continues your unfinished game (${gameName(game)}, ${counted(game.shots, 'shot')}).`;
}

export function resumedLine(match: PublicMatch): string {
  return `Resumed after ${shotsPhrase(rulesOf(match), playerSeat(match).shotCount)}.`;
}

function recordSentence(match: PublicMatch, { counts, bestBefore }: Standing): string {
  if (match.resigned !== undefined) return 'Given up, so it sets no record.';
  if (isAssisted(match)) return 'Assisted, so it sets no record.';
  if (!counts)
    return match.copy ? 'A copy, so it sets no record.' : 'This fleet was played before, so it sets no record.';
  if (bestBefore === null) return `Your first ${rulesTitle(rulesOf(match))} record!`;
  return playerSeat(match).shotCount < bestBefore
    ? `A new record! The old one was ${bestBefore}.`
    : `Your best is ${bestBefore}.`;
}

export function recordLine(match: PublicMatch, standing: Standing, isUnsaved: boolean): string | undefined {
  if (isUnsaved) return 'Not saved, so it sets no record.';
  if (isDuel(match)) return undefined;
  return recordSentence(match, standing) + (standing.streak > 0 ? ` Daily streak: ${standing.streak}.` : '');
}

/** Only counts. Even the order of the hits would give cells away, to someone who knows how the player opens. */
export function shareLines(match: PublicMatch): string[] {
  if (!match.daily) return [];
  const game = playerSeat(match);
  const accuracy = hitCount(game.sees) / Math.max(1, game.shotCount);
  return [
    `Battleship daily ${match.daily.date}`,
    `${match.resigned === undefined ? 'Sunk in' : 'Gave up after'} ${counted(game.shotCount, 'shot')}${isAssisted(match) ? ', assisted' : ''}${match.replayed ? `, ${PLAYED_BEFORE}` : ''}`,
    `${barOf(accuracy, SHARED_BAR).padEnd(SHARED_BAR, '░')} ${Math.round(100 * accuracy)}% hits`,
  ];
}

/** What stays in the normal screen after the full screen closes. */
export function partingLines(
  match: PublicMatch | undefined,
  lastDaily: PublicMatch | undefined,
  lastShared: Share | undefined,
): string[] {
  const daily = lastDaily && lastDaily.id !== lastShared?.match.id ? shareLines(lastDaily) : [];
  return [
    ...(match && isOver(match) ? resultLines(match) : []),
    ...daily,
    ...(lastShared ? challengeLines(lastShared) : []),
    ...leavingLines(match),
    BYE,
  ];
}

function streakSentence(streak: number): string {
  return streak > 0 ? ` Your streak is ${counted(streak, 'day')}.` : '';
}

export function dailyReminder({ isDone, streak }: DailyStatus): string {
  return `Today's ${isDone ? 'daily is done' : '"daily" is waiting'}.${streakSentence(streak)}`;
}

/** For a daily's result. That of an earlier day may leave today's still to play. */
export function nextDailyLine(status: DailyStatus, now: Moment): string {
  if (!status.isDone) return dailyReminder(status);
  const minutes = minutesToMidnight(now);
  const wait = minutes < 60 ? counted(minutes, 'minute') : `about ${counted(Math.round(minutes / 60), 'hour')}`;
  return `The next daily comes at midnight, in ${wait}.`;
}
