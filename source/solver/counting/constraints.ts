// `constraintsOf` turns answers into the placements that are still allowed.
// Under mini, a miss at 2 and a hit at 3 leave only 3-6, so that ship is certain.

import { sum } from '../../common/numbers';
import { accept, type Result, refuse } from '../../common/result';
import { areaOf, type Cell, cellName } from '../../engine/cell';
import { type Footprint, footprintOf, lengthsLeft } from '../../engine/fleet';
import type { Observation } from '../../engine/observation';
import { hitsOnShipsAfloat, openHits } from '../../engine/observation';
import type { Rules, SeaRules } from '../../engine/rules';
import { placementsOf, type Ship, sameShip } from '../../engine/ship';

/** The ships of one length that are still to be placed. */
export type Kind = { readonly length: number; readonly count: number };

export type Placement = Footprint & { readonly kind: number };

/** What the answers leave open: lay each kind's ships on these placements so that every hit is covered. */
export type Constraints = {
  readonly sea: SeaRules;
  readonly kinds: readonly Kind[];
  readonly placements: readonly Placement[];
  readonly hits: readonly Cell[];
  /** Ships that lie the same in every layout. They are no part of the kinds or the hits. */
  readonly certain: readonly Ship[];
  /** With these, a layout counts as the product of its placements' weights. */
  readonly weights?: Float64Array;
};

const footprintsByRules = new WeakMap<Rules, readonly Footprint[]>();

function footprintsOf(rules: Rules): readonly Footprint[] {
  const footprints =
    footprintsByRules.get(rules) ??
    [...new Set(rules.lengths)]
      .flatMap((length) => placementsOf(rules, length))
      .map((ship) => footprintOf(rules, ship));
  footprintsByRules.set(rules, footprints);
  return footprints;
}

/** Whether a ship here agrees with the answers: it has each length that was announced, and sank at its last hit. */
function agrees({ ship, blocked }: Footprint, { rules, answers }: Observation, shotNumber: Int16Array): boolean {
  let hits = 0;
  let sinkings = 0;
  let last = -1;
  for (const cell of ship) {
    if (shotNumber[cell] < 0) continue;
    const { outcome, length = ship.length } = answers[shotNumber[cell]];
    if (outcome === 'miss' || length !== ship.length) return false;
    if (outcome === 'sunk') sinkings++;
    hits++;
    last = Math.max(last, shotNumber[cell]);
  }
  const isHit = (cell: Cell): boolean => shotNumber[cell] >= 0 && answers[shotNumber[cell]].outcome !== 'miss';
  if (blocked !== ship && blocked.filter(isHit).length > hits) return false;
  if (hits < ship.length || rules.announce === 'none') return sinkings === 0;
  const { outcome, sunkShip } = answers[last];
  return sinkings === 1 && outcome === 'sunk' && (!sunkShip || sameShip(sunkShip, ship));
}

function coverCounts(sea: SeaRules, footprints: readonly Footprint[]): Int16Array {
  const counts = new Int16Array(areaOf(sea));
  for (const { ship } of footprints) for (const cell of ship) counts[cell]++;
  return counts;
}

/** Turns answers into allowed placements, and settles each ship that a hit leaves only one place for. */
export function constraintsOf(observation: Observation): Result<Constraints> {
  const { rules, answers } = observation;
  const shotNumber = new Int16Array(areaOf(rules)).fill(-1);
  for (const [index, answer] of answers.entries()) shotNumber[answer.cell] = index;
  let footprints = footprintsOf(rules).filter((footprint) => agrees(footprint, observation, shotNumber));
  let hits = answers.filter((answer) => answer.outcome !== 'miss').map((answer) => answer.cell);
  let { lengths } = rules;
  const certain: Ship[] = [];
  for (;;) {
    const covers = coverCounts(rules, footprints);
    const hit = hits.findLast((cell) => covers[cell] === 0) ?? hits.find((cell) => covers[cell] === 1);
    if (hit === undefined) break;
    const only = footprints.find(({ ship }) => ship.includes(hit));
    if (!only) return refuse(`no ship that is left could cover the hit at ${cellName(rules, hit)}`);
    certain.push(only.ship);
    lengths = lengthsLeft(lengths, [only.ship]);
    hits = hits.filter((cell) => !only.ship.includes(cell));
    footprints = footprints.filter(
      ({ ship }) => lengths.includes(ship.length) && !ship.some((cell) => only.blocked.includes(cell)),
    );
  }
  const unplaceable = lengths.find((length) => !footprints.some(({ ship }) => ship.length === length));
  if (unplaceable) return refuse(`there would be no room left for a ship of ${unplaceable}`);
  const distinct = [...new Set(lengths)];
  return accept({
    sea: rules,
    kinds: distinct.map((length) => ({ length, count: lengths.filter((other) => other === length).length })),
    placements: footprints.map(({ ship, blocked }) => ({ ship, blocked, kind: distinct.indexOf(ship.length) })),
    hits,
    certain,
  });
}

/** The open hits, less those that a sinking accounts for wherever its ship lay. It counts no layouts. */
export function possiblyOpenHits(observation: Observation): Cell[] {
  const constraints = constraintsOf(observation);
  if (!constraints.ok) return openHits(observation);
  const ships = [...constraints.value.certain, ...constraints.value.placements.map(({ ship }) => ship)];
  const sinkings = observation.answers
    .filter(({ outcome }) => outcome === 'sunk')
    .map(({ cell }) => ships.filter((ship) => ship.includes(cell)));
  return hitsOnShipsAfloat(observation, ships).filter(
    (hit) => !sinkings.some((places) => places.every((ship) => ship.includes(hit))),
  );
}

/** For each kind, the numbers of its placements. */
export function placementsByKind({ kinds, placements }: Constraints): number[][] {
  return kinds.map((_, kind) => [...placements.keys()].filter((number) => placements[number].kind === kind));
}

/** The number of layouts, and for each placement the number that use it. */
export type Tally = { readonly layouts: number; readonly uses: Float64Array };

export function poolTallies(tallies: readonly Tally[]): Tally {
  return {
    layouts: sum(tallies.map(({ layouts }) => layouts)),
    uses: tallies[0].uses.map((_, number) => sum(tallies.map(({ uses }) => uses[number]))),
  };
}
