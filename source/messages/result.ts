import { isOneRow } from '../engine/cell';
import { isDuel, otherSide } from '../engine/turns';
import { isHotSeat, type PublicMatch, playerSeat, playerSide, rulesOf, victorOf } from '../records/match';
import { nameOf } from './duel';
import { battleships, shotsPhrase } from './game';

function duelResult(match: PublicMatch): string {
  const side = victorOf(match) ?? 0;
  const { player, shotCount } = match.seats[side];
  const loser = isHotSeat(match) ? nameOf(match, otherSide(side)) : 'you';
  const how = match.resigned === undefined ? ` in ${shotsPhrase(rulesOf(match), shotCount)}` : `: ${loser} resigned`;
  switch (player.kind) {
    case 'keyboard':
      return `${isHotSeat(match) ? `${nameOf(match, side)} wins` : 'You win'}${how}!`;
    case 'computer':
      return `The computer wins${how}.`;
  }
}

/** The last words of a finished game. */
export function resultLines(match: PublicMatch): string[] {
  if (isDuel(match)) return [duelResult(match)];
  const rules = rulesOf(match);
  const shots = shotsPhrase(rules, playerSeat(match).shotCount);
  if (match.resigned !== undefined) return [`You gave up after ${shots}.`];
  return isOneRow(rules)
    ? [`Congratulations on sinking ${battleships(rules)}!`, `It took you ${shots}.`]
    : [`You destroyed all the ships in ${shots}!`];
}

/** The result in a word or two, and whether someone at the keyboard won. */
export function verdict(match: PublicMatch): { readonly text: string; readonly isWin: boolean } {
  const side = victorOf(match);
  if (side === undefined) return { text: 'GIVEN UP', isWin: false };
  if (isHotSeat(match)) return { text: `PLAYER ${side + 1} WINS`, isWin: true };
  return side === playerSide(match) ? { text: 'VICTORY', isWin: true } : { text: 'DEFEAT', isWin: false };
}
