/** The work budget for exact odds. It counts numbers and steps, never time, so that games repeat. */
export const LIMITS = {
  numbers: 16_000_000,
  moves: 800_000,
  steps: 90_000_000,
  subFleets: 20_000,
  pairs: 500_000,
} as const;

const HEAD_START = 0.2;

export class OverBudget extends Error {}

/** The steps that one sweep may take. */
export class Budget {
  private readonly effort: number;
  private steps = 0;
  private released = HEAD_START;

  /** `effort` is the share of all steps that this sweep may take. */
  constructor(effort: number) {
    this.effort = effort;
  }

  /** The steps are granted as the sweep advances, so that a hopeless count stops early. */
  pace(done: number): void {
    this.released = Math.max(this.released, Math.min(1, HEAD_START + done));
  }

  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > Math.min(this.released, this.effort) * LIMITS.steps) throw new OverBudget();
  }
}

type Memory = { readonly numbers: Float64Array; readonly vectors: Float64Array; readonly moves: Int32Array };

/** A move is stored as three numbers at most. */
export const MOVE_SIZE = 3;

let memory: Memory | undefined;

/** Reused between counts. The system backs only the pages that a count touches. */
export function sweepMemory(): Memory {
  memory ??= {
    numbers: new Float64Array(LIMITS.numbers),
    // A loop may run on past the last vector, by less than two more.
    vectors: new Float64Array(LIMITS.numbers + 2 * LIMITS.subFleets),
    moves: new Int32Array(LIMITS.moves * MOVE_SIZE),
  };
  return memory;
}
