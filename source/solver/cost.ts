import type { Cell } from '../engine/cell';
import { areaOf, cellsOf, neighboursOf } from '../engine/cell';
import type { Observation } from '../engine/observation';
import type { Ship } from '../engine/ship';
import type { Choice } from './choice';
import { topCells, weightOf } from './choice';
import type { Odds } from './odds';

// The cost of a shot: the part of a shot that it throws away, from 0 to 1. docs/solver.md has the fit.
// Each cell has a score for finding a new ship and one for finishing a ship that is hit. A cell with half the top score
// falls short by 0.5 ^ 1.75 = 0.3, and costs the smaller of its two shortfalls.

const POWER = 1.75;

/** What it costs to hunt on while one ship that is hit stays afloat. Its sinking would have told where not to look. */
const COST_OF_DELAY = 0.04;

/** The coach's own cell is the one to compare with, unless it falls short by more than this. */
const NEAR_BEST = 0.05;

export type Costs = {
  /** By cell, in thousandths. */
  readonly ofCells: readonly number[];
  /** The cells whose cost is that of a poor hunt. The others' is that of a hit left open, or poorly followed. */
  readonly hunted: readonly Cell[];
  readonly bestHunt: Cell;
  readonly bestChase: Cell;
};

type Scores = {
  readonly hunt: Float64Array;
  readonly chase: Float64Array;
  /** The expected number of ships that are yet to be found, by length. */
  readonly hidden: ReadonlyMap<number, number>;
  /** The expected number of ships that are hit and afloat. */
  readonly wounded: number;
};

export function huntAndChase({ rules, answers }: Observation, { constraints, uses, layouts }: Odds): Scores {
  const [hunt, chase] = [new Float64Array(areaOf(rules)), new Float64Array(areaOf(rules))];
  const isTried = new Uint8Array(areaOf(rules));
  for (const { cell } of answers) isTried[cell] = 1;
  const hidden = new Map<number, number>();
  let wounded = 0;
  const add = (ship: Ship, chance: number): void => {
    const open = ship.filter((cell) => !isTried[cell]);
    const isFound = open.length < ship.length;
    for (const cell of open) (isFound ? chase : hunt)[cell] += isFound ? chance : chance * weightOf(ship.length);
    if (!isFound) hidden.set(ship.length, (hidden.get(ship.length) ?? 0) + chance);
    else if (open.length > 0) wounded += chance;
  };
  for (const ship of constraints.certain) add(ship, 1);
  for (const [number, { ship }] of constraints.placements.entries()) add(ship, uses[number] / layouts);
  return { hunt, chase, hidden, wounded };
}

/** `ease` divides the shortfall of every cell that has a score. */
function shortfalls(scores: Float64Array, ease: number): Float64Array {
  const top = Math.max(...scores);
  return scores.map((score) => (score > 0 ? (1 - score / top) ** POWER / ease : 1));
}

function bestCell(shortfall: Float64Array, { cells }: Choice): Cell {
  const [nearest] = topCells(cells, (cell) => -shortfall[cell]);
  return shortfall[nearest] <= NEAR_BEST ? nearest : shortfall.indexOf(Math.min(...shortfall));
}

export function costsOf(observation: Observation, odds: Odds, choice: Choice, openHits: readonly Cell[]): Costs {
  const { rules } = observation;
  const { hunt, chase, hidden, wounded } = huntAndChase(observation, odds);
  // Ships of 1 make most cells necessary, whenever they are bombed.
  const [inHunt, inChase] = [shortfalls(hunt, 1 + (hidden.get(1) ?? 0) / 2), shortfalls(chase, 1)];
  const allFound = [...hidden.values()].reduce((all, ships) => all * Math.max(0, 1 - ships), 1);
  const needless = 1 - (1 - allFound) * Math.max(0, 1 - COST_OF_DELAY * wounded);
  const cells = cellsOf(rules);
  const asHunt = cells.map((cell) => needless + (1 - needless) * inHunt[cell]);
  const besideHits = openHits.flatMap((hit) => neighboursOf(rules, hit));
  const isHunted = (cell: Cell): boolean =>
    asHunt[cell] <= inChase[cell] && asHunt[cell] > 2 * needless && !besideHits.includes(cell);
  return {
    ofCells: cells.map((cell) => Math.round(1000 * Math.min(asHunt[cell], inChase[cell]))),
    hunted: wounded > 0 ? cells.filter(isHunted) : cells,
    bestHunt: bestCell(inHunt, choice),
    bestChase: bestCell(inChase, choice),
  };
}
