import { areaOf } from './cell';
import { type Berth, berthOf, claimedBy, type Fleet, lengthsLeft, longestFirst } from './fleet';
import { range } from './numbers';
import { packFleet } from './packing';
import { noProgress, type Progress } from './progress';
import { pick, type Random, randomFor } from './random';
import { accept, type Result, refuse } from './result';
import { fitProblem, type Rules, sizeName } from './rules';
import { isRandom, type RandomLengths, type RulesSpec, rulesWith, smallestRules, specProblem } from './rules-spec';
import { placementsOf, type Ship } from './ship';

export type Deal = { readonly rules: Rules; readonly fleet: Fleet };

/** Russian, the densest preset, needs about 25,000 on average. */
const MOST_DRAWS = 1_000_000;
/** A few milliseconds' worth. */
const DRAWS_BETWEEN_REPORTS = 200_000;
const MOST_LENGTH_DRAWS = 200;
const STIRS_PER_SHIP = 200;

function berthsFor(rules: Rules, lengths: readonly number[], fixed: Fleet): Berth[][] {
  const taken = claimedBy(rules, fixed);
  const berthsOf = (length: number): Berth[] =>
    placementsOf(rules, length)
      .filter((ship) => !ship.some((cell) => taken.has(cell)))
      .map((ship) => berthOf(rules, ship));
  const byLength = new Map([...new Set(lengths)].map((length) => [length, berthsOf(length)]));
  return lengths.map((length) => byLength.get(length) ?? []);
}

/** Starts the whole fleet again on a clash. Retrying one ship would favour some layouts. */
function drawFleet(rules: Rules, choices: readonly Berth[][], random: Random, progress: Progress): Fleet | undefined {
  const claimedInRound = new Int32Array(areaOf(rules));
  const fleet: Ship[] = [];
  let round = 1;
  for (let draws = 0; draws < MOST_DRAWS && fleet.length < choices.length; draws++) {
    if ((draws + 1) % DRAWS_BETWEEN_REPORTS === 0) progress(draws / MOST_DRAWS);
    const { ship, claim } = pick(choices[fleet.length], random);
    if (ship.some((cell) => claimedInRound[cell] === round)) {
      round++;
      fleet.length = 0;
    } else {
      for (const cell of claim) claimedInRound[cell] = round;
      fleet.push(ship);
    }
  }
  return fleet.length === choices.length ? fleet : undefined;
}

/** The search packs ships toward one corner. Moving them at random wears that pattern off. */
function stir(
  rules: Rules,
  packed: Fleet,
  choices: readonly Berth[][],
  random: Random,
  weigh?: (ship: Ship) => number,
): Fleet {
  const claims = new Int8Array(areaOf(rules));
  const berths = packed.map((ship) => berthOf(rules, ship));
  const mark = (berth: Berth, change: number): void => {
    for (const cell of berth.claim) claims[cell] += change;
  };
  for (const berth of berths) mark(berth, 1);
  for (let move = 0; move < STIRS_PER_SHIP * berths.length; move++) {
    const index = random.below(berths.length);
    const other = pick(choices[index], random);
    if (weigh && random.fraction() * weigh(berths[index].ship) > weigh(other.ship)) continue;
    mark(berths[index], -1);
    if (other.ship.every((cell) => claims[cell] === 0)) berths[index] = other;
    mark(berths[index], 1);
  }
  return berths.map((berth) => berth.ship);
}

/** The same ships, moved about until a layout is as likely as the product of its ships' weights. */
export function stirred(rules: Rules, fleet: Fleet, random: Random, weigh: (ship: Ship) => number): Fleet {
  return stir(rules, longestFirst(fleet), berthsFor(rules, rules.lengths, []), random, weigh);
}

/** Deals the ships that `fixed` leaves over, round them. */
export function dealAround(rules: Rules, fixed: Fleet, random: Random, progress: Progress = noProgress): Result<Fleet> {
  const problem = fitProblem(rules);
  if (problem) return refuse(problem);
  const lengths = lengthsLeft(rules.lengths, fixed);
  const choices = berthsFor(rules, lengths, fixed);
  const drawn = choices.every((berths) => berths.length > 0) && drawFleet(rules, choices, random, progress);
  if (drawn) return accept(drawn);
  progress(1);
  const packed = packFleet(rules, lengths, fixed, random);
  const sea = `a sea of ${sizeName(rules)}`;
  if (packed === 'impossible') return refuse(`The fleet cannot fit: no layout holds these ships in ${sea}.`);
  if (packed === 'gave up') {
    return refuse(`The search gave up on fitting these ships in ${sea}: try fewer ships or a larger sea.`);
  }
  return accept(stir(rules, longestFirst(packed), choices, random));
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
