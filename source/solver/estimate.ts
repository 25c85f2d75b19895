import { areaOf } from '../engine/cell';
import { clamp } from '../engine/numbers';
import type { Progress } from '../engine/progress';
import { randomFor } from '../engine/random';
import { type Constraints, placementsByKind, type Tally } from './constraints';

const TUNING_ROUNDS = 40;
const ROUNDS = 200;
const MOVES_PER_ROUND = 20_000;
/** Fewer whole layouts than this say too little. */
const FEWEST_SAMPLES = 2000;
const ASHORE = -1;

/**
 * A Markov chain over layouts that may be flawed: a hit uncovered, a ship left ashore. Flaws let it pass
 * between layouts that no single move joins. Each hit's pull is tuned to keep flaws rare, and since every
 * whole layout has the same weight, the whole ones are a fair sample.
 */
class Chain {
  /** For each placement, the moves after which it lay in a whole layout, and in any. */
  readonly wholeUses: Float64Array;
  readonly allUses: Float64Array;
  wholeMoves = 0;
  allMoves = 0;
  private readonly constraints: Constraints;
  private readonly random = randomFor('', 'estimate');
  private readonly claims: Int8Array;
  private readonly ofKind: number[][];
  private readonly hitsUnder: number[][];
  private readonly kindOfShip: number[];
  private readonly berths: Int32Array;
  private readonly wholeSince: Float64Array;
  private readonly allSince: Float64Array;
  private readonly pulls: Float64Array;
  private readonly weights: Float64Array;
  private readonly runningWeights: Float64Array[];
  private shoreWeight = 1;
  private shipsAshore: number;
  private flaws: number;

  constructor(constraints: Constraints) {
    const { placements, hits, kinds } = constraints;
    const hitNumbers = new Map(hits.map((cell, index) => [cell, index]));
    this.constraints = constraints;
    this.claims = new Int8Array(areaOf(constraints.waters));
    this.ofKind = placementsByKind(constraints);
    this.hitsUnder = placements.map(({ ship }) => ship.flatMap((cell) => hitNumbers.get(cell) ?? []));
    this.kindOfShip = kinds.flatMap(({ count }, kind) => new Array<number>(count).fill(kind));
    this.shipsAshore = this.kindOfShip.length;
    this.flaws = this.shipsAshore + hits.length;
    this.berths = new Int32Array(this.shipsAshore).fill(ASHORE);
    this.wholeSince = new Float64Array(this.shipsAshore);
    this.allSince = new Float64Array(this.shipsAshore);
    this.pulls = new Float64Array(hits.length).fill(10);
    this.weights = new Float64Array(placements.length);
    this.runningWeights = this.ofKind.map((numbers) => new Float64Array(numbers.length));
    this.wholeUses = new Float64Array(placements.length);
    this.allUses = new Float64Array(placements.length);
    this.weigh();
  }

  /** Runs one round, then pulls harder on what was too often flawed and less on what never was. */
  tune(pace: number): void {
    const { hits } = this.constraints;
    const looks = 250;
    const uncovered = new Float64Array(hits.length);
    let ashore = 0;
    for (let look = 0; look < looks; look++) {
      this.walk(MOVES_PER_ROUND / looks);
      for (const [index, cell] of hits.entries()) if (this.claims[cell] === 0) uncovered[index]++;
      ashore += this.shipsAshore;
    }
    const correction = (seen: number, wanted: number): number => clamp(seen / looks / wanted, 0.5, 4) ** pace;
    for (const index of hits.keys()) this.pulls[index] *= correction(uncovered[index], 1.2 / (hits.length + 2));
    this.shoreWeight /= correction(ashore, 0.3);
    this.weigh();
  }

  walk(moves: number): void {
    for (let move = 0; move < moves; move++) {
      this.moveShip(Math.floor(this.random.fraction() * this.berths.length), move % 2 === 0);
      this.allMoves++;
      if (this.flaws === 0) this.wholeMoves++;
    }
  }

  /** Credits each ship's placement with the moves it has lain there. */
  settle(): void {
    for (const ship of this.berths.keys()) this.credit(ship);
  }

  private weigh(): void {
    for (const [kind, numbers] of this.ofKind.entries()) {
      let total = 0;
      for (const [index, number] of numbers.entries()) {
        this.weights[number] = this.hitsUnder[number].reduce((weight, hit) => weight * this.pulls[hit], 1);
        total += this.weights[number];
        this.runningWeights[kind][index] = total;
      }
    }
  }

  private drawByWeight(kind: number): number {
    const running = this.runningWeights[kind];
    let high = running.length - 1;
    const mark = this.random.fraction() * (running[high] + this.shoreWeight);
    if (mark >= running[high]) return ASHORE;
    let low = 0;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (running[middle] > mark) high = middle;
      else low = middle + 1;
    }
    return this.ofKind[kind][low];
  }

  /** Weighted draws mostly aim at hits, so even draws keep the other ships moving. */
  private drawEvenly(kind: number, from: number): number {
    if (from === ASHORE) return from;
    const numbers = this.ofKind[kind];
    const to = numbers[Math.floor(this.random.fraction() * numbers.length)];
    const gain = this.weights[to] / this.weights[from];
    return gain >= 1 || this.random.fraction() < gain ? to : from;
  }

  private moveShip(ship: number, byWeight: boolean): void {
    const from = this.berths[ship];
    const kind = this.kindOfShip[ship];
    const to = byWeight ? this.drawByWeight(kind) : this.drawEvenly(kind, from);
    if (to === from || this.isBlocked(to, from)) return;
    this.credit(ship);
    this.mark(from, -1);
    this.mark(to, 1);
    this.berths[ship] = to;
  }

  /** By any ship but the one that moves. */
  private isBlocked(to: number, from: number): boolean {
    if (to === ASHORE) return false;
    const { placements } = this.constraints;
    const { ship } = placements[to];
    for (let index = 0; index < ship.length; index++) {
      const claims = this.claims[ship[index]];
      if (claims > 1 || (claims === 1 && (from === ASHORE || !placements[from].claim.includes(ship[index]))))
        return true;
    }
    return false;
  }

  private mark(number: number, change: number): void {
    if (number === ASHORE) return;
    const { claim } = this.constraints.placements[number];
    for (let index = 0; index < claim.length; index++) this.claims[claim[index]] += change;
    this.shipsAshore -= change;
    this.flaws -= change * (1 + this.hitsUnder[number].length);
  }

  private credit(ship: number): void {
    const number = this.berths[ship];
    if (number !== ASHORE) {
      this.wholeUses[number] += this.wholeMoves - this.wholeSince[ship];
      this.allUses[number] += this.allMoves - this.allSince[ship];
    }
    this.wholeSince[ship] = this.wholeMoves;
    this.allSince[ship] = this.allMoves;
  }
}

/** Samples layouts in a fixed number of steps. Where whole ones are too rare, the flawed ones stand in. */
export function estimate(constraints: Constraints, progress: Progress): Tally {
  const chain = new Chain(constraints);
  for (let round = 0; round < ROUNDS; round++) {
    progress(round / ROUNDS);
    if (round < TUNING_ROUNDS) chain.tune(1 - round / TUNING_ROUNDS);
    else chain.walk(MOVES_PER_ROUND);
  }
  chain.settle();
  return chain.wholeMoves >= FEWEST_SAMPLES
    ? { layouts: chain.wholeMoves, uses: chain.wholeUses }
    : { layouts: chain.allMoves, uses: chain.allUses };
}
