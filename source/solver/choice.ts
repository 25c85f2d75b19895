// `choose` picks the coach's shot from the odds.
// With few enough layouts left it searches the endgame, and otherwise takes the cell with the highest weighted chance.

import { type Cell, parityOf } from '../engine/cell';
import { hitsOnShipsAfloat, type Observation, openHits, untriedCells } from '../engine/observation';
import type { Rules } from '../engine/rules';
import type { Ship } from '../engine/ship';
import { listLayouts } from './counting/listing';
import { Endgame } from './endgame';
import { cellCounts, type Odds } from './odds';

/** How much a ship of each length counts; other lengths count once. Finding the short ones is what costs. */
const WEIGHTS: Readonly<Record<number, number>> = { 2: 4, 3: 1.5 };
/** Added, while hunting, on the checkerboard colour that finds a ship of 2 in fewer shots. */
const PARITY_BONUS = 0.2;
/** With this many layouts or fewer, the top cells are played out to the end. */
export const ENDGAME_LAYOUTS = 3000;
const ENDGAME_CELLS = 8;

/** The best cells, which the coach cannot tell apart. A hint gives the first. */
export type Choice = { readonly cells: readonly Cell[] };

/** How an opponent may differ from the coach. `jitter` gives a factor for a cell's score in the hunt. */
type Manner = { readonly hurried?: boolean; jitter?(): number };

const TOLERANCE = 1e-12;

export function weightOf(length: number): number {
  return WEIGHTS[length] ?? 1;
}

export function topCells(cells: readonly Cell[], scoreOf: (cell: Cell) => number): Cell[] {
  const scores = cells.map(scoreOf);
  const top = Math.max(...scores);
  return cells.filter((_, index) => scores[index] >= top - TOLERANCE);
}

function scoresOf(odds: Odds, untried: readonly Cell[], hunting: boolean): number[] {
  const scores = cellCounts(odds, weightOf).map((count) => count / odds.layouts);
  if (!hunting) return scores;
  const shortShip = cellCounts(odds, (length) => (length === 2 ? 1 : 0));
  const colours = [0, 1].map((colour) =>
    untried.filter((cell) => shortShip[cell] > 0 && parityOf(odds.constraints.sea, cell) === colour),
  );
  const fewest = Math.min(...colours.map((cells) => cells.length));
  for (const cell of colours.filter((cells) => cells.length === fewest).flat()) scores[cell] += PARITY_BONUS;
  return scores;
}

function playOut(
  { announce }: Rules,
  odds: Odds,
  untried: readonly Cell[],
  ranked: readonly Cell[],
): Cell[] | undefined {
  if (!odds.exact || odds.layouts > ENDGAME_LAYOUTS) return undefined;
  const { layouts, complete } = listLayouts(odds.constraints, odds.layouts);
  if (!complete) return undefined;
  const endgame = new Endgame(odds.constraints, layouts, untried, weightOf, announce);
  return topCells(ranked.slice(0, ENDGAME_CELLS), (cell) => -endgame.missesAfter(cell));
}

/** The observation must have a ship afloat. */
export function choose(observation: Observation, odds: Odds, { hurried, jitter }: Manner = {}): Choice {
  const untried = untriedCells(observation);
  const counts = cellCounts(odds);
  const hottest = topCells(untried, (cell) => counts[cell] / odds.layouts);
  if (counts[hottest[0]] === odds.layouts) return { cells: hottest };
  // A sinking that gave only a length leaves its hits open, until the position has settled that ship.
  const { placements, hits } = odds.constraints;
  const used = (): Ship[] => placements.filter((_, number) => odds.uses[number] > 0).map(({ ship }) => ship);
  const open = observation.rules.announce === 'span' ? openHits(observation) : hitsOnShipsAfloat(observation, used());
  const wounded = open.filter((hit) => hits.includes(hit));
  const scores = scoresOf(odds, untried, wounded.length === 0);
  if (jitter && wounded.length === 0) for (const cell of untried) scores[cell] *= jitter();
  const ranked = untried.filter((cell) => counts[cell] > 0).sort((first, second) => scores[second] - scores[first]);
  const playedOut = hurried ? undefined : playOut(observation.rules, odds, untried, ranked);
  return { cells: playedOut ?? topCells(untried, (cell) => scores[cell]) };
}
