import { type Cell, cellAt, columnOf, rowOf, type Step } from '../engine/cell';
import { dealAround } from '../engine/deal';
import type { Side } from '../engine/duel';
import { checkFleet, clashOf, type Fleet, lengthsLeft } from '../engine/fleet';
import { clamp } from '../engine/numbers';
import { randomFor } from '../engine/random';
import { accept, type Result, refuse } from '../engine/result';
import type { Rules } from '../engine/rules';
import { exampleSpan, isVertical, parseSpans, type Ship, sameShip, shipAt, spanName } from '../engine/ship';
import { listed } from '../engine/text';

/** A fleet being placed. It is legal at every moment; only the lifted ship may hover over a bad spot. */
export type Placing = {
  readonly rules: Rules;
  readonly side: Side;
  /** In the order of the rules' lengths. */
  readonly fleet: Fleet;
  /** The ships that the player put where they are. The others make way for a typed span. */
  readonly settled: readonly number[];
  readonly picked: number;
  readonly lifted?: Ship;
  /** Grows with each deal, so that the next one differs. */
  readonly seed: string;
};

export function startPlacing(rules: Rules, side: Side, fleet: Fleet, seed: string): Placing {
  return { rules, side, fleet, settled: [], picked: 0, seed };
}

export function pickedShip(placing: Placing): Ship {
  return placing.lifted ?? placing.fleet[placing.picked];
}

function settledShips({ fleet, settled }: Placing): Fleet {
  return settled.map((index) => fleet[index]);
}

export function lengthsToPlace(placing: Placing): number[] {
  return lengthsLeft(placing.rules.lengths, settledShips(placing));
}

/** Why the lifted ship cannot be put down. */
export function liftProblem({ rules, fleet, picked, lifted }: Placing): string | undefined {
  return lifted && clashOf(rules, lifted, fleet.toSpliced(picked, 1));
}

function lift(placing: Placing, row: number, column: number, vertical: boolean): Placing {
  const { rules } = placing;
  const { length } = pickedShip(placing);
  const start = cellAt(
    rules,
    clamp(row, 0, rules.height - (vertical ? length : 1)),
    clamp(column, 0, rules.width - (vertical ? 1 : length)),
  );
  return { ...placing, lifted: shipAt(rules, start, length, vertical) };
}

function liftTo(placing: Placing, cell: Cell, step: Step = { rows: 0, columns: 0 }): Placing {
  const { rules } = placing;
  const vertical = isVertical(rules, pickedShip(placing));
  return lift(placing, rowOf(rules, cell) + step.rows, columnOf(rules, cell) + step.columns, vertical);
}

export function nudge(placing: Placing, step: Step): Placing {
  return liftTo(placing, pickedShip(placing)[0], step);
}

export function rotate(placing: Placing): Result<Placing> {
  const { rules } = placing;
  const ship = pickedShip(placing);
  const vertical = !isVertical(rules, ship);
  if (ship.length > (vertical ? rules.height : rules.width)) {
    return refuse(`A ship of ${ship.length} would leave the sea if it turned.`);
  }
  return accept(lift(placing, rowOf(rules, ship[0]), columnOf(rules, ship[0]), vertical));
}

function settle(placing: Placing, index: number, ship: Ship): Placing {
  const settled = [...placing.settled.filter((other) => other !== index), index];
  return { ...placing, fleet: placing.fleet.with(index, ship), settled, picked: index, lifted: undefined };
}

export function drop(placing: Placing): Result<Placing> {
  const problem = liftProblem(placing);
  if (problem) return refuse(problem);
  return accept(placing.lifted ? settle(placing, placing.picked, placing.lifted) : placing);
}

export function pickNext(placing: Placing): Result<Placing> {
  const dropped = drop(placing);
  return dropped.ok ? accept({ ...dropped.value, picked: (placing.picked + 1) % placing.fleet.length }) : dropped;
}

/** A click lifts a ship, carries it, and on the lifted ship itself puts it down. */
export function clickAt(placing: Placing, cell: Cell): Result<Placing> {
  if (placing.lifted?.includes(cell)) return drop(placing);
  const index = placing.lifted ? -1 : placing.fleet.findIndex((ship) => ship.includes(cell));
  return accept(index < 0 ? liftTo(placing, cell) : { ...placing, picked: index, lifted: placing.fleet[index] });
}

