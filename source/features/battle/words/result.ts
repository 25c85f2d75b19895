import { cellName, isOneRow } from '../../../engine/cell';
import type { Answer } from '../../../engine/observation';
import type { Rules } from '../../../engine/rules';
import { isDuel, otherSide, type Side } from '../../../engine/turns';
import {
  auditOf,
  isHotSeat,
  nameOf,
  type PublicMatch,
  playerSeat,
  playerSide,
  rulesOf,
  victorOf,
} from '../../../records/match';
import type { Audit } from '../../../records/network/fairness';
import { shotsPhrase } from '../../../words/game';
import { battleships, shipPhrase } from './game';

function answerWords(rules: Rules, answer: Answer): string {
  return `"${answer.outcome}${answer.length ? `, ${shipPhrase(rules, answer)}` : ''}"`;
}

function claimResult(victor: Side | undefined): string {
  if (victor === undefined) return 'No result: your fleet was sunk, but your rival never revealed theirs.';
  return victor === 0
    ? 'You win by forfeit, unverified: your rival never revealed their fleet.'
    : 'Your rival wins: you resigned.';
}

function auditResult(match: PublicMatch, audit: Audit): string | undefined {
  const rules = rulesOf(match);
  switch (audit.kind) {
    case 'verified':
      return undefined;
    case 'forfeit':
      return claimResult(victorOf(match));
    case 'conceded':
      return 'Your rival wins by forfeit: you kept them waiting for two minutes, and they claimed the duel.';
    case 'false coin':
      return 'You win: your rival cheated at the toss of the coin.';
    case 'moved fleet':
      return 'You win: the fleet that your rival revealed is not the one that they had committed.';
    case 'illegal fleet':
      return `You win: your rival's fleet is illegal. ${audit.cause}`;
    case 'false answer': {
      const { number, given, truth } = audit;
      const shot = `shot ${number}, at ${cellName(rules, given.cell)}`;
      return `You win: your rival's answer to ${shot}, was false. They said ${answerWords(rules, given)}, and it was ${answerWords(rules, truth)}.`;
    }
  }
}

function duelResult(match: PublicMatch): string {
  const side = victorOf(match) ?? 0;
  const { player, shotCount } = match.seats[side];
  const loser = isHotSeat(match) ? nameOf(match, otherSide(side)) : side === 0 ? 'your rival' : 'you';
  const how = match.resigned === undefined ? ` in ${shotsPhrase(rulesOf(match), shotCount)}` : `: ${loser} resigned`;
  switch (player.kind) {
    case 'keyboard':
      return `${isHotSeat(match) ? `${nameOf(match, side)} wins` : 'You win'}${how}!`;
    case 'peer':
      return `${match.names?.[side] ?? 'Your rival'} wins${how}.`;
    case 'computer':
      return `${match.names?.[side] ?? 'The computer'} wins${how}.`;
  }
}

/** The last words of a finished game. */
export function resultLines(match: PublicMatch): string[] {
  const audit = auditOf(match);
  if (audit) return [auditResult(match, audit) ?? `${duelResult(match)} Every answer is verified.`];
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
  if (side === undefined) return { text: isDuel(match) ? 'NO RESULT' : 'GIVEN UP', isWin: false };
  if (isHotSeat(match)) return { text: `${nameOf(match, side).toUpperCase()} WINS`, isWin: true };
  return side === playerSide(match) ? { text: 'VICTORY', isWin: true } : { text: 'DEFEAT', isWin: false };
}
