// `countApart` counts layouts of ships that may not touch, by sweeping the sea and merging alike partial layouts.
// Ships of 2 and 1 have 6 layouts in a row of 5.

import { type Progress, stage } from '../../../common/progress';
import type { Constraints, Tally } from '../constraints';
import { linesOf, type Spot } from './lanes';
import { SkylineSet } from './skylines';
import { NO_SHIP, SpanTape } from './span-tape';
import type { Slot } from './tape';

/** What finding a skyline costs, in the tape's steps for each lane. */
const STEPS_PER_LANE = 6;

/**
 * A transfer-matrix count of ships that may not touch, one cell at a time. The state is a skyline: for each lane,
 * the first line that no ship or halo has taken. Its first lowest cell is decided next.
 */
class SkylineSweep {
  private readonly tape: SpanTape;
  private readonly spots: readonly Spot[];
  private readonly lines: number;
  private readonly lanes: number;
  /** For each cell, whether it can only be water. */
  private readonly isWater: Uint8Array;
  /** A skyline's number is its slot. */
  private readonly skylines: SkylineSet;
  /** The skylines that wait at each cell, and after the last. */
  private readonly waiting: Slot[][];

  constructor(tape: SpanTape, lines: readonly Spot[][]) {
    this.tape = tape;
    this.spots = lines.flat();
    this.lines = lines.length;
    this.lanes = lines[0].length;
    this.isWater = Uint8Array.from(this.spots, ({ hit, crossing, inside }) =>
      Number(!hit && crossing.length + inside.length === 0),
    );
    this.skylines = new SkylineSet(this.lanes);
    this.waiting = Array.from({ length: this.spots.length + 1 }, () => []);
  }

  /** Gives the skyline that covers the whole sea, if any way leads to it. */
  run(progress: Progress): Slot | undefined {
    const cells = this.spots.length;
    this.skylines.add();
    this.waiting[0].push(this.tape.newSlot());
    for (let cell = 0; cell < cells; cell++) {
      progress(cell / cells);
      this.tape.budget.pace(cell / cells);
      for (const slot of this.waiting[cell]) this.decide(cell, slot);
      this.waiting[cell] = [];
    }
    return this.waiting[cells].at(0);
  }

  private decide(cell: number, slot: Slot): void {
    const { tape, lanes } = this;
    const line = (cell / lanes) | 0;
    const lane = cell - line * lanes;
    const { hit, crossing, inside } = this.spots[cell];
    tape.read(slot);
    if (!hit) tape.move(this.slotAfter(cell, slot, lane, lane, line + 1), NO_SHIP);
    for (let index = 0; index < crossing.length; index++) {
      const { placement, length } = crossing[index];
      if (!tape.hasRoom(placement)) continue;
      tape.move(this.slotAfter(cell, slot, lane - 1, lane + 1, line + length + 1), placement);
    }
    let free = 1;
    while (lane + free < lanes && this.skylines.heightOf(slot, lane + free) === line) free++;
    for (let index = 0; index < inside.length; index++) {
      const { placement, length } = inside[index];
      if (length > free || !tape.hasRoom(placement)) continue;
      tape.move(this.slotAfter(cell, slot, lane - 1, lane + length, line + 2), placement);
    }
  }

  /** The skyline with the lanes from `first` to `last` raised to `height`. */
  private slotAfter(decided: number, before: Slot, first: number, last: number, height: number): Slot {
    const { lanes, skylines, isWater } = this;
    const { heights, size } = skylines;
    const draft = skylines.draftFrom(before);
    const top = Math.min(height, this.lines);
    for (let lane = Math.max(0, first); lane <= last && lane < lanes; lane++)
      if (heights[draft + lane] < top) heights[draft + lane] = top;
    // Cells that are taken or can only be water are skipped, so that skylines which differ only there merge.
    let cell = decided + 1;
    for (let line = (cell / lanes) | 0, lane = cell - line * lanes; cell < isWater.length; cell++) {
      if (heights[draft + lane] <= line) {
        if (!isWater[cell]) break;
        heights[draft + lane]++;
      }
      if (++lane < lanes) continue;
      lane = 0;
      line++;
    }
    this.tape.budget.spend(STEPS_PER_LANE * lanes);
    const slot = skylines.add();
    if (slot === size) this.waiting[cell].push(this.tape.newSlot());
    return slot;
  }
}

export function countApart(constraints: Constraints, progress: Progress, effort: number): Tally {
  const tape = new SpanTape(constraints, effort);
  const lines = linesOf(constraints, constraints.sea.width <= constraints.sea.height);
  const end = new SkylineSweep(tape, lines).run(stage(progress, 0, 0.5));
  return end === undefined
    ? { layouts: 0, uses: new Float64Array(constraints.placements.length) }
    : tape.tally(end, stage(progress, 0.5, 1));
}
