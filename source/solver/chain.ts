import { areaOf } from '../engine/cell';
import { clamp } from '../engine/numbers';
import { randomFor } from '../engine/random';
import { type Constraints, placementsByKind, type Tally } from './constraints';
import { NOWHERE, NUDGES, nudgesOf } from './nudges';

const ASHORE = -1;
const LOOKS = 250;
const COOLING_STEPS = 50;

/** What one run of the chain met: its whole layouts, and all of them, flawed or not. */
export type Sample = { readonly whole: Tally; readonly all: Tally };

/** Counts moves, and credits a ship's placement with them when the ship leaves it. */
class Ledger {
  layouts = 0;
  readonly uses: Float64Array;
  private readonly since: Float64Array;

  constructor(placements: number, ships: number) {
    this.uses = new Float64Array(placements);
    this.since = new Float64Array(ships);
  }

  credit(ship: number, placement: number): void {
    if (placement !== ASHORE) this.uses[placement] += this.layouts - this.since[ship];
    this.since[ship] = this.layouts;
  }
}

/**
 * A Markov chain over layouts that may be flawed: a hit uncovered, a ship left ashore. Flaws let it pass
 * between layouts that no single move joins. Each hit's pull is tuned to keep flaws rare, and since every
 * whole layout has the same weight, the whole ones are a fair sample.
 */
export class Chain {
  private readonly constraints: Constraints;
  private readonly random = randomFor('', 'estimate');
  /** For each cell, the sum of `claimantOf` over the ships that claim it. */
  private readonly claims: Int32Array;
  private readonly ofKind: number[][];
  private readonly nudges: Int32Array;
  private readonly hitsUnder: number[][];
  private readonly kindOfShip: number[];
  private readonly berths: Int32Array;
  private readonly pulls: Float64Array;
  private readonly weights: Float64Array;
  private readonly runningWeights: Float64Array[];
  private whole: Ledger;
  private all: Ledger;
  private shoreWeight = 1;
  private shipsAshore: number;
  private flaws: number;

  constructor(constraints: Constraints) {
    const { placements, hits, kinds } = constraints;
    const hitNumbers = new Map(hits.map((cell, index) => [cell, index]));
    this.constraints = constraints;
    this.claims = new Int32Array(areaOf(constraints.waters));
    this.ofKind = placementsByKind(constraints);
    this.nudges = nudgesOf(constraints);
    this.hitsUnder = placements.map(({ ship }) => ship.flatMap((cell) => hitNumbers.get(cell) ?? []));
    this.kindOfShip = kinds.flatMap(({ count }, kind) => new Array<number>(count).fill(kind));
    this.shipsAshore = this.kindOfShip.length;
    this.flaws = this.shipsAshore + hits.length;
    this.berths = new Int32Array(this.shipsAshore).fill(ASHORE);
    this.pulls = new Float64Array(hits.length).fill(10);
    this.weights = new Float64Array(placements.length);
    this.runningWeights = this.ofKind.map((numbers) => new Float64Array(numbers.length));
    this.whole = this.newLedger();
    this.all = this.newLedger();
    this.weigh();
  }

  /** Walks, then pulls harder on what was too often flawed and less on what never was. */
  tune(moves: number, pace: number): void {
    const { hits } = this.constraints;
    const uncovered = new Float64Array(hits.length);
    let ashore = 0;
    for (let look = 0; look < LOOKS; look++) {
      this.walk(moves / LOOKS);
      for (const [index, cell] of hits.entries()) if (this.claims[cell] === 0) uncovered[index]++;
      ashore += this.shipsAshore;
    }
    const correction = (seen: number, wanted: number): number => clamp(seen / LOOKS / wanted, 0.5, 4) ** pace;
    for (const index of hits.keys()) this.pulls[index] *= correction(uncovered[index], 1.2 / (hits.length + 2));
    this.shoreWeight /= correction(ashore, 0.3);
    this.weigh();
  }

  /**
   * A run that owes nothing to the earlier ones but their tuning. It starts from the empty sea, which
   * fills slowly so that a crowded fleet can sort itself out, and only then counts what it meets.
   */
  run(fillingMoves: number, countedMoves: number): Sample {
    for (const ship of this.berths.keys()) this.shift(ship, ASHORE);
    const tuned = this.shoreWeight;
    const loose = Math.max(tuned, this.weights.length);
    for (let step = 1; step <= COOLING_STEPS; step++) {
      this.shoreWeight = loose * (tuned / loose) ** Math.min(1, (1.25 * step) / COOLING_STEPS);
      this.walk(fillingMoves / COOLING_STEPS);
    }
    this.shoreWeight = tuned;
    const sample = { whole: this.newLedger(), all: this.newLedger() };
    [this.whole, this.all] = [sample.whole, sample.all];
    this.walk(countedMoves);
    for (const ship of this.berths.keys()) this.shift(ship, this.berths[ship]);
    [this.whole, this.all] = [this.newLedger(), this.newLedger()];
    return sample;
  }

  private newLedger(): Ledger {
    return new Ledger(this.weights.length, this.berths.length);
  }

  private walk(moves: number): void {
    for (let move = 0; move < moves; move++) {
      const ship = Math.floor(this.random.fraction() * this.berths.length);
      const to = this.draw(ship, move);
      if (to !== this.berths[ship] && !this.isBlocked(ship, to)) this.shift(ship, to);
      this.all.layouts++;
      if (this.flaws === 0) this.whole.layouts++;
    }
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

  /** Weighted draws mostly aim at hits, so even draws and nudges keep the other ships moving. */
  private draw(ship: number, move: number): number {
    const from = this.berths[ship];
    const kind = this.kindOfShip[ship];
    if (move % 2 === 0) return this.drawByWeight(kind);
    if (from === ASHORE) return from;
    const numbers = this.ofKind[kind];
    const to =
      move % 4 === 1
        ? numbers[Math.floor(this.random.fraction() * numbers.length)]
        : this.nudges[from * NUDGES + Math.floor(this.random.fraction() * NUDGES)];
    if (to === NOWHERE) return from;
    const gain = this.weights[to] / this.weights[from];
    return gain >= 1 || this.random.fraction() < gain ? to : from;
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

  /** By any ship but the one that moves. */
  private isBlocked(ship: number, to: number): boolean {
    if (to === ASHORE) return false;
    const cells = this.constraints.placements[to].ship;
    for (let index = 0; index < cells.length; index++) {
      const claims = this.claims[cells[index]];
      if (claims !== 0 && claims !== claimantOf(ship)) return true;
    }
    return false;
  }

  private shift(ship: number, to: number): void {
    const from = this.berths[ship];
    this.whole.credit(ship, from);
    this.all.credit(ship, from);
    this.mark(ship, from, -1);
    this.mark(ship, to, 1);
    this.berths[ship] = to;
  }

  private mark(ship: number, number: number, change: number): void {
    if (number === ASHORE) return;
    const { claim } = this.constraints.placements[number];
    for (let index = 0; index < claim.length; index++) this.claims[claim[index]] += change * claimantOf(ship);
    this.shipsAshore -= change;
    this.flaws -= change * (1 + this.hitsUnder[number].length);
  }
}

/** So large that no sum of two is the number of one. */
function claimantOf(ship: number): number {
  return 1024 + ship;
}
