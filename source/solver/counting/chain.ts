// `Chain` walks at random among the layouts that fit, by moving ships, for `estimate` to sample.
// Under mini with no shot, it visits each of the 17 places about equally often.

import { clamp } from '../../common/numbers';
import { randomFor } from '../../common/random';
import { areaOf } from '../../engine/cell';
import { type Constraints, placementsByKind, type Tally } from './constraints';
import { NOWHERE, NUDGES, nudgesOf } from './nudges';

const UNPLACED = -1;
const SAMPLES_PER_TUNING = 250;
const COOLING_STEPS = 50;

/** The counts of one run: over valid layouts, and over all layouts, valid or not. */
export type Sample = { readonly valid: Tally; readonly all: Tally };

/** Counts moves, and credits a ship's placement with them when the ship leaves it. */
class UseCounter {
  layouts = 0;
  readonly uses: Float64Array;
  private readonly since: Float64Array;

  constructor(placements: number, ships: number) {
    this.uses = new Float64Array(placements);
    this.since = new Float64Array(ships);
  }

  credit(ship: number, placement: number): void {
    if (placement !== UNPLACED) this.uses[placement] += this.layouts - this.since[ship];
    this.since[ship] = this.layouts;
  }
}

/**
 * A Metropolis sampler that may visit invalid layouts: a hit uncovered, or a ship unplaced. Those let it move
 * between layouts that no single move joins. Each hit's weight is tuned to keep them rare, and since every
 * valid layout has the same weight, the valid ones are a fair sample.
 */
export class Chain {
  private readonly constraints: Constraints;
  private readonly random = randomFor('', 'estimate');
  /** For each cell, the sum of `blockerId` over the ships that claim it. */
  private readonly blockers: Int32Array;
  private readonly ofKind: number[][];
  private readonly nudges: Int32Array;
  private readonly hitsUnder: number[][];
  private readonly kindOfShip: number[];
  private readonly footprints: Int32Array;
  private readonly hitWeights: Float64Array;
  private readonly weights: Float64Array;
  private readonly runningWeights: Float64Array[];
  private valid: UseCounter;
  private all: UseCounter;
  private unplacedWeight = 1;
  private shipsUnplaced: number;
  private flaws: number;

  constructor(constraints: Constraints) {
    const { placements, hits, kinds } = constraints;
    const hitNumbers = new Map(hits.map((cell, index) => [cell, index]));
    this.constraints = constraints;
    this.blockers = new Int32Array(areaOf(constraints.sea));
    this.ofKind = placementsByKind(constraints);
    this.nudges = nudgesOf(constraints);
    this.hitsUnder = placements.map(({ ship }) => ship.flatMap((cell) => hitNumbers.get(cell) ?? []));
    this.kindOfShip = kinds.flatMap(({ count }, kind) => new Array<number>(count).fill(kind));
    this.shipsUnplaced = this.kindOfShip.length;
    this.flaws = this.shipsUnplaced + hits.length;
    this.footprints = new Int32Array(this.shipsUnplaced).fill(UNPLACED);
    this.hitWeights = new Float64Array(hits.length).fill(10);
    this.weights = new Float64Array(placements.length);
    this.runningWeights = this.ofKind.map((numbers) => new Float64Array(numbers.length));
    this.valid = this.newCounter();
    this.all = this.newCounter();
    this.weigh();
  }

  /** Runs the chain, then raises the weight of hits that were often uncovered and lowers that of the others. */
  tune(moves: number, pace: number): void {
    const { hits } = this.constraints;
    const uncovered = new Float64Array(hits.length);
    let unplaced = 0;
    for (let look = 0; look < SAMPLES_PER_TUNING; look++) {
      this.walk(moves / SAMPLES_PER_TUNING);
      for (const [index, cell] of hits.entries()) if (this.blockers[cell] === 0) uncovered[index]++;
      unplaced += this.shipsUnplaced;
    }
    const correction = (seen: number, wanted: number): number =>
      clamp(seen / SAMPLES_PER_TUNING / wanted, 0.5, 4) ** pace;
    for (const index of hits.keys()) this.hitWeights[index] *= correction(uncovered[index], 1.2 / (hits.length + 2));
    this.unplacedWeight /= correction(unplaced, 0.3);
    this.weigh();
  }

