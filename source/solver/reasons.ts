// `whyBest` and `whyWorse` find the reason that a person would give for or against a shot.
// A cell beside an open hit is best because the ship must go on from that hit.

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
import { blockedByShip } from '../engine/fleet';
import { answerAt, type Observation, untriedCells } from '../engine/observation';
import { type Ship, sameShip, withHalo } from '../engine/ship';
import { weightOf } from './choice';
import type { Features, LikelyShip } from './features';
import type { WaterRun } from './room';
import { chanceLost, OBSTACLES, type Obstacle, runsFrom, waysThrough } from './room';

/** A claim about a position that a player can use next time. Each holds all the figures of its sentence. */
export type Reason =
  /** No layout has a ship at the shot, and why. */
  | { readonly kind: 'repeat' | 'noLayout' }
  | { readonly kind: 'besideSunk'; readonly ship: Ship }
  | { readonly kind: 'cornerOfHit'; readonly hit: Cell }
  | { readonly kind: 'gap'; readonly gap: readonly Cell[]; readonly shortest: number }
  /** The best cell lies beside this hit, or goes on from this line of hits. */
  | { readonly kind: 'openHit'; readonly hit: Cell }
  | { readonly kind: 'line'; readonly hits: Ship }
  /** Every ship afloat crosses both colours, and the best cell's has fewer cells left that can hold one. */
  | { readonly kind: 'checkerboard'; readonly fewer: number; readonly more: number }
  /** Both cells are beside a hit, and have this many open cells in a line from it, themselves included. */
  | { readonly kind: 'shortSide'; readonly open: number; readonly fewerOpen: number }
  /** Both cells are beside this hit. The shot's line ends behind the hit, at the edge or at the cell `shutBy`. */
  | {
      readonly kind: 'shutEnd';
      readonly hit: Cell;
      readonly end: Obstacle;
      readonly shutBy: Cell;
      readonly open: number;
      readonly fewerOpen: number;
    }
  /**
   * The ways in which a ship fits in the open water through the best cell and, for a worse shot, through that.
   * The kind is the obstacle that is close by and makes most of the difference, or else `room`.
   */
  | { readonly kind: Obstacle | 'room'; readonly length: number; readonly ways: number; readonly fewerWays?: number }
  /** A likely ship covers the best cell, and not the shot. */
  | ({ readonly kind: 'likelyShip' } & LikelyShip)
  | { readonly kind: 'certain' | 'chance' };

/** What the reasons read of the coach's advice. */
export type Reading = {
  readonly layouts: number | null;
  readonly chances: readonly number[];
  readonly features: Features;
};

/** A colour with a lead smaller than this is no checkerboard yet. */
const LEAST_LEAD = 3;

/** How many open cells may lie between a shot and the obstacle that it is blamed on. */
const MOST_BETWEEN: Readonly<Record<Obstacle, number>> = { besideMiss: 0, edge: 1, byHits: 0 };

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

function shortestAfloat({ afloat }: Features): number {
  return afloat.at(0)?.length ?? 0;
}

/** The cells of one colour that can still hold a ship. */
function colourCells(observation: Observation, { chances }: Reading, colour: number): Cell[] {
  return untriedCells(observation).filter((cell) => chances[cell] > 0 && parityOf(observation.rules, cell) === colour);
}

function checkerboard(observation: Observation, reading: Reading, best: Cell): Reason | undefined {
  const { rules, answers } = observation;
  const { layouts, features } = reading;
  const colour = parityOf(rules, best);
  const [fewer, more] = [colour, 1 - colour].map((each) => colourCells(observation, reading, each).length);
  const misses = answers.filter(({ outcome }) => outcome === 'miss');
  // A lead that comes by chance is no pattern that the player could have seen.
  const isPattern = misses.filter(({ cell }) => parityOf(rules, cell) === colour).length >= 0.75 * misses.length;
  const isHunting =
    layouts !== null && features.openHits.length === 0 && shortestAfloat(features) > 1 && !isOneRow(rules);
  return isHunting && isPattern && more - fewer >= LEAST_LEAD ? { kind: 'checkerboard', fewer, more } : undefined;
}

