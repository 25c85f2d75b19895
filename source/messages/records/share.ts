import type { Attack } from '../../engine/game';
import { shotsOf } from '../../engine/game';
import { inChunks } from '../../engine/numbers';
import type { Outcome } from '../../engine/observation';
import { hitCount } from '../../engine/observation';
import { readyValue } from '../../engine/result';
import { counted, listed } from '../../engine/text';
import { isAssisted } from '../../records/match';
import type { Share } from '../../session/state';
import { matchTitle, shotsPhrase } from '../battle/game';
import { replayCommand } from '../battle/replay';

const SQUARES: Readonly<Record<Outcome, string>> = { miss: '🟦', hit: '🟧', sunk: '🟥' };
const SQUARES_IN_A_ROW = 15;
const MOST_SQUARES = 150;

export const PLAYED_BEFORE = 'fleet played before';
export const OFFERED_TO_CLIPBOARD = 'These lines were offered to the clipboard, which not every terminal allows.';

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
    sinkings.length > 1 ? `; ships sank at shots ${listed(sinkings, 'and')}` : `; a ship sank at shot ${sinkings[0]}`;
  return `${counted(hits, 'hit')} and ${counted(seat.shotCount - hits, 'miss', 'misses')}${sinkings.length > 0 ? when : ''}`;
}

/** No cell is named, so a fleet that was laid out by hand has no command. */
export function challengeLines({ match, judgement, streak }: Share, isBrief: boolean = false): string[] {
  const [seat] = match.seats;
  const review = readyValue(judgement.reviews[0]);
  const figures = [
    `${match.resigned === undefined ? 'Sunk in' : 'Gave up after'} ${shotsPhrase(seat.sees.rules, seat.shotCount)}`,
    review && `skill ${Math.round(review.skill)}`,
    isAssisted(match) && `assisted (${match.assists.join(', ')})`,
    match.replayed && PLAYED_BEFORE,
    streak && `streak ${streak}`,
  ];
  return [
    `Battleship: ${matchTitle(match)}`,
    ...(isBrief ? [stripInWords(seat)] : stripLines(seat)),
    figures.filter((figure) => figure).join(', '),
    ...(match.assists.includes('layout') ? [] : [replayCommand(match)]),
  ];
}
