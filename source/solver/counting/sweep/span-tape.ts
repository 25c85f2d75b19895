import { range } from '../../../common/numbers';
import type { Progress } from '../../../common/progress';
import type { Constraints, Tally } from '../constraints';
import { subFleetCount, subFleetsOf } from '../sub-fleets';
import { Budget, LIMITS, OverBudget, sweepMemory } from './budget';
import { LOOP_WIDTH, spanLoops } from './span-loops';
import type { Slot } from './tape';
import { VectorPool } from './vector-pool';

/** What a move lays where it lays no ship. */
export const NO_SHIP = -1;

/** A reading is a slot, the start and the length of its span, and its first move. */
const READING_SIZE = 4;

/** What a move does. `room` is where its row starts in the loops' `rooms`, and `cost` what the budget charges. */
type Laying = { readonly stride: number; readonly room: number; readonly cost: number; readonly weight: number };

function padded(length: number): number {
  return Math.ceil(length / LOOP_WIDTH) * LOOP_WIDTH;
}

/**
 * The forward-backward algorithm for a sweep that lays one ship at a time. A slot has a whole vector only while it is
 * written to. From then on only the span of the sub-fleets that reach it is kept, and worked on.
 */
export class SpanTape {
  readonly budget: Budget;
  private readonly loops = spanLoops();
  private readonly moves = sweepMemory().moves;
  /** The spans, one after another: the ways to reach a slot with each sub-fleet. */
  private readonly ways = sweepMemory().numbers;
  private readonly readings: number[] = [];
  /** For each slot, the first move that writes to it. */
  private readonly births: number[] = [];
  private readonly forward: VectorPool;
  private readonly size: number;
  /** By placement plus one. */
  private readonly layings: readonly Laying[];
  /** The span of the slot that is read: where it is in `ways`, its first sub-fleet, and its length. */
  private kept = 0;
  private first = 0;
  private length = 0;
  private moveCount = 0;

  constructor({ kinds, placements, weights }: Constraints, effort: number) {
    if (subFleetCount(kinds) > LIMITS.subFleets) throw new OverBudget();
    // A state mostly fixes which long ships are laid. As the high digits, they keep the spans short.
    const shortFirst = kinds.toSorted((first, second) => first.length - second.length);
    const { size, strides, withRoom } = subFleetsOf(shortFirst);
    const rows = [range(size), ...withRoom.map(({ entries }) => entries)];
    const layingOf = (row: number, weight: number): Laying => ({
      stride: strides[row - 1] ?? 0,
      room: row * (size + LOOP_WIDTH),
      cost: rows[row].length,
      weight,
    });
    this.loops.rooms.fill(0, 0, rows.length * (size + LOOP_WIDTH));
    for (const [row, subFleets] of rows.entries())
      for (const subFleet of subFleets) this.loops.rooms[row * (size + LOOP_WIDTH) + subFleet] = 1;
    this.budget = new Budget(effort);
    this.size = size;
    this.forward = new VectorPool(size, 1);
    this.layings = [
      layingOf(0, 1),
      ...placements.map(({ kind }, number) => layingOf(1 + shortFirst.indexOf(kinds[kind]), weights?.[number] ?? 1)),
    ];
  }

  /** The first slot is the start, where nothing is laid. */
  newSlot(): Slot {
    const slot = this.births.push(this.moveCount) - 1;
    if ((slot + 1) * padded(this.size) > LIMITS.numbers || slot === LIMITS.moves) throw new OverBudget();
    const start = this.forward.open(slot);
    if (slot === 0) this.forward.values[start] = 1;
    return slot;
  }

  /** The moves that follow are from this slot. None may lead to it any more. */
  read(slot: Slot): void {
    const { ways } = this;
    const { values } = this.forward;
    const start = this.forward.startOf(slot);
    let first = 0;
    let end = this.size;
    while (first < end && values[start + first] === 0) first++;
    while (first < end && values[start + end - 1] === 0) end--;
    const kept = this.kept + this.length;
    this.kept = kept;
    this.first = first;
    this.length = padded(end - first);
    for (let at = 0; at < end - first; at++) ways[(kept + at) | 0] = values[(start + first + at) | 0];
    for (let at = end - first; at < this.length; at++) ways[kept + at] = 0;
    this.readings.push(slot, first, this.length, this.moveCount);
    this.forward.close(slot);
  }

  hasRoom(placement: number): boolean {
    const { rooms } = this.loops;
    const room = this.layings[placement + 1].room + this.first;
    for (let at = 0; at < this.length; at++) if (this.ways[this.kept + at] * rooms[room + at] > 0) return true;
    return false;
  }

  move(to: Slot, placement: number): void {
    const { first } = this;
    const { stride, room, cost, weight } = this.layings[placement + 1];
    if (this.moveCount === LIMITS.moves) throw new OverBudget();
    this.budget.spend(cost);
    this.loops.forward(this.kept, room + first, this.forward.startOf(to) + stride + first, this.length, weight);
    this.moves[2 * this.moveCount] = to;
    this.moves[2 * this.moveCount++ + 1] = placement + 1;
  }

  /** Counts the ways in which `end` holds the whole fleet. */
  tally(end: Slot, progress: Progress): Tally {
    const { moves, births, readings, size } = this;
    const layouts = this.forward.values[this.forward.startOf(end) + size - 1];
    const backward = new VectorPool(size, births.length);
    const uses = new Float64Array(this.layings.length);
    backward.values[backward.open(end) + size - 1] = 1;
    let newest = births.length - 1;
    let move = this.moveCount - 1;
    let kept = this.kept + this.length;
    for (let at = readings.length - READING_SIZE; at >= 0; at -= READING_SIZE) {
      if ((at & 0xffff) === 0) progress(1 - at / readings.length);
      const first = readings[at + 1];
      const length = readings[at + 2];
      const source = backward.open(readings[at]) + first;
      kept -= length;
      for (; move >= readings[at + 3]; move--) {
        const what = moves[2 * move + 1];
        const { stride, room, weight } = this.layings[what];
        const target = backward.startOf(moves[2 * move]) + stride + first;
        uses[what] += this.loops.backward(kept, room + first, source, target, length, weight);
      }
      while (newest > 0 && births[newest] > move) backward.close(newest--);
    }
    return { layouts, uses: uses.slice(1) };
  }
}
