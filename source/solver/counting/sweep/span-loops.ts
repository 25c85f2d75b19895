import { LIMITS, sweepMemory } from './budget';

// The inner loops of `SpanTape`. Over arrays that never change, and four numbers at a time, they run twice as fast.
// `| 0` spares V8 an overflow check.

export const LOOP_WIDTH = 4;

/** Each argument but the last two is where a span starts. `length` is a multiple of `LOOP_WIDTH`. */
export type SpanLoops = {
  /** 1 for each sub-fleet that has room for a ship, and otherwise 0. */
  readonly rooms: Float64Array;
  /** Adds the kept ways to the vector at `target`. */
  forward(kept: number, room: number, target: number, length: number, weight: number): void;
  /** Carries the ways to finish from `target` to `source`, and gives the layouts that pass both. */
  backward(kept: number, room: number, source: number, target: number, length: number, weight: number): number;
};

function makeLoops(): SpanLoops {
  const { numbers: ways, vectors } = sweepMemory();
  // Each kind at least doubles the sub-fleets, so there are few rows.
  const rooms = new Float64Array((LIMITS.subFleets + LOOP_WIDTH) * Math.ceil(1 + Math.log2(LIMITS.subFleets)));
  return {
    rooms,
    forward(kept, room, target, length, weight) {
      for (let at = 0; at < length; at += LOOP_WIDTH) {
        const k = (kept + at) | 0;
        const r = (room + at) | 0;
        const t = (target + at) | 0;
        vectors[t] += weight * rooms[r] * ways[k];
        vectors[(t + 1) | 0] += weight * rooms[(r + 1) | 0] * ways[(k + 1) | 0];
        vectors[(t + 2) | 0] += weight * rooms[(r + 2) | 0] * ways[(k + 2) | 0];
        vectors[(t + 3) | 0] += weight * rooms[(r + 3) | 0] * ways[(k + 3) | 0];
      }
    },
    backward(kept, room, source, target, length, weight) {
      let layouts = 0;
      for (let at = 0; at < length; at += LOOP_WIDTH) {
        const k = (kept + at) | 0;
        const r = (room + at) | 0;
        const s = (source + at) | 0;
        const t = (target + at) | 0;
        const first = weight * rooms[r] * vectors[t];
        const second = weight * rooms[(r + 1) | 0] * vectors[(t + 1) | 0];
        const third = weight * rooms[(r + 2) | 0] * vectors[(t + 2) | 0];
        const fourth = weight * rooms[(r + 3) | 0] * vectors[(t + 3) | 0];
        vectors[s] += first;
        vectors[(s + 1) | 0] += second;
        vectors[(s + 2) | 0] += third;
        vectors[(s + 3) | 0] += fourth;
        layouts +=
          first * ways[k] + second * ways[(k + 1) | 0] + third * ways[(k + 2) | 0] + fourth * ways[(k + 3) | 0];
      }
      return layouts;
    },
  };
}

let loops: SpanLoops | undefined;

export function spanLoops(): SpanLoops {
  loops ??= makeLoops();
  return loops;
}
