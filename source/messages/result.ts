import { isOneRow } from '../engine/cell';
import { isDuel } from '../engine/turns';
import { isHotSeat, type PublicMatch, playerSeat, rulesOf } from '../records/match';
import { nameOf } from './duel';
import { battleships, shotsPhrase } from './game';

function duelResult(match: PublicMatch): string {
  const { side } = match.turn;
  const { player, shotCount } = match.seats[side];
  const shots = shotsPhrase(rulesOf(match), shotCount);
  switch (player.kind) {
    case 'keyboard':
      return `${isHotSeat(match) ? `${nameOf(match, side)} wins` : 'You win'} in ${shots}!`;
    case 'computer':
      return `The computer wins in ${shots}.`;
  }
}

/** The last words of a finished game. */
export function resultLines(match: PublicMatch): string[] {
  if (isDuel(match)) return [duelResult(match)];
  const rules = rulesOf(match);
  const shots = shotsPhrase(rules, playerSeat(match).shotCount);
  return isOneRow(rules)
    ? [`Congratulations on sinking ${battleships(rules)}!`, `It took you ${shots}.`]
    : [`You destroyed all the ships in ${shots}!`];
}
