import { sum } from '../common/numbers';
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
import type { Features, LikelyShip } from './features';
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
  /**
   * The ways in which a ship fits in the open water through the best cell and, for a worse shot, through that.
   * The kind is the obstacle that is close by and makes most of the difference, or else `room`.
   */
  | { readonly kind: Obstacle | 'room'; readonly length: number; readonly ways: number; readonly fewerWays?: number }
  /** This ship has the best cell, and not the shot. */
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
/** The share of a difference that a cause must account for. */
const MAIN_SHARE = 0.5;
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
  const [right, left, down, up] = runsFrom(observation, features, cell, true).map(({ cells }) => cells);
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

/** Nothing where the room round the two cells does not account for the difference between their chances. */
function whyLessRoom(observation: Observation, reading: Reading, cell: Cell, best: Cell): Reason | undefined {
  const { rules } = observation;
  const { features, chances } = reading;
  const [runs, bestRuns] = [cell, best].map((each) => runsFrom(observation, features, each));
  const shares = OBSTACLES.map((obstacle) => ({
    obstacle,
    lost: chanceLost(rules, features, runs, obstacle) - chanceLost(rules, features, bestRuns, obstacle),
  })).sort((first, second) => second.lost - first.lost);
  const [ship] = features.afloat
    .map(({ length, chance }) => {
      const [fewerWays, ways] = [runs, bestRuns].map((each) => waysThrough(rules, each, length));
      return { figures: { length, ways, fewerWays }, lost: chance * (ways - fewerWays) };
    })
    .sort((first, second) => second.lost - first.lost);
  if (ship.lost <= 0 || sum(shares.map(({ lost }) => lost)) < MAIN_SHARE * (chances[best] - chances[cell]))
    return undefined;
  const [{ obstacle }] = shares;
  const isOffColour = parityOf(rules, cell) !== parityOf(rules, best);
  const board = obstacle === 'besideMiss' && isOffColour ? checkerboard(observation, reading, best) : undefined;
  const isClose = runs.some(({ cells, end }) => end === obstacle && cells.length <= MOST_BETWEEN[obstacle]);
  return board ?? { kind: isClose ? obstacle : 'room', ...ship.figures };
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
  const [fewerOpen, open] = [cell, best].map((each) => waterBeyond(observation, features, each).length);
  if (fewerOpen > 0 && fewerOpen < open) return { kind: 'shortSide', open, fewerOpen };
  const likely = features.likeliest.find(({ ship }) => ship.includes(best) && !ship.includes(cell));
  const lessRoom = hit === undefined ? whyLessRoom(observation, reading, cell, best) : undefined;
  return lessRoom ?? (likely ? { kind: 'likelyShip', ...likely } : { kind: 'chance' });
}

export function needsPicture({ kind }: Reason): boolean {
  return kind === 'checkerboard' || kind === 'gap' || kind === 'line';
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
