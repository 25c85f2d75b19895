import type { Cell } from './cell';
import type { Fleet } from './fleet';
import { type Answer, answerAt, type Observation } from './observation';

/** The only source of answers: what the rules announce for a first shot at this cell. */
export function referee(fleet: Fleet, before: Observation, cell: Cell): Answer {
  const ship = fleet.find((candidate) => candidate.includes(cell));
  if (!ship) return { cell, outcome: 'miss' };
  const sinks = ship.every((part) => part === cell || answerAt(before, part));
  return sinks ? { cell, outcome: 'sunk', sunkLength: ship.length, sunkShip: ship } : { cell, outcome: 'hit' };
}
