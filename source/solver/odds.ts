import { areaOf } from '../engine/cell';
import type { Observation } from '../engine/observation';
import { accept, type Result, refuse } from '../engine/result';
import { countApart } from './count-apart';
import { countTouching } from './count-touching';
import { estimate } from './estimate';
import { listLayouts } from './listing';
import { type Puzzle, puzzleOf, type Tally } from './puzzle';
import { OverBudget } from './tape';
import { stage, type Watch } from './watch';

export type Odds = Tally & { readonly puzzle: Puzzle; readonly exact: boolean };

const NO_LAYOUT = 'the ships that are left could not all fit';

/** The count, or nothing when it would go over the work budget. */
function countLayouts(puzzle: Puzzle, watch: Watch): Tally | undefined {
  try {
    return puzzle.waters.touch ? countTouching(puzzle, watch) : countApart(puzzle, watch);
  } catch (error) {
    if (error instanceof OverBudget) return undefined;
    throw error;
  }
}

/** Refuses, with the cause as a clause, answers that no layout can explain. */
export function oddsOf(observation: Observation, watch: Watch): Result<Odds> {
  const posed = puzzleOf(observation);
  if (!posed.ok) return posed;
  const puzzle = posed.value;
  const tally = countLayouts(puzzle, stage(watch, 0, 0.6));
  // Past 2^53 the shares are still right to many digits, but the count is rounded.
  if (tally) {
    return tally.layouts > 0
      ? accept({ ...tally, puzzle, exact: Number.isSafeInteger(tally.layouts) })
      : refuse(NO_LAYOUT);
  }
  const { layouts, complete } = listLayouts(puzzle, 1);
  if (complete && layouts.length === 0) return refuse(NO_LAYOUT);
  return accept({ ...estimate(puzzle, stage(watch, 0.6, 1)), puzzle, exact: false });
}

/** For each cell, the layouts with a ship on it. `weigh` counts ships of some lengths more, or not at all. */
export function cellCounts({ puzzle, layouts, uses }: Odds, weigh: (length: number) => number = () => 1): number[] {
  const counts = new Array<number>(areaOf(puzzle.waters)).fill(0);
  for (const ship of puzzle.certain) for (const cell of ship) counts[cell] = layouts * weigh(ship.length);
  puzzle.placements.forEach(({ ship }, number) => {
    const weight = uses[number] * weigh(ship.length);
    for (const cell of ship) counts[cell] += weight;
  });
  return counts;
}

export function chancesOf(odds: Odds): number[] {
  const chances = cellCounts(odds).map((count) => Math.min(1, count / odds.layouts));
  for (const cell of odds.puzzle.hits) chances[cell] = 1;
  return chances;
}
