import { inChunks } from '../../../common/numbers';
import { readyValue } from '../../../common/result';
import { commaList, formatList, pluralize } from '../../../common/text';
import { type Attack, shotsOf } from '../../../engine/game';
import { allSunk, hitCount, type Outcome } from '../../../engine/observation';
import { isDuel } from '../../../engine/turns';
import { isAssisted, isHotSeat, nameOf, type PublicMatch, rivalOf, victorOf } from '../../../records/match';
import { admissions, matchTitle, shotsPhrase } from '../../../words/game';
import { replayCommand } from '../../../words/replay';
import { parResult } from '../../../words/score';
import { sharedSide } from '../controls/share';
import type { Share } from '../state';

const SQUARES: Readonly<Record<Outcome, string>> = { miss: '🟦', hit: '🟧', sunk: '🟥' };
const SQUARES_IN_A_ROW = 15;
const MOST_SQUARES = 150;

function stripLines(seat: Attack): string[] {
  const squares = shotsOf(seat)
    .slice(0, MOST_SQUARES)
    .map(({ outcome, repeat }) => SQUARES[repeat ? 'miss' : outcome]);
  return inChunks([...squares, ...(seat.shotCount > MOST_SQUARES ? ['…'] : [])], SQUARES_IN_A_ROW).map((row) =>
    row.join(''),
  );
}

/** What the squares show, for someone who hears it. */
function stripInWords(seat: Attack): string {
  const hits = hitCount(seat.sees);
  const sinkings = shotsOf(seat).flatMap(({ outcome }, index) => (outcome === 'sunk' ? index + 1 : []));
  const when =
    sinkings.length > 1
      ? `; ships sank at shots ${formatList(sinkings, 'and')}`
      : `; a ship sank at shot ${sinkings[0]}`;
  return `${pluralize(hits, 'hit')} and ${pluralize(seat.shotCount - hits, 'miss', 'misses')}${sinkings.length > 0 ? when : ''}`;
}

function outcomeWords(match: PublicMatch): string {
  if (!isDuel(match)) return match.resigned === undefined ? 'Sunk in' : 'Gave up after';
  const winner = victorOf(match);
  if (winner === undefined) return 'No result after';
  if (isHotSeat(match)) return `${nameOf(match, winner)} won after`;
  return winner === 0 ? 'Won after' : 'Lost after';
}

/** No cell is named, so a fleet that was laid out by hand has no command. */
export function challengeLines({ match, judgement, streak, series }: Share, isBrief: boolean = false): string[] {
  const side = sharedSide(match);
  const seat = match.seats[side];
  const review = readyValue(judgement.reviews[side]);
  const isDealt =
    !match.assists.includes('layout') && !isHotSeat(match) && rivalOf(match) !== 'network' && rivalOf(match) !== 'bot';
  const isChallenge = !isDuel(match) && allSunk(seat.sees) && !isAssisted(match);
  const figures = [
    `${outcomeWords(match)} ${shotsPhrase(seat.sees.rules, seat.shotCount)}`,
    parResult(match),
    review && `${Math.round(review.lost)} lost`,
    ...admissions(match.verdict, match.assists),
    streak && `streak ${streak}`,
    series && `series ${side === 0 ? series.join('-') : series.toReversed().join('-')}`,
  ];
  return [
    `Battleship: ${matchTitle(match)}`,
    ...(isBrief ? [stripInWords(seat)] : stripLines(seat)),
    commaList(figures),
    ...(isDealt
      ? [`${replayCommand(match, { withOwnFleet: false })}${isChallenge ? ` --beat ${seat.shotCount}` : ''}`]
      : []),
  ];
}
