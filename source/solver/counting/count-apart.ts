import { type Progress, stage } from '../../common/progress';
import type { Constraints, Tally } from './constraints';
import { linesOf, type Spot } from './lanes';
import { type Slot, Tape } from './tape';

/** What finding a skyline costs, in the tape's steps for each lane. */
const STEPS_PER_LANE = 6;

/**
 * A transfer-matrix count of ships that may not touch, one cell at a time. The state is a skyline: for each lane,
 * the first line that no ship or halo has taken. Its first lowest cell is decided next.
 */
class Skylines {
  private readonly tape: Tape;
  private readonly lines: readonly Spot[][];
  private readonly lanes: number;
  /** The skylines that wait at each cell, and after the last. */
  private readonly waiting: Map<string, Slot>[];
  private readonly heights: number[];

  constructor(tape: Tape, lines: readonly Spot[][]) {
    this.tape = tape;
    this.lines = lines;
    this.lanes = lines[0].length;
    this.waiting = Array.from({ length: lines.length * this.lanes + 1 }, () => new Map());
    this.heights = new Array<number>(this.lanes).fill(0);
  }

  run(progress: Progress): Slot[] {
    const cells = this.waiting.length - 1;
    this.waiting[0].set(String.fromCharCode(...this.heights), this.tape.origin());
    for (let cell = 0; cell < cells; cell++) {
      progress(cell / cells);
      this.tape.pace(cell / cells);
      for (const [skyline, slot] of this.waiting[cell]) this.decide(cell, skyline, slot);
      this.waiting[cell].clear();
    }
    return [...this.waiting[cells].values()];
  }

  private decide(cell: number, skyline: string, slot: Slot): void {
    const line = Math.floor(cell / this.lanes);
    const lane = cell % this.lanes;
    const { hit, crossing, inside } = this.lines[line][lane];
    if (!hit) {
      this.raise(skyline, lane, lane, line + 1);
      this.tape.copy(slot, this.slotAfter(cell));
    }
    for (const { placement, length } of crossing) {
      if (!this.tape.hasRoom(slot, placement)) continue;
      this.raise(skyline, lane - 1, lane + 1, line + length + 1);
      this.tape.lay(slot, this.slotAfter(cell), placement);
    }
    let free = 1;
    while (skyline.charCodeAt(lane + free) === line) free++;
    for (const { placement, length } of inside) {
      if (length > free || !this.tape.hasRoom(slot, placement)) continue;
      this.raise(skyline, lane - 1, lane + length, line + 2);
      this.tape.lay(slot, this.slotAfter(cell), placement);
    }
  }

  private raise(skyline: string, first: number, last: number, height: number): void {
    const top = Math.min(height, this.lines.length);
    for (let lane = 0; lane < this.lanes; lane++) {
      const before = skyline.charCodeAt(lane);
      this.heights[lane] = lane >= first && lane <= last ? Math.max(before, top) : before;
    }
  }

  /** Skips the cells that are taken or can only be water, so that skylines which differ only there merge. */
  private slotAfter(decided: number): Slot {
    const { heights, lanes } = this;
    let cell = decided + 1;
    for (; cell < this.waiting.length - 1; cell++) {
      const line = Math.floor(cell / lanes);
      const lane = cell - line * lanes;
      if (heights[lane] > line) continue;
      const { hit, crossing, inside } = this.lines[line][lane];
      if (hit || crossing.length > 0 || inside.length > 0) break;
      heights[lane]++;
    }
    this.tape.spend(STEPS_PER_LANE * lanes);
    const skyline = String.fromCharCode(...heights);
    let slot = this.waiting[cell].get(skyline);
    if (slot === undefined) {
      slot = this.tape.newSlot();
      this.waiting[cell].set(skyline, slot);
    }
    return slot;
  }
}

export function countApart(constraints: Constraints, progress: Progress, effort: number): Tally {
  const tape = new Tape(constraints, effort);
  const lines = linesOf(constraints, constraints.sea.width <= constraints.sea.height);
  return tape.tally(new Skylines(tape, lines).run(stage(progress, 0, 0.6)), stage(progress, 0.6, 1));
}
