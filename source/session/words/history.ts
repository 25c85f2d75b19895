import { hitCount } from '../../engine/game';
import { counted } from '../../engine/text';
import { isAssisted, isOver, type Match, playerGame, rivalOf, rulesOf } from '../match';
import type { Session } from '../state';
import type { Summary } from '../summary';
import { barOf } from './charts';
import { BYE, rulesTitle, shotsPhrase } from './game';
import { resultLines } from './result';

export const NOTHING_TO_RESUME = 'There is no unfinished game to resume.';
export const NOTHING_TO_REVIEW = 'There is no finished game to review.';
export const REVIEW_UNFINISHED = 'This game is unfinished, and only a finished game can be reviewed.';
export const GOES_ON_IN_COPY = 'This game was changed elsewhere. You go on in a copy, which sets no record.';
export const UNSAVED_NO_RECORD = 'Not saved, so it sets no record.';

const SHARED_BAR = 20;

export function notBeingSaved(cause: string): string {
  return `This game is not being saved: ${cause}`;
}

export function moreSkippedLine(files: number): string {
  return `${files} more were skipped: "battleship stats --plain" names them.`;
}

export function gameName({ rules, daily, rival }: Summary): string {
  return daily ? `daily ${daily.date}` : rival ? `${rules} vs ${rival}` : rules;
}

export function unfinishedLine(game: Summary): string {
  return `"resume" continues your unfinished game (${gameName(game)}, ${counted(game.shots, 'shot')}).`;
}

export function resumedLine(match: Match): string {
  return `Resumed after ${shotsPhrase(rulesOf(match), playerGame(match).shotCount)}.`;
}

function recordSentence(match: Match, counts: boolean, bestBefore: number | null): string {
  const { rules, shotCount } = playerGame(match);
  if (isAssisted(match)) return 'Assisted, so it sets no record.';
  if (!counts)
    return match.copy ? 'A copy, so it sets no record.' : 'This seed was played before, so it sets no record.';
  if (bestBefore === null) return `Your first ${rulesTitle(rules)} record!`;
  return shotCount < bestBefore ? `A new record! The old one was ${bestBefore}.` : `Your best is ${bestBefore}.`;
}

export function recordLine(
  match: Match,
  counts: boolean,
  bestBefore: number | null,
  streak: number,
): string | undefined {
  if (rivalOf(match)) return undefined;
  return recordSentence(match, counts, bestBefore) + (streak > 0 ? ` Daily streak: ${streak}.` : '');
}

/** Only counts. Even the order of the hits would give cells away, to someone who knows how the player opens. */
export function shareLines(match: Match): string[] {
  if (!match.daily) return [];
  const game = playerGame(match);
  const accuracy = hitCount(game) / game.shotCount;
  return [
    `Battleship daily ${match.daily.date}`,
    `Sunk in ${counted(game.shotCount, 'shot')}${isAssisted(match) ? ', assisted' : ''}`,
    `${barOf(accuracy, SHARED_BAR).padEnd(SHARED_BAR, '░')} ${Math.round(100 * accuracy)}% hits`,
  ];
}

/** What stays in the normal screen after the full screen closes. */
export function partingLines({ match, lastDaily }: Session): string[] {
  return [...(isOver(match) ? resultLines(match) : []), ...(lastDaily ? shareLines(lastDaily) : []), BYE];
}
