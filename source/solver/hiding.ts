import { range, sum } from '../common/numbers';
import { type Progress, stage } from '../common/progress';
import { randomFor } from '../common/random';
import type { Sea } from '../engine/cell';
import { dealAround } from '../engine/deal';
import type { Fleet } from '../engine/fleet';
import { type Rules, rulesKey } from '../engine/rules';
import { shipImage, symmetriesOf } from '../engine/symmetry';
import { parOf } from './par';

/** The mean shots that the coach needs against a fleet, and against one placed at random. */
export type Hiding = { readonly mean: number; readonly usual: number };

/** From `npm run bench:strength`. Under other rules the coach plays a few random fleets. */
const USUAL_SHOTS: Readonly<Record<string, number | undefined>> = { classic: 44.0, pacific: 48.7 };
const RANDOM_FLEETS = 8;

/** The coach is deterministic, so playing the fleet's mirror images too averages over its equally good openings. */
function imagesOf(sea: Sea, fleet: Fleet): Fleet[] {
  return symmetriesOf(sea).map((symmetry) => fleet.map((ship) => shipImage(sea, symmetry, ship)));
}

function meanPar(rules: Rules, fleets: readonly Fleet[], progress: Progress): number | null {
  const pars: number[] = [];
  for (const [index, fleet] of fleets.entries()) {
    const par = parOf(rules, fleet, stage(progress, index / fleets.length, (index + 1) / fleets.length));
    if (par === null) return null;
    pars.push(par);
  }
  return pars.length > 0 ? sum(pars) / pars.length : null;
}

function randomFleets(rules: Rules): Fleet[] {
  const random = randomFor('', 'hiding');
  return range(RANDOM_FLEETS)
    .map(() => dealAround(rules, [], random))
    .flatMap((dealt) => (dealt.ok ? [dealt.value] : []));
}

/** Null where the odds are estimates. */
export function hidingOf(rules: Rules, fleet: Fleet, progress: Progress): Hiding | null {
  const known = USUAL_SHOTS[rulesKey(rules)];
  const half = known ? 1 : 0.5;
  const mean = meanPar(rules, imagesOf(rules, fleet), stage(progress, 0, half));
  const usual = mean && (known ?? meanPar(rules, randomFleets(rules), stage(progress, half, 1)));
  return mean && usual ? { mean, usual } : null;
}