  /**
   * An independent run, with the tuned weights. It starts from the empty sea, which
   * fills slowly (simulated annealing) so that a crowded fleet finds room, and only then counts.
   */
  run(fillingMoves: number, countedMoves: number): Sample {
    for (const ship of this.footprints.keys()) this.shift(ship, UNPLACED);
    const tuned = this.unplacedWeight;
    const loose = Math.max(tuned, this.weights.length);
    for (let step = 1; step <= COOLING_STEPS; step++) {
      this.unplacedWeight = loose * (tuned / loose) ** Math.min(1, (1.25 * step) / COOLING_STEPS);
      this.walk(fillingMoves / COOLING_STEPS);
    }
    this.unplacedWeight = tuned;
    const sample = { valid: this.newCounter(), all: this.newCounter() };
    [this.valid, this.all] = [sample.valid, sample.all];
    this.walk(countedMoves);
    for (const ship of this.footprints.keys()) this.shift(ship, this.footprints[ship]);
    [this.valid, this.all] = [this.newCounter(), this.newCounter()];
    return sample;
  }

  private newCounter(): UseCounter {
    return new UseCounter(this.weights.length, this.footprints.length);
  }

  private walk(moves: number): void {
    for (let move = 0; move < moves; move++) {
      const ship = Math.floor(this.random.fraction() * this.footprints.length);
      const to = this.draw(ship, move);
      if (to !== this.footprints[ship] && !this.isBlocked(ship, to)) this.shift(ship, to);
      this.all.layouts++;
      if (this.flaws === 0) this.valid.layouts++;
    }
  }

  private weigh(): void {
    for (const [kind, numbers] of this.ofKind.entries()) {
      let total = 0;
      for (const [index, number] of numbers.entries()) {
        this.weights[number] = this.hitsUnder[number].reduce((weight, hit) => weight * this.hitWeights[hit], 1);
        total += this.weights[number];
        this.runningWeights[kind][index] = total;
      }
    }
  }

  /** Weighted draws mostly aim at hits, so even draws and nudges keep the other ships moving. */
  private draw(ship: number, move: number): number {
    const from = this.footprints[ship];
    const kind = this.kindOfShip[ship];
    if (move % 2 === 0) return this.drawByWeight(kind);
    if (from === UNPLACED) return from;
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
    const mark = this.random.fraction() * (running[high] + this.unplacedWeight);
    if (mark >= running[high]) return UNPLACED;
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
    if (to === UNPLACED) return false;
    const cells = this.constraints.placements[to].ship;
    for (let index = 0; index < cells.length; index++) {
      const blockers = this.blockers[cells[index]];
      if (blockers !== 0 && blockers !== blockerId(ship)) return true;
    }
    return false;
  }

  private shift(ship: number, to: number): void {
    const from = this.footprints[ship];
    this.valid.credit(ship, from);
    this.all.credit(ship, from);
    this.mark(ship, from, -1);
    this.mark(ship, to, 1);
    this.footprints[ship] = to;
  }

  private mark(ship: number, number: number, change: number): void {
    if (number === UNPLACED) return;
    const { blocked } = this.constraints.placements[number];
    for (let index = 0; index < blocked.length; index++) this.blockers[blocked[index]] += change * blockerId(ship);
    this.shipsUnplaced -= change;
    this.flaws -= change * (1 + this.hitsUnder[number].length);
  }
}

/** Large enough that a sum of two ids is never an id. */
function blockerId(ship: number): number {
  return 1024 + ship;
}
