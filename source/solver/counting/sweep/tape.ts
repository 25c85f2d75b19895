import { sum } from '../../../common/numbers';
import type { Progress } from '../../../common/progress';
import type { Constraints, Tally } from '../constraints';
import { pairCount, type SubFleets, subFleetCount, subFleetsOf } from '../sub-fleets';
import { Budget, LIMITS, MOVE_SIZE, OverBudget, sweepMemory } from './budget';
import { type Join, joinsFor } from './joins';
import { VectorPool } from './vector-pool';

/** Names a vector that holds, for each sub-fleet, the ways to reach some state with exactly those ships laid. */
export type Slot = number;

/** A move is stored as from, to, what. `what` is a placement (0 or more), COPY, or `COPY - 1 - slot` for a join with that slot. */
const COPY = -1;
const CLEARED_AT_ONCE = 4096;

/** For each slot, the first move that can write to it. */
const births = new Int32Array(LIMITS.moves);
/** For each slot, the fewest ships that any of its ways has laid. */
const fewestShips = new Uint8Array(LIMITS.moves);

/**
 * The forward-backward algorithm. The forward pass counts layouts and records each move. The backward pass gives the ways to
 * finish from each state, and forward times backward is the number of layouts that use a placement.
 * A slot must be complete before it is read. In the loops, `| 0` spares V8 an overflow check.
 */
export class Tape {
  private readonly numbers: Float64Array;
  private readonly moves: Int32Array;
  private readonly fleets: SubFleets;
  private readonly joins: readonly Join[];
  private readonly size: number;
  private readonly ships: number;
  private readonly kindOf: Int32Array;
  private readonly weights: Float64Array;
  readonly budget: Budget;
  private slotCount = 0;
  private moveCount = 0;
  private cleared = 0;

  constructor({ kinds, placements, weights }: Constraints, effort: number) {
    if (subFleetCount(kinds) > LIMITS.subFleets || pairCount(kinds) > LIMITS.pairs) throw new OverBudget();
    this.numbers = sweepMemory().numbers;
    this.moves = sweepMemory().moves;
    this.fleets = subFleetsOf(kinds);
    this.joins = joinsFor(kinds, this.fleets.pairs());
    this.size = this.fleets.size;
    this.ships = sum(kinds.map((kind) => kind.count));
    this.kindOf = Int32Array.from(placements.map((placement) => placement.kind));
    this.weights = weights ?? new Float64Array(placements.length).fill(1);
    this.budget = new Budget(effort);
  }

  newSlot(): Slot {
    const slot = this.slotCount++;
    const end = this.slotCount * this.size;
    if (end > LIMITS.numbers || slot === LIMITS.moves) throw new OverBudget();
    if (end > this.cleared) {
      this.numbers.fill(0, this.cleared, end + CLEARED_AT_ONCE);
      this.cleared = end + CLEARED_AT_ONCE;
    }
    births[slot] = this.moveCount;
    fewestShips[slot] = this.ships;
    return slot;
  }

  /** The one way to have laid nothing. */
  origin(): Slot {
    const slot = this.newSlot();
    this.numbers[slot * this.size] = 1;
    fewestShips[slot] = 0;
    return slot;
  }

  hasRoom(slot: Slot, placement: number): boolean {
    const { entries, from } = this.fleets.withRoom[this.kindOf[placement]];
    const start = slot * this.size;
    for (let at = from[fewestShips[slot]]; at < entries.length; at++) {
      if (this.numbers[start + entries[at]] !== 0) return true;
    }
    return false;
  }

  copy(from: Slot, to: Slot): void {
    addTo(this.numbers, from * this.size, to * this.size, this.size);
    this.record(from, to, COPY, this.size, 0);
  }

  lay(from: Slot, to: Slot, placement: number): void {
    const { numbers } = this;
    const kind = this.kindOf[placement];
    const { entries, from: firsts } = this.fleets.withRoom[kind];
    const weight = this.weights[placement];
    const source = from * this.size;
    const target = to * this.size + this.fleets.strides[kind];
    for (let at = firsts[fewestShips[from]]; at < entries.length; at++) {
      const subFleet = entries[at];
      numbers[(target + subFleet) | 0] += weight * numbers[(source + subFleet) | 0];
    }
    this.record(from, to, placement, entries.length, 1);
  }

  /** Joins every way of `from` with every way of `other` whose ships it still has room for. */
  join(from: Slot, other: Slot, to: Slot): void {
    const { numbers, size } = this;
    const { entries, from: firsts } = this.fleets.pairs();
    const fewest = fewestShips[from];
    this.joins[fewest].forward(numbers, from * size, other * size, to * size);
    this.record(from, to, COPY - 1 - other, entries.length - firsts[fewest], fewestShips[other]);
  }

  private record(from: Slot, to: Slot, what: number, steps: number, shipsAdded: number): void {
    if (this.moveCount === LIMITS.moves) throw new OverBudget();
    this.budget.spend(steps);
    fewestShips[to] = Math.min(fewestShips[to], fewestShips[from] + shipsAdded);
    const at = MOVE_SIZE * this.moveCount++;
    this.moves[at] = from;
    this.moves[at + 1] = to;
    this.moves[at + 2] = what;
  }

  /** Counts the ways in which `ends` hold the whole fleet. */
  tally(ends: readonly Slot[], progress: Progress): Tally {
    const { size, moves } = this;
    const backward = new VectorPool(size, this.slotCount);
    const uses = new Float64Array(this.kindOf.length);
    for (const end of ends) {
      const start = backward.open(end);
      backward.values[start + size - 1]++;
    }
    let newest = this.slotCount - 1;
    for (let move = this.moveCount - 1; move >= 0; move--) {
      if ((move & 0x3fff) === 0) progress(1 - move / this.moveCount);
      while (births[newest] > move) backward.close(newest--);
      const target = backward.startOf(moves[move * MOVE_SIZE + 1]);
      if (target < 0) continue;
      const from = moves[move * MOVE_SIZE];
      const what = moves[move * MOVE_SIZE + 2];
      const source = backward.open(from);
      if (what === COPY) addTo(backward.values, target, source, size);
      else if (what >= 0) uses[what] += this.unlay(backward.values, from, source, target, what);
      else this.unjoin(backward, from, COPY - 1 - what, source, target);
    }
    return { layouts: sum(ends.map((end) => this.numbers[end * size + size - 1])), uses };
  }

  private unlay(back: Float64Array, from: Slot, source: number, target: number, placement: number): number {
    const { numbers } = this;
    const kind = this.kindOf[placement];
    const weight = this.weights[placement];
    const { entries, from: firsts } = this.fleets.withRoom[kind];
    const start = from * this.size;
    const shifted = target + this.fleets.strides[kind];
    let layouts = 0;
    for (let at = firsts[fewestShips[from]]; at < entries.length; at++) {
      const subFleet = entries[at];
      const ways = weight * back[(shifted + subFleet) | 0];
      back[(source + subFleet) | 0] += ways;
      layouts += ways * numbers[(start + subFleet) | 0];
    }
    return layouts;
  }

  private unjoin(backward: VectorPool, from: Slot, other: Slot, source: number, target: number): void {
    const { numbers, size } = this;
    const otherSource = backward.open(other);
    this.joins[fewestShips[from]].backward(
      numbers,
      backward.values,
      from * size,
      other * size,
      source,
      otherSource,
      target,
    );
  }
}

function addTo(values: Float64Array, source: number, target: number, size: number): void {
  for (let at = 0; at < size; at++) values[(target + at) | 0] += values[(source + at) | 0];
}
