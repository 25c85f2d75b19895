// `estimate` gives odds from sampled layouts, with a margin, where an exact count would take too long.
// A cell that has a ship in 300 of 1,000 samples gets a chance of 0.3.

import { range, sum } from '../../common/numbers';
import type { Progress } from '../../common/progress';
import { coverOf } from '../../engine/fleet';
import { Chain } from './chain';
import type { Constraints, Tally } from './constraints';
import { poolTallies } from './constraints';

const TUNING = { rounds: 40, moves: 15_000 } as const;
const RUNS = { count: 16, fillingMoves: 40_000, countedMoves: 180_000 } as const;
/** The margin is this many standard errors of the least certain cell. It has to hold for all cells at once. */
const STANDARD_ERRORS = 4.5;
/** The least effective number of runs with valid layouts for which their spread is a usable error estimate. */
const FEWEST_RUNS = 9;
const FEWEST_VALID = 2000;
/** Smoothing: this share is spread over all placements, since one that was never sampled may still be possible. */
const SMOOTHING = 0.001;

/** `margin` bounds the error of every cell's chance. It is 1 where nothing can be said. */
export type Estimate = Tally & { readonly margin: number };

/** The greatest standard error of a cell's pooled chance, from how the runs disagree. */
function worstError({ placements, sea }: Constraints, runs: readonly Tally[], total: Tally): number {
  const ships = placements.map(({ ship }) => ship);
  const coverIn = ({ uses }: Tally): Float64Array => coverOf(sea, ships, (_, number) => uses[number]);
  const covers = runs.map(coverIn);
  const squares = coverIn(total).map((count, cell) =>
    sum(runs.map(({ layouts }, run) => (covers[run][cell] - (layouts * count) / total.layouts) ** 2)),
  );
  return Math.sqrt((Math.max(...squares) * runs.length) / (runs.length - 1)) / total.layouts;
}

/** Samples layouts in a fixed number of steps. Where valid ones are too rare, it uses the invalid ones too. */
export function estimate(constraints: Constraints, progress: Progress, effort: number = 1): Estimate {
  const chain = new Chain(constraints);
  for (const round of range(TUNING.rounds)) {
    progress((0.15 * round) / TUNING.rounds);
    chain.tune(effort * TUNING.moves, 1 - round / TUNING.rounds);
  }
  // Less effort means both fewer runs and shorter ones.
  const part = Math.sqrt(effort);
  const count = Math.ceil(part * RUNS.count);
  const samples = range(count).map((run) => {
    progress(0.15 + (0.85 * run) / count);
    return chain.run(part * RUNS.fillingMoves, part * RUNS.countedMoves);
  });
  const runs = samples.map(({ valid }) => valid);
  const valid = poolTallies(runs);
  const isSound = valid.layouts ** 2 > FEWEST_RUNS * sum(runs.map(({ layouts }) => layouts ** 2));
  // Invalid layouts are a fair guess at an empty sea, but say little once there are hits to explain.
  const keepsValid = isSound || (constraints.hits.length > 0 && valid.layouts >= FEWEST_VALID);
  const { layouts, uses } = keepsValid ? valid : poolTallies(samples.map(({ all }) => all));
  return {
    layouts,
    uses: uses.map((count) => (1 - SMOOTHING) * count + (SMOOTHING * layouts) / uses.length),
    margin: isSound ? Math.min(1, SMOOTHING + STANDARD_ERRORS * worstError(constraints, runs, valid)) : 1,
  };
}