function whyWasted(observation: Observation, features: Features, cell: Cell): Reason {
  const { rules } = observation;
  const ship = features.sunk.find((sunk) => blockedByShip(rules, sunk).includes(cell));
  if (ship) return { kind: 'besideSunk', ship };
  const isDiagonal = (hit: Cell): boolean =>
    withHalo(rules, [cell]).includes(hit) && !neighboursOf(rules, cell).includes(hit);
  const hit = rules.touch ? undefined : features.openHits.find(isDiagonal);
  if (hit !== undefined) return { kind: 'cornerOfHit', hit };
  const [right, left, down, up] = runsFrom(observation, features, cell, { crossesHits: true }).map(
    ({ cells }) => cells,
  );
  const [across, along] = [
    [cell, ...right, ...left],
    [cell, ...down, ...up],
  ];
  const gap = across.length >= along.length ? across : along;
  const shortest = shortestAfloat(features);
  return gap.length < shortest ? { kind: 'gap', gap, shortest } : { kind: 'noLayout' };
}

export function whyBest(observation: Observation, reading: Reading, best: Cell): Reason {
  const { rules } = observation;
  const { features } = reading;
  const hits = lineBehind(rules, features, best);
  if (hits) return { kind: 'line', hits };
  if (reading.chances[best] === 1 && reading.layouts !== null) return { kind: 'certain' };
  const hit = hitBeside(rules, features, best);
  if (hit !== undefined) return { kind: 'openHit', hit };
  const length = features.afloat.at(-1)?.length ?? 0;
  const waysAt = (cell: Cell): number => waysThrough(rules, runsFrom(observation, features, cell), length);
  const ways = waysAt(best);
  const room: Reason | undefined = ways > 0 && length > 1 ? { kind: 'room', length, ways } : undefined;
  const isRoomiest = untriedCells(observation).every((cell) => reading.chances[cell] === 0 || waysAt(cell) <= ways);
  return (isRoomiest ? room : undefined) ?? checkerboard(observation, reading, best) ?? room ?? { kind: 'chance' };
}

/** The open water that goes on from a hit through the cell beside it, as far as a ship could reach. */
function waterBeyond(observation: Observation, features: Features, cell: Cell): Cell[] {
  const { rules } = observation;
  const hit = hitBeside(rules, features, cell);
  if (hit === undefined) return [];
  const { cells } = runsFrom(observation, features, hit)[
    DIRECTIONS.findIndex((step) => stepWithin(rules, hit, step) === cell)
  ];
  return cells.slice(0, (features.afloat.at(-1)?.length ?? 1) - 1);
}

/** The open water in the line through a hit and the cell beside it, on both sides, as far as a ship could reach. */
function lineThrough(observation: Observation, features: Features, hit: Cell, cell: Cell): WaterRun[] {
  const runs = runsFrom(observation, features, hit, { crossesHits: true });
  const ahead = DIRECTIONS.findIndex((step) => stepWithin(observation.rules, hit, step) === cell);
  const reach = (features.afloat.at(-1)?.length ?? 1) - 1;
  // The directions come in opposite pairs.
  return [runs[ahead], runs[ahead ^ 1]].map(({ cells, end }) => ({ cells: cells.slice(0, reach), end }));
}

function whyShut(observation: Observation, features: Features, { cell, better }: Comparison): Reason | undefined {
  const { rules } = observation;
  const hit = features.openHits.findLast((each) =>
    [cell, better].every((one) => neighboursOf(rules, each).includes(one)),
  );
  if (hit === undefined) return undefined;
  const [[ahead, behind], [bestAhead, bestBehind]] = [cell, better].map((each) =>
    lineThrough(observation, features, hit, each),
  );
  const [lostAhead, lostBehind] = [
    bestAhead.cells.length - ahead.cells.length,
    bestBehind.cells.length - behind.cells.length,
  ];
  if (lostBehind <= Math.abs(lostAhead)) return undefined;
  const shutBy = (behind.cells.at(-1) ?? hit) + hit - cell;
  const fewerOpen = ahead.cells.length + behind.cells.length;
  return { kind: 'shutEnd', hit, end: behind.end, shutBy, open: fewerOpen + lostAhead + lostBehind, fewerOpen };
}

/** Why a cell does less to finish a ship that is hit. */
function whyPoorChase(observation: Observation, features: Features, compared: Comparison): Reason | undefined {
  const { rules } = observation;
  const { cell, better } = compared;
  const hits = lineBehind(rules, features, better);
  if (hits && !lineBehind(rules, features, cell)) return { kind: 'line', hits };
  const [fewerOpen, open] = [cell, better].map((each) => waterBeyond(observation, features, each).length);
  const shortSide = fewerOpen > 0 && fewerOpen < open ? ({ kind: 'shortSide', open, fewerOpen } as const) : undefined;
  return whyShut(observation, features, compared) ?? shortSide;
}

