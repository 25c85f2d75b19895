import {
  type Cell,
  DIRECTIONS,
  isOneRow,
  neighboursOf,
  parityOf,
  type Sea,
  type Step,
  stepWithin,
} from '../engine/cell';
import { blockedByFleet, blockedByShip } from '../engine/fleet';
import { answerAt, type Observation, untriedCells } from '../engine/observation';
import { type Ship, withHalo } from '../engine/ship';
import type { Features } from './features';

/** A claim about a position that a player can use next time. Each holds all the figures of its sentence. */
export type Reason =
  /** No layout has a ship at the shot, and why. */
  | { readonly kind: 'repeat' | 'noLayout' }
  | { readonly kind: 'besideSunk'; readonly ship: Ship }
  | { readonly kind: 'cornerOfHit'; readonly hit: Cell }
  | { readonly kind: 'gap'; readonly gap: number; readonly shortest: number }
  /** The best cell lies beside this hit, or goes on from this line of hits. */
  | { readonly kind: 'openHit'; readonly hit: Cell }
  | { readonly kind: 'line'; readonly hits: Ship }
  /** Every ship afloat crosses both colours, and the best cell's has fewer cells left that can hold one. */
  | { readonly kind: 'checkerboard'; readonly fewer: number; readonly more: number }
  /** The ways in which the longest ship afloat can lie through the best cell and, for a worse shot, through that. */
  | { readonly kind: 'room'; readonly length: number; readonly ways: number; readonly fewerWays?: number }
  | { readonly kind: 'certain' | 'chance' };

/** What the reasons read of the coach's advice. */
export type Reading = {
  readonly layouts: number | null;
  readonly chances: readonly number[];
  readonly features: Features;
};

/** A colour with a lead smaller than this is no checkerboard yet. */
const LEAST_LEAD = 3;

/** The cells that follow this one in a direction, for as long as they belong. */
function runFrom(sea: Sea, start: Cell, step: Step, belongs: (cell: Cell) => boolean): Cell[] {
  const next = stepWithin(sea, start, step);
  return next !== start && belongs(next) ? [next, ...runFrom(sea, next, step, belongs)] : [];
}

/** The line of two or more open hits that this cell would lengthen. */
function lineBehind(sea: Sea, { openHits }: Features, cell: Cell): Ship | undefined {
  const runs = DIRECTIONS.map((step) => runFrom(sea, cell, step, (other) => openHits.includes(other)));
  const [longest] = runs.sort((first, second) => second.length - first.length);
  return longest.length > 1 ? longest.sort((first, second) => first - second) : undefined;
}

function hitBeside(sea: Sea, { openHits }: Features, cell: Cell): Cell | undefined {
  return openHits.findLast((hit) => neighboursOf(sea, cell).includes(hit));
}

function checkerboard(
  observation: Observation,
  { layouts, chances, features }: Reading,
  best: Cell,
): Reason | undefined {
  const { rules } = observation;
  const possible = untriedCells(observation).filter((cell) => chances[cell] > 0);
  const fewer = possible.filter((cell) => parityOf(rules, cell) === parityOf(rules, best)).length;
  const more = possible.length - fewer;
  const isHunting = layouts !== null && features.openHits.length === 0 && features.shortest > 1 && !isOneRow(rules);
  return isHunting && more - fewer >= LEAST_LEAD ? { kind: 'checkerboard', fewer, more } : undefined;
}

function whyWasted(observation: Observation, features: Features, cell: Cell): Reason {
  const { rules } = observation;
  const ship = features.sunk.find((sunk) => blockedByShip(rules, sunk).includes(cell));
  if (ship) return { kind: 'besideSunk', ship };
  const isDiagonal = (hit: Cell): boolean =>
    withHalo(rules, [cell]).includes(hit) && !neighboursOf(rules, cell).includes(hit);
  const hit = rules.touch ? undefined : features.openHits.find(isDiagonal);
  if (hit !== undefined) return { kind: 'cornerOfHit', hit };
  const closed = blockedByFleet(rules, features.sunk);
  const isFree = (other: Cell): boolean => !closed.has(other) && answerAt(observation, other)?.outcome !== 'miss';
  const [right, left, down, up] = DIRECTIONS.map((step) => runFrom(rules, cell, step, isFree).length);
  const gap = 1 + Math.max(right + left, down + up);
  return gap < features.shortest ? { kind: 'gap', gap, shortest: features.shortest } : { kind: 'noLayout' };
}

export function whyBest(observation: Observation, reading: Reading, best: Cell): Reason {
  const { rules } = observation;
  const { features } = reading;
  const hits = lineBehind(rules, features, best);
  if (hits) return { kind: 'line', hits };
  if (reading.chances[best] === 1 && reading.layouts !== null) return { kind: 'certain' };
  const hit = hitBeside(rules, features, best);
  if (hit !== undefined) return { kind: 'openHit', hit };
  const ways = features.ways[best];
  const room: Reason | undefined =
    ways > 0 && features.longest > 1 ? { kind: 'room', length: features.longest, ways } : undefined;
  const isRoomiest = untriedCells(observation).every((cell) => features.ways[cell] <= ways);
  return (isRoomiest ? room : undefined) ?? checkerboard(observation, reading, best) ?? room ?? { kind: 'chance' };
}

/** Why a cell was less likely than the best one. */
export function whyWorse(observation: Observation, reading: Reading, cell: Cell, best: Cell): Reason {
  const { rules } = observation;
  const { features } = reading;
  if (answerAt(observation, cell)) return { kind: 'repeat' };
  const wasted = reading.chances[cell] === 0 ? whyWasted(observation, features, cell) : undefined;
  if (wasted && wasted.kind !== 'noLayout') return wasted;
  // An open hit that was ignored is the more useful reason, so it goes before "no ship can be there".
  const hit = hitBeside(rules, features, best);
  if (hit !== undefined && hitBeside(rules, features, cell) === undefined) return { kind: 'openHit', hit };
  if (wasted) return wasted;
  const hits = lineBehind(rules, features, best);
  if (hits && !lineBehind(rules, features, cell)) return { kind: 'line', hits };
  const isOffColour = parityOf(rules, cell) !== parityOf(rules, best);
  const board = isOffColour ? checkerboard(observation, reading, best) : undefined;
  const [ways, fewerWays] = [features.ways[best], features.ways[cell]];
  return board ?? (fewerWays < ways ? { kind: 'room', length: features.longest, ways, fewerWays } : { kind: 'chance' });
}
