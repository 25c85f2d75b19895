import { areaOf, type Cell, cellsOf } from './cell';
import type { Rules } from './rules';
import { placeCount, shipNames } from './rules';
import type { Ship } from './ship';

export type Outcome = 'miss' | 'hit' | 'sunk';

/** What was announced for one shot. A hit or a sinking may give the ship's length, and a sinking its cells. */
export type Answer = {
  readonly cell: Cell;
  readonly outcome: Outcome;
  readonly length?: number;
  readonly sunkShip?: Ship;
  /** Which of the classic fleet's ships sank, where a person at a real board has said so. */
  readonly name?: string;
};

declare const announced: unique symbol;

/** All that a shooter knows: one answer a cell, in order. The brand keeps anything that holds more from passing for one. */
export type Observation = { readonly rules: Rules; readonly answers: readonly Answer[]; readonly [announced]: true };

export type Mark = 'untried' | Outcome | 'ship';

export function observationOf(rules: Rules, answers: readonly Answer[] = []): Observation {
  return { rules, answers } as Observation;
}

export function answerAt({ answers }: Observation, cell: Cell): Answer | undefined {
  return answers.find((answer) => answer.cell === cell);
}

export function untriedCells({ rules, answers }: Observation): Cell[] {
  const tried = new Set(answers.map((answer) => answer.cell));
  return cellsOf(rules).filter((cell) => !tried.has(cell));
}

export function sunkShips({ answers }: Observation): Ship[] {
  return answers.flatMap(({ sunkShip }) => (sunkShip ? [sunkShip] : []));
}

/** Hits that no announced sinking accounts for, oldest first. */
export function openHits(observation: Observation): Cell[] {
  const sunk = new Set(sunkShips(observation).flat());
  return observation.answers
    .filter(({ outcome, cell }) => outcome === 'hit' && !sunk.has(cell))
    .map(({ cell }) => cell);
}

/** The hits that could be part of a ship afloat, given the places where ships can still lie. */
export function hitsOnShipsAfloat(observation: Observation, ships: readonly Ship[]): Cell[] {
  const tried = new Set(observation.answers.map(({ cell }) => cell));
  const afloat = new Set(ships.filter((ship) => ship.some((cell) => !tried.has(cell))).flat());
  return openHits(observation).filter((hit) => afloat.has(hit));
}

export function hitCount({ answers }: Observation): number {
  return answers.reduce((hits, answer) => hits + Number(answer.outcome !== 'miss'), 0);
}

/** As far as was announced. */
export function shipsAfloat({ rules, answers }: Observation): number {
  return answers.reduce((afloat, answer) => afloat - Number(answer.outcome === 'sunk'), rules.lengths.length);
}

export function allSunk(observation: Observation): boolean {
  return hitCount(observation) === placeCount(observation.rules);
}

/** One mark a cell, with the unhit parts of any ships that are shown. */
export function marksOf({ rules, answers }: Observation, shown: readonly Ship[]): Mark[] {
  const marks = new Array<Mark>(areaOf(rules)).fill('untried');
  for (const cell of shown.flat()) marks[cell] = 'ship';
  for (const answer of answers) {
    marks[answer.cell] = answer.outcome;
    for (const cell of answer.sunkShip ?? []) marks[cell] = 'sunk';
  }
  return marks;
}

export type ShipStatus = {
  readonly length: number;
  readonly isSunk: boolean;
  readonly name?: string;
  readonly ship?: Ship;
};

/**
 * Each ship of the rules, as announced. Unless a sinking names its ship, ships of equal length are marked sunk from
 * the end of the list, since the real order must not show.
 */
export function fleetStatus({ rules, answers }: Observation): ShipStatus[] {
  const ships = rules.lengths.map(
    (length, index): ShipStatus => ({ length, isSunk: false, name: shipNames(rules)?.[index] }),
  );
  const sinkings = answers.filter(({ outcome }) => outcome === 'sunk');
  for (const { length, name, sunkShip } of [
    ...sinkings.filter(({ name }) => name),
    ...sinkings.filter(({ name }) => !name),
  ]) {
    const index = ships.findLastIndex(
      (ship) => !ship.isSunk && ship.length === length && (!name || ship.name === name),
    );
    if (index >= 0) ships[index] = { ...ships[index], isSunk: true, ship: sunkShip };
  }
  return ships;
}

/** Whether the count of ships afloat is known. */
export function tellsSinkings({ rules }: Observation): boolean {
  return rules.announce !== 'none';
}