/** Why a cell does less to find a ship. Undefined where every ship afloat fits through it as often. */
function whyPoorHunt(observation: Observation, reading: Reading, { cell, better }: Comparison): Reason | undefined {
  const { rules } = observation;
  const { features } = reading;
  const [runs, bestRuns] = [cell, better].map((each) => runsFrom(observation, features, each));
  const [ship] = features.afloat
    .map(({ length, chance }) => {
      const [fewerWays, ways] = [runs, bestRuns].map((each) => waysThrough(rules, each, length));
      return { figures: { length, ways, fewerWays }, lost: chance * weightOf(length) * (ways - fewerWays) };
    })
    .sort((first, second) => second.lost - first.lost);
  if (ship.lost <= 0) return undefined;
  const lostTo = (obstacle: Obstacle): number =>
    chanceLost(rules, features, runs, obstacle) - chanceLost(rules, features, bestRuns, obstacle);
  const [obstacle] = OBSTACLES.toSorted((first, second) => lostTo(second) - lostTo(first));
  const isOffColour = parityOf(rules, cell) !== parityOf(rules, better);
  const board = obstacle === 'besideMiss' && isOffColour ? checkerboard(observation, reading, better) : undefined;
  const isClose = runs.some(({ cells, end }) => end === obstacle && cells.length <= MOST_BETWEEN[obstacle]);
  return board ?? { kind: isClose ? obstacle : 'room', ...ship.figures };
}

/** A cell, the better one that it is set against, and whether they are compared as cells of the hunt. */
export type Comparison = { readonly cell: Cell; readonly better: Cell; readonly isHunt: boolean };

/** Gives a reason that holds for the better cell, and not for this one. */
export function whyWorse(observation: Observation, reading: Reading, compared: Comparison): Reason {
  const { rules } = observation;
  const { features } = reading;
  const { cell, better, isHunt } = compared;
  if (answerAt(observation, cell)) return { kind: 'repeat' };
  const wasted = reading.chances[cell] === 0 ? whyWasted(observation, features, cell) : undefined;
  if (wasted && wasted.kind !== 'noLayout') return wasted;
  // An open hit that was ignored is the more useful reason, so it goes before "no ship can be there".
  const hit = isHunt ? undefined : hitBeside(rules, features, better);
  if (hit !== undefined && hitBeside(rules, features, cell) === undefined) return { kind: 'openHit', hit };
  const seen =
    hit === undefined ? whyPoorHunt(observation, reading, compared) : whyPoorChase(observation, features, compared);
  const likely = features.likeliest.find(({ ship }) => ship.includes(better) && !ship.includes(cell));
  return (
    (seen?.kind === 'line' ? seen : (wasted ?? seen)) ??
    (likely ? { kind: 'likelyShip', ...likely } : { kind: 'chance' })
  );
}

export function needsPicture({ kind }: Reason): boolean {
  return kind === 'checkerboard' || kind === 'gap' || kind === 'line' || kind === 'shutEnd';
}

/** The cells that a reason speaks of, for the sea to show. */
export function evidenceOf(observation: Observation, reading: Reading, reason: Reason, best: Cell): readonly Cell[] {
  const { rules } = observation;
  const { features } = reading;
  switch (reason.kind) {
    case 'checkerboard':
      return colourCells(observation, reading, parityOf(rules, best));
    case 'gap':
      return reason.gap;
    case 'line': {
      const ends = untriedCells(observation).filter((cell) =>
        sameShip(lineBehind(rules, features, cell) ?? [], reason.hits),
      );
      return [...reason.hits, ...ends];
    }
    case 'openHit':
      return [reason.hit, best];
    case 'shortSide':
      return waterBeyond(observation, features, best);
    case 'shutEnd':
      return lineThrough(observation, features, reason.hit, best).flatMap(({ cells }) => cells);
    case 'likelyShip':
      return reason.ship;
    case 'besideMiss':
    case 'edge':
    case 'byHits':
    case 'room':
      return [best, ...runsFrom(observation, features, best).flatMap(({ cells }) => cells.slice(0, reason.length - 1))];
    default:
      return [];
  }
}