function dealUnsettled(placing: Placing): Result<Placing> {
  const seed = `${placing.seed}+`;
  const dealt = dealAround(placing.rules, settledShips(placing), randomFor(seed, `placing ${placing.side}`));
  if (!dealt.ok) return dealt;
  let next = 0;
  const fleet = placing.fleet.map((ship, index) => (placing.settled.includes(index) ? ship : dealt.value[next++]));
  return accept({ ...placing, fleet, seed });
}

export function shuffle(placing: Placing): Result<Placing> {
  return dealUnsettled({ ...placing, settled: [], lifted: undefined });
}

/** Which of the ships that are not yet placed a typed span stands for. */
function shipForSpan(placing: Placing, span: Ship): Result<number> {
  const { rules, fleet, settled } = placing;
  const index = fleet.findIndex((ship, candidate) => !settled.includes(candidate) && ship.length === span.length);
  if (index < 0) {
    const name = spanName(rules, span);
    const left = lengthsToPlace(placing);
    if (left.length === 0 && rules.lengths.includes(span.length)) return refuse(`${name} is one ship too many.`);
    const lengths = [...new Set(left.length > 0 ? left : rules.lengths)];
    const wanted = `place a ship of ${listed(lengths)}, as in ${exampleSpan(rules, lengths[0])}`;
    return refuse(`${name} has the wrong length, ${span.length}: ${wanted}.`);
  }
  const others = settled.filter((other) => other !== index).map((other) => fleet[other]);
  const clash = clashOf(rules, span, others);
  return clash ? refuse(clash) : accept(index);
}

function placeSpan(placing: Placing, span: Ship): Result<Placing> {
  const index = shipForSpan(placing, span);
  if (!index.ok) return index;
  const placed = settle(placing, index.value, span);
  if (!clashOf(placing.rules, span, placing.fleet.toSpliced(index.value, 1))) return accept(placed);
  const dealt = dealUnsettled(placed);
  return dealt.ok ? dealt : refuse(`${spanName(placing.rules, span)} leaves no room for the other ships.`);
}

/** Frees the placed ships that the line moves, so that none stands in the way of its own new span or another's. */
function makeWay(placing: Placing, spans: Fleet, mayMove: boolean): Placing {
  const { rules, fleet } = placing;
  if (spans.length === fleet.length) {
    return {
      ...placing,
      settled: placing.settled.filter((index) => spans.some((span) => sameShip(span, fleet[index]))),
    };
  }
  if (!mayMove) return placing;
  const isInTheWay = (index: number): number => Number(clashOf(rules, fleet[index], spans) !== undefined);
  const unnamed = placing.settled
    .filter((index) => !spans.some((span) => sameShip(span, fleet[index])))
    .sort((first, second) => isInTheWay(second) - isInTheWay(first));
  const moved = [...new Set(rules.lengths)].flatMap((length) => {
    const count = (ships: Fleet): number => ships.filter((ship) => ship.length === length).length;
    const ofLength = unnamed.filter((index) => fleet[index].length === length);
    return ofLength.slice(0, Math.max(0, count(spans) + ofLength.length - count(fleet)));
  });
  return { ...placing, settled: placing.settled.filter((index) => !moved.includes(index)) };
}

/** Places the whole line or none of it. A span that names a placed ship where it lies leaves it there. */
export function placeSpans(placing: Placing, text: string, mayMove: boolean): Result<Placing> {
  const spans = parseSpans(placing.rules, text);
  if (!spans.ok) return spans;
  const apart = checkFleet(placing.rules, spans.value);
  if (!apart.ok) return apart;
  const fresh = spans.value.filter((span) => !settledShips(placing).some((ship) => sameShip(ship, span)));
  return fresh.reduce<Result<Placing>>(
    (current, span) => (current.ok ? placeSpan(current.value, span) : current),
    accept(makeWay(placing, spans.value, mayMove)),
  );
}

/** Which ship one span would move, for a preview. */
export function shipMovedBy(placing: Placing, span: Ship): Result<number> {
  const lying = placing.settled.find((index) => sameShip(placing.fleet[index], span));
  return lying === undefined ? shipForSpan(makeWay(placing, [span], true), span) : accept(lying);
}
