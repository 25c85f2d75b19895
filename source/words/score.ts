import { pluralize, withCommas } from '../common/text';
import type { Breakdown } from '../controls/judging';
import { rounded } from '../controls/judging';
import { allSunk } from '../engine/observation';
import type { Rules } from '../engine/rules';
import { isDuel } from '../engine/turns';
import type { PublicMatch } from '../records/match';
import { overPar } from '../records/target';
import { knownPar } from '../solver/par';
import { shotsPhrase } from './game';

/** Only the four rule sets have an exact par. */
export function parWords(rules: Rules, par: number): string {
  return `${knownPar(rules) ? '' : 'about '}${Math.round(par)}`;
}

function luckPhrase(luck: number): string {
  return luck === 0 ? 'no luck either way' : `${Math.abs(luck)} ${luck > 0 ? 'saved by luck' : 'of bad luck'}`;
}

/** As in "58 shots are par 49, 6 lost and 3 of bad luck." */
export function breakdownSentence(rules: Rules, breakdown: Breakdown): string {
  const { shots, lost, par, luck } = rounded(breakdown);
  const taken = shotsPhrase(rules, shots);
  if (par === undefined || luck === undefined) return `${taken}, of which ${lost} lost.`;
  return `${taken} ${shots === 1 ? 'is' : 'are'} par ${parWords(rules, par)}, ${lost} lost and ${luckPhrase(luck)}.`;
}

/** With a decimal where a whole number would say too little. */
export function costWords(cost: number): string {
  if (cost >= 2) return `${withCommas(Math.round(cost))} shots`;
  const shots = Number(cost.toFixed(1));
  return shots < 1 ? `${shots} of a shot` : pluralize(shots, 'shot');
}

/** For a table: the shots that luck saved or cost. */
export function luckWords(luck: number): string {
  return luck === 0 ? 'even' : `${Math.abs(luck)} ${luck > 0 ? 'good' : 'bad'}`;
}

/** As in "7 under par". */
export function againstPar(over: number): string {
  return over === 0 ? 'level with par' : `${Math.abs(over)} ${over < 0 ? 'under' : 'over'} par`;
}

/** For the lines to share: the result of a solo game that was played to its end. */
export function parResult(match: PublicMatch): string | undefined {
  const [{ sees, shotCount }] = match.seats;
  const over = allSunk(sees) && !isDuel(match) ? overPar(sees.rules, shotCount) : undefined;
  return over === undefined ? undefined : againstPar(over);
}
