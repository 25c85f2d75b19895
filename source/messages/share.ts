import { type Attack, shotsOf } from '../engine/game';
import { inChunks } from '../engine/numbers';
import type { Outcome } from '../engine/observation';
import { isAssisted } from '../records/match';
import type { Share } from '../session/state';
import { matchTitle, shotsPhrase } from './game';
import { replayCommand } from './replay';

const SQUARES: Readonly<Record<Outcome, string>> = { miss: '🟦', hit: '🟧', sunk: '🟥' };
const SQUARES_IN_A_ROW = 15;
const MOST_SQUARES = 150;

export const OFFERED_TO_CLIPBOARD = 'These lines were offered to the clipboard, which not every terminal allows.';

function stripLines(seat: Attack): string[] {
  const squares = shotsOf(seat)
    .slice(0, MOST_SQUARES)
    .map(({ outcome, repeat }) => SQUARES[repeat ? 'miss' : outcome]);
  return inChunks([...squares, ...(seat.shotCount > MOST_SQUARES ? ['…'] : [])], SQUARES_IN_A_ROW).map((row) =>
    row.join(''),
  );
}

/** No cell is named, so a fleet that was laid out by hand has no command. */
export function challengeLines({ match, judgement, streak }: Share): string[] {
  const [seat] = match.seats;
  const [review] = judgement.reviews;
  const figures = [
    `${match.resigned === undefined ? 'Sunk in' : 'Gave up after'} ${shotsPhrase(seat.sees.rules, seat.shotCount)}`,
    review && `skill ${Math.round(review.skill)}`,
    isAssisted(match) && `assisted (${match.assists.join(', ')})`,
    streak && `streak ${streak}`,
  ];
  return [
    `Battleship: ${matchTitle(match)}`,
    ...stripLines(seat),
    figures.filter((figure) => figure).join(', '),
    ...(match.assists.includes('layout') ? [] : [replayCommand(match)]),
  ];
}
