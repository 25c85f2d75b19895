import { commaList, pluralize } from '../../../common/text';
import { hitCount } from '../../../engine/observation';
import { type Moment, minutesToMidnight } from '../../../records/calendar';
import { type PublicMatch, playerSeat, rulesOf } from '../../../records/match';
import type { DailyStatus } from '../../../records/statistics/dailies';
import type { Standing } from '../../../records/statistics/solo';
import type { Summary } from '../../../records/summary';
import type { Flaw } from '../../../records/verdict';
import { barOf } from '../../../words/charts';
import { admissions, gameName, rulesTitle, shotsPhrase } from '../../../words/game';
import { parResult } from '../../../words/score';
import { secondsBeforeClaim } from '../rivals/waiting';

const SHARED_BAR = 20;

export function unfinishedMatchLine(game: Summary): string {
  return `"resume" continues your unfinished game (${gameName(game)}, ${pluralize(game.shots, 'shot')}).`;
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

/** How a solo game stands among the player's others. `lost` is undefined until the game is reviewed. */
export function recordLines(
  match: PublicMatch,
  { bestBefore, cleanestBefore }: Standing,
  lost: number | undefined,
): string[] {
  const flaw = match.verdict?.flaws.at(0);
  if (flaw) return [`${NO_RECORD[flaw]}, so it sets no record.`];
  if (bestBefore === null) return [`Your first ${rulesTitle(rulesOf(match))} record!`];
  const shortest =
    playerSeat(match).shotCount < bestBefore
      ? `A new record! The old one was ${bestBefore}.`
      : `Your best is ${bestBefore}.`;
  if (lost === undefined || cleanestBefore === null) return [shortest];
  return [
    shortest,
    lost < cleanestBefore ? 'Your cleanest game yet!' : `Your cleanest game lost ${Math.round(cleanestBefore)}.`,
  ];
}

export const NOT_SAVED = 'Not saved yet. Leaving tries again.';

/** Only counts. Even the order of the hits would give cells away, to someone who knows how the player opens. */
export function shareLines(match: PublicMatch): string[] {
  if (!match.daily) return [];
  const game = playerSeat(match);
  const accuracy = hitCount(game.sees) / Math.max(1, game.shotCount);
  return [
    `Battleship daily ${match.daily.date}`,
    `${match.resigned === undefined ? 'Sunk in' : 'Gave up after'} ${commaList([pluralize(game.shotCount, 'shot'), parResult(match), ...admissions(match.verdict)])}`,
    `${barOf(accuracy, SHARED_BAR).padEnd(SHARED_BAR, '░')} ${Math.round(100 * accuracy)}% hits`,
  ];
}

function streakSentence(streak: number): string {
  return streak > 0 ? ` Your streak is ${pluralize(streak, 'day')}.` : '';
}

export function dailyReminder({ isDone, streak, missed }: DailyStatus): string {
  return `Today's ${isDone ? 'daily is done' : '"daily" is waiting'}.${missed ? ` "daily ${missed}" still keeps your streak.` : streakSentence(streak)}`;
}

/** For a daily's result. That of an earlier day may leave today's still to play. */
export function nextDailyLine(status: DailyStatus, now: Moment): string {
  if (!status.isDone || status.missed) return dailyReminder(status);
  const minutes = minutesToMidnight(now);
  const wait = minutes < 60 ? pluralize(minutes, 'minute') : `about ${pluralize(Math.round(minutes / 60), 'hour')}`;
  return `The next daily comes at midnight, in ${wait}.${streakSentence(status.streak)}`;
}

/** For the menu's row, as in "duel with Ann, your turn". */
export function unfinishedMatchWords(game: Summary): string {
  const { rival, link, turn, finished, shots } = game;
  if (rival !== 'network') return `${gameName(game)}, ${pluralize(shots, 'shot')}`;
  if (!link?.credentials.seat) return 'your invitation to a duel';
  const state = finished
    ? 'its last step'
    : turn === undefined
      ? 'placing the fleets'
      : ['your turn', 'their turn'][turn];
  return `duel with ${link.credentials.rivalsName ?? 'a friend'}, ${state}`;
}

export function rivalWaitingLine(game: Summary, now: Moment): string {
  const seconds = secondsBeforeClaim(game, now);
  const claim =
    seconds === undefined ? '' : seconds > 0 ? ` They can claim it in ${seconds} s.` : ' They can claim it now.';
  return `${game.link?.credentials.rivalsName ?? 'Your rival'} may be waiting: "resume" goes back to the duel.${claim}`;
}
