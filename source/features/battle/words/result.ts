import { cellName, isOneRow } from '../../../engine/cell';
import type { Answer } from '../../../engine/observation';
import type { Rules } from '../../../engine/rules';
import { isDuel, otherSide, type Side } from '../../../engine/turns';
import {
  auditOf,
  isHotSeat,
  isWonHere,
  nameOf,
  type PublicMatch,
  playerSeat,
  rulesOf,
  victorOf,
} from '../../../records/match';
import type { Audit } from '../../../records/network/fairness';
import { knownPar } from '../../../solver/par';
import { shotsPhrase } from '../../../words/game';
import type { Banner } from '../../../words/note';
import { againstPar } from '../../../words/score';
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

/** The shots by which the player beat their friend's score. */
function leadOver({ beat, resigned, seats }: PublicMatch): number | undefined {
  return beat === undefined ? undefined : resigned === undefined ? beat - seats[0].shotCount : -Infinity;
}

function challengeResult(match: PublicMatch): string | undefined {
  const lead = leadOver(match);
  if (lead === undefined) return undefined;
  if (lead === 0) return 'it is a tie';
  return `${lead > 0 ? 'you win' : 'your friend wins'}${Number.isFinite(lead) ? ` by ${Math.abs(lead)}` : ''}`;
}

/** The last words of a finished game. */
export function resultLines(match: PublicMatch): string[] {
  const challenge = challengeResult(match);
  return [...outcomeLines(match), ...(challenge ? [`The score to beat was ${match.beat}: ${challenge}.`] : [])];
}

export function outcomeLines(match: PublicMatch): string[] {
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

/** A lead of this share of the target earns each further mark on the banner. */
const SHARE_PER_MARK = 0.08;
const MOST_MARKS = 3;

/** A game that sets no record gets its figure, and no celebration. */
function bannerFor(match: PublicMatch, text: string, lead: number, target: number): Banner {
  if (lead < 0 || match.verdict?.flaws.length) return { text, mood: 'plain' };
  const marks = '◆'.repeat(Math.min(MOST_MARKS, Math.floor(lead / target / SHARE_PER_MARK)));
  return { text: `${marks} ${text} ${marks}`.trim(), mood: marks.length > 1 ? 'triumph' : 'win' };
}

/** The result in a few words. `par` is undefined where there is none, or until it has been worked out. */
export function bannerOf(match: PublicMatch, par: number | undefined): Banner {
  const [side, lead] = [victorOf(match), leadOver(match)];
  if (lead !== undefined) return bannerFor(match, challengeResult(match)?.toUpperCase() ?? '', lead, match.beat ?? 1);
  if (side === undefined) return { text: isDuel(match) ? 'NO RESULT' : 'GIVEN UP', mood: 'loss' };
  if (isHotSeat(match)) return { text: `${nameOf(match, side).toUpperCase()} WINS`, mood: 'win' };
  if (!isWonHere(match)) return { text: 'DEFEAT', mood: 'loss' };
  if (isDuel(match) || par === undefined) return { text: 'VICTORY', mood: 'win' };
  const over = match.seats[0].shotCount - Math.round(par);
  return bannerFor(match, `${knownPar(rulesOf(match)) ? '' : 'about '}${againstPar(over)}`.toUpperCase(), -over, par);
}
