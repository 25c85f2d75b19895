import { hitCount } from '../engine/observation';
import type { Rules } from '../engine/rules';
import { placeCount } from '../engine/rules';
import { isDuel } from '../engine/turns';
import { knownPar } from '../solver/par';
import type { PublicMatch } from './match';
import { rulesOf } from './match';

// What a solo game is played against: a friend's score, or else par.

export type Target = { readonly kind: 'par' | 'beat'; readonly shots: number };

/** A duel has no target, and nor have rules whose par is not known ahead. */
export function targetOf(match: PublicMatch): Target | undefined {
  if (isDuel(match)) return undefined;
  if (match.beat !== undefined) return { kind: 'beat', shots: match.beat };
  const par = knownPar(rulesOf(match));
  return par === undefined ? undefined : { kind: 'par', shots: Math.round(par) };
}

/** How many more misses still allow par, or a win over the friend. Below 0 it is out of reach. */
export function missesToSpare({ seats: [{ sees, shotCount }] }: PublicMatch, { kind, shots }: Target): number {
  return shots - Number(kind === 'beat') - shotCount - (placeCount(sees.rules) - hitCount(sees));
}

/** A finished solo game's shots less par, under the four rule sets. */
export function overPar(rules: Rules, shots: number): number | undefined {
  const par = knownPar(rules);
  return par === undefined ? undefined : shots - Math.round(par);
}
