let pool = new Float64Array(1 << 16);

/** The backward pass's vectors: the ways to finish from each slot. Few are needed at once, so they are recycled. */
export class BackwardCounts {
  values = pool;
  private readonly size: number;
  private readonly starts: Int32Array;
  private readonly free: number[] = [];
  private used = 0;

  constructor(size: number, slots: number) {
    this.size = size;
    this.starts = new Int32Array(slots).fill(-1);
  }

  /** Where the slot's vector starts, or -1 when no way to finish leads from it. */
  startOf(slot: number): number {
    return this.starts[slot];
  }

  /** Where the slot's vector starts. It may replace `values`. */
  open(slot: number): number {
    if (this.starts[slot] < 0) {
      const start = this.free.pop() ?? this.extend();
      const { values } = this;
      // For so few numbers a loop is quicker than `fill`.
      for (let at = start + this.size - 1; at >= start; at--) values[at] = 0;
      this.starts[slot] = start;
    }
    return this.starts[slot];
  }

  close(slot: number): void {
    if (this.starts[slot] >= 0) this.free.push(this.starts[slot]);
  }

  private extend(): number {
    this.used += this.size;
    if (this.used > pool.length) {
      pool = new Float64Array(2 * this.used);
      pool.set(this.values);
      this.values = pool;
    }
    return this.used - this.size;
  }
}
