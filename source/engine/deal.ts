// `deal` lays a fleet out at random, and always the same way for one seed.
// Under mini it gives one of the 17 places of the ship of 4.

import { range } from '../common/numbers';
import { noProgress, type Progress } from '../common/progress';
import { pick, type Random, randomFor } from '../common/random';
import { accept, type Result, refuse } from '../common/result';
import { areaOf } from './cell';
import { blockedByFleet, type Fleet, type Footprint, footprintOf, lengthsLeft, longestFirst } from './fleet';
import { packFleet } from './packing';
import { fitProblem, type Rules, sizeName } from './rules';
import { isRandom, type RandomLengths, type RulesSpec, rulesWith, smallestRules, specProblem } from './rules-spec';
import { placementsOf, type Ship } from './ship';

export type Deal = { readonly rules: Rules; readonly fleet: Fleet };

/** Russian, the densest preset, needs about 25,000 on average. */
const MOST_DRAWS = 1_000_000;
/** A few milliseconds' worth. */
const DRAWS_BETWEEN_REPORTS = 200_000;
const MOST_LENGTH_DRAWS = 200;
const MOVES_PER_SHIP = 200;

function footprintsFor(rules: Rules, lengths: readonly number[], fixed: Fleet): Footprint[][] {
  const taken = blockedByFleet(rules, fixed);
  const footprintsOf = (length: number): Footprint[] =>
    placementsOf(rules, length)
      .filter((ship) => !ship.some((cell) => taken.has(cell)))
      .map((ship) => footprintOf(rules, ship));
  const byLength = new Map([...new Set(lengths)].map((length) => [length, footprintsOf(length)]));
  return lengths.map((length) => byLength.get(length) ?? []);
}

/** Starts the whole fleet again on a clash. Retrying one ship would favour some layouts. */
function drawFleet(
  rules: Rules,
  choices: readonly Footprint[][],
  random: Random,
  progress: Progress,
): Fleet | undefined {
  const blockedInRound = new Int32Array(areaOf(rules));
  const fleet: Ship[] = [];
  let placed = 0;
  let round = 1;
  for (let draws = 0; draws < MOST_DRAWS && placed < choices.length; draws++) {
    if ((draws + 1) % DRAWS_BETWEEN_REPORTS === 0) progress(draws / MOST_DRAWS);
    const footprints = choices[placed];
    const { ship, blocked } = footprints[random.below(footprints.length)];
    let free = 0;
    while (free < ship.length && blockedInRound[ship[free]] !== round) free++;
    if (free < ship.length) {
      round++;
      placed = 0;
    } else {
      for (const cell of blocked) blockedInRound[cell] = round;
      fleet[placed++] = ship;
    }
  }
  return placed === choices.length ? fleet : undefined;
}

/** The search packs ships toward one corner. A random walk removes that bias. */
function randomWalk(
  rules: Rules,
  packed: Fleet,
  choices: readonly Footprint[][],
  random: Random,
  weigh?: (ship: Ship) => number,
): Fleet {
  const blockers = new Int8Array(areaOf(rules));
  const footprints = packed.map((ship) => footprintOf(rules, ship));
  const mark = (footprint: Footprint, change: number): void => {
    for (const cell of footprint.blocked) blockers[cell] += change;
  };
  for (const footprint of footprints) mark(footprint, 1);
  for (let move = 0; move < MOVES_PER_SHIP * footprints.length; move++) {
    const index = random.below(footprints.length);
    const other = pick(choices[index], random);
    if (weigh && random.fraction() * weigh(footprints[index].ship) > weigh(other.ship)) continue;
    mark(footprints[index], -1);
    if (other.ship.every((cell) => blockers[cell] === 0)) footprints[index] = other;
    mark(footprints[index], 1);
  }
  return footprints.map((footprint) => footprint.ship);
}

/** The same ships, moved about until a layout is as likely as the product of its ships' weights. */
export function randomlyMoved(rules: Rules, fleet: Fleet, random: Random, weigh: (ship: Ship) => number): Fleet {
  return randomWalk(rules, longestFirst(fleet), footprintsFor(rules, rules.lengths, []), random, weigh);
}

/** Deals the ships that `fixed` leaves over, round them. */
export function dealAround(rules: Rules, fixed: Fleet, random: Random, progress: Progress = noProgress): Result<Fleet> {
  const problem = fitProblem(rules);
  if (problem) return refuse(problem);
  const lengths = lengthsLeft(rules.lengths, fixed);
  const choices = footprintsFor(rules, lengths, fixed);
  const drawn = choices.every((footprints) => footprints.length > 0) && drawFleet(rules, choices, random, progress);
  if (drawn) return accept(drawn);
  progress(1);
  const packed = packFleet(rules, lengths, fixed, random);
  const sea = `a sea of ${sizeName(rules)}`;
  if (packed === 'impossible') return refuse(`The fleet cannot fit: no layout holds these ships in ${sea}.`);
  if (packed === 'gave up') {
    return refuse(`The search gave up on fitting these ships in ${sea}: try fewer ships or a larger sea.`);
  }
  return accept(randomWalk(rules, longestFirst(packed), choices, random));
}

function dealRules(rules: Rules, random: Random, progress: Progress): Result<Deal> {
  const fleet = dealAround(rules, [], random, progress);
  return fleet.ok ? accept({ rules, fleet: fleet.value }) : fleet;
}

function drawRules(spec: RulesSpec, { count, shortest, longest }: RandomLengths, random: Random): Rules | undefined {
  for (let draws = 0; draws < MOST_LENGTH_DRAWS; draws++) {
    const lengths = range(count).map(() => shortest + random.below(longest - shortest + 1));
    const rules = rulesWith(spec, lengths);
    if (!fitProblem(rules)) return rules;
  }
  return undefined;
}

/** The one game that this seed deals. Random lengths that cannot be laid out fall back to the shortest. */
export function deal(spec: RulesSpec, seed: string, progress: Progress = noProgress): Result<Deal> {
  const problem = specProblem(spec);
  if (problem) return refuse(problem);
  const random = randomFor(seed, 'fleet');
  const drawn = isRandom(spec.ships) ? drawRules(spec, spec.ships, randomFor(seed, 'lengths')) : undefined;
  const dealt = drawn && dealRules(drawn, random, progress);
  return dealt?.ok ? dealt : dealRules(smallestRules(spec), random, progress);
}
