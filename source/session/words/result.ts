import { isOneRow } from '../../engine/cell';
import { type DuelPlay, type Match, playerGame } from '../match';
import { playerName } from './duel';
import { battleships, shotsPhrase } from './game';

function duelResult({ duel, rival }: DuelPlay): string {
  const { rules, shotCount } = duel.games[duel.turn];
  const shots = shotsPhrase(rules, shotCount);
  if (rival === 'human') return `${playerName(duel.turn)} wins in ${shots}!`;
  return duel.turn === 0 ? `You win in ${shots}!` : `The computer wins in ${shots}.`;
}

/** The last words of a finished game. */
export function resultLines(match: Match): string[] {
  if (match.play.kind === 'duel') return [duelResult(match.play)];
  const { rules, shotCount } = playerGame(match);
  return isOneRow(rules)
    ? [`Congratulations on sinking ${battleships(rules)}!`, `It took you ${shotsPhrase(rules, shotCount)}.`]
    : [`You destroyed all the ships in ${shotsPhrase(rules, shotCount)}!`];
}
