import { sweepMemory } from './budget';

/** A vector for each slot of a sweep. Few are needed at once, so they are recycled. A new pool overwrites the last. */
export class VectorPool {
  readonly values = sweepMemory().vectors;
  private readonly size: number;
  private starts: Int32Array;
  private readonly free: number[] = [];
  private used = 0;

  /** Slots past `slots` must be opened in order. */
  constructor(size: number, slots: number) {
    this.size = size;
    this.starts = new Int32Array(slots).fill(-1);
  }

  /** Where the slot's vector starts, or -1 when it has none. */
  startOf(slot: number): number {
    return this.starts[slot];
  }

  /** Where the slot's vector starts. */
  open(slot: number): number {
    if (slot === this.starts.length) this.doubleSlots();
    if (this.starts[slot] < 0) {
      const start = this.free.pop() ?? this.extend();
      this.values.fill(0, start, start + this.size);
      this.starts[slot] = start;
    }
    return this.starts[slot];
  }

  close(slot: number): void {
    if (this.starts[slot] >= 0) this.free.push(this.starts[slot]);
  }

  private doubleSlots(): void {
    const { starts } = this;
    this.starts = new Int32Array(2 * starts.length).fill(-1);
    this.starts.set(starts);
  }

  private extend(): number {
    this.used += this.size;
    return this.used - this.size;
  }
}
