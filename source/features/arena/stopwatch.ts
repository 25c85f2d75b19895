const MILLISECONDS_BETWEEN_TICKS = 100;
/** A tick that comes this much too late shows that the arena was stopped, or the machine asleep. */
const LONGEST_DELAY = 400;

/** Counts only the time during which the arena runs, and calls `onLimit` once that reaches `limit`. */
export class Stopwatch {
  private readonly limit: number;
  private readonly onLimit: () => void;
  private counted = 0;
  private countedAt = performance.now();
  private timer: NodeJS.Timeout | undefined;

  constructor(limit: number, onLimit: () => void) {
    this.limit = limit;
    this.onLimit = onLimit;
    this.schedule();
  }

  /** Gives the milliseconds that were counted. */
  stop(): number {
    clearTimeout(this.timer);
    return this.count();
  }

  private count(): number {
    const now = performance.now();
    const passed = now - this.countedAt;
    if (passed < MILLISECONDS_BETWEEN_TICKS + LONGEST_DELAY) this.counted += passed;
    this.countedAt = now;
    return this.counted;
  }

  private schedule(): void {
    const tick = (): void => (this.count() >= this.limit ? this.onLimit() : this.schedule());
    this.timer = setTimeout(tick, Math.min(MILLISECONDS_BETWEEN_TICKS, this.limit - this.counted));
  }
}
