import { type Cell, cellAt, columnOf, rowOf, type Step } from '../engine/cell';
import { dealAround } from '../engine/deal';
import type { Side } from '../engine/duel';
import { clashOf, type Fleet, lengthsLeft } from '../engine/fleet';
import { clamp } from '../engine/numbers';
import { randomFor } from '../engine/random';
import { accept, type Result, refuse } from '../engine/result';
import type { Rules } from '../engine/rules';
import { exampleSpan, isVertical, parseSpans, type Ship, shipAt, spanName } from '../engine/ship';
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

/** Which ship a typed span moves: one not yet placed or, where that is allowed, the one placed longest ago. */
export function shipForSpan(placing: Placing, span: Ship, mayMove: boolean): Result<number> {
  const { rules, fleet, settled } = placing;
  const unsettled = [...fleet.keys()].filter((index) => !settled.includes(index));
  const candidates = mayMove ? [...unsettled, ...settled] : unsettled;
  const index = candidates.find((candidate) => fleet[candidate].length === span.length);
  if (index === undefined) {
    const lengths = [...new Set(mayMove ? rules.lengths : lengthsToPlace(placing))];
    const wanted =
      lengths.length > 0 ? `place a ship of ${listed(lengths)}, as in ${exampleSpan(rules, lengths[0])}` : undefined;
    const name = spanName(rules, span);
    return refuse(
      wanted ? `${name} has the wrong length, ${span.length}: ${wanted}.` : `${name} is one ship too many.`,
    );
  }
  const others = settled.filter((other) => other !== index).map((other) => fleet[other]);
  const clash = clashOf(rules, span, others);
  return clash ? refuse(clash) : accept(index);
}

function placeSpan(placing: Placing, span: Ship, mayMove: boolean): Result<Placing> {
  const index = shipForSpan(placing, span, mayMove);
  if (!index.ok) return index;
  const placed = settle(placing, index.value, span);
  if (!clashOf(placing.rules, span, placing.fleet.toSpliced(index.value, 1))) return accept(placed);
  const dealt = dealUnsettled(placed);
  return dealt.ok ? dealt : refuse(`${spanName(placing.rules, span)} leaves no room for the other ships.`);
}

/** Places spans in order up to the first bad one. Those before it stay. */
export function placeSpans(placing: Placing, text: string, mayMove: boolean): { placing: Placing; error?: string } {
  const spans = parseSpans(placing.rules, text);
  if (!spans.ok) return { placing, error: spans.error };
  let current = placing;
  for (const span of spans.value) {
    const placed = placeSpan(current, span, mayMove);
    if (!placed.ok) return { placing: current, error: placed.error };
    current = placed.value;
  }
  return { placing: current };
}
