import { counted } from '../../common/text';
import { hitCount } from '../../engine/observation';
import { isDuel } from '../../engine/turns';
import { type Moment, minutesToMidnight } from '../../records/calendar';
import { isBattle } from '../../records/choosing';
import { isOver, type PublicMatch, playerSeat, rulesOf } from '../../records/match';
import type { DailyStatus } from '../../records/progress';
import { levelKey, type PuzzleSummary } from '../../records/puzzle-statistics';
import type { Standing } from '../../records/statistics';
import type { Summary } from '../../records/summary';
import type { Flaw } from '../../records/verdict';
import type { Share } from '../../session/state';
import { BYE, rulesTitle, shotsPhrase } from '../battle/game';
import { resultLines } from '../battle/result';
import { barOf } from '../charts';
import { leavingLines } from '../network/link';
import { admissions } from './admissions';
import { challengeLines } from './share';

const SHARED_BAR = 20;

export function moreSkippedLine(files: number): string {
  return `${files} more were skipped: "battleship stats --plain" names them.`;
}

export function gameName({ rules, daily, rival }: Summary): string {
  if (rival === 'network') return `${rules} vs a friend`;
  return daily ? `daily ${daily.date}` : rival ? `${rules} vs ${rival}` : rules;
}

export const GOING_ON_IN_COPY = 'This game was changed elsewhere. You go on in a copy, which sets no record.';
export const LEFT_IN_COPY = 'The game that you left was changed elsewhere, so your moves are kept in a copy.';

export function unfinishedLine(game: Summary | PuzzleSummary): string {
  return isBattle(game)
    ? `"resume" continues your unfinished game (${gameName(game)}, ${counted(game.shots, 'shot')}).`
    : `"resume" continues your unfinished puzzle (${game.recipe ? `${levelKey(game.recipe)}, ` : ''}${counted(game.moves, 'move')}).`;
}

export function resumedLine(match: PublicMatch): string {
  return `Resumed after ${shotsPhrase(rulesOf(match), playerSeat(match).shotCount)}.`;
}

const NO_RECORD: Readonly<Record<Flaw, string>> = {
  resigned: 'Given up',
  assisted: 'Assisted',
  replayed: 'This fleet was played before',
  copy: 'A copy',
};

function recordSentence(match: PublicMatch, { bestBefore }: Standing): string {
  const flaw = match.verdict?.flaws.at(0);
  if (flaw) return `${NO_RECORD[flaw]}, so it sets no record.`;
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
    `${match.resigned === undefined ? 'Sunk in' : 'Gave up after'} ${[counted(game.shotCount, 'shot'), ...admissions(match.verdict)].join(', ')}`,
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
