import type { Cell } from './cell';
import type { Fleet } from './fleet';
import { type Answer, answerAt, type Observation, observationOf } from './observation';
import type { Rules } from './rules';

/** The only source of answers: what the rules announce for a first shot at this cell. */
export function referee(fleet: Fleet, before: Observation, cell: Cell): Answer {
  const { announce } = before.rules;
  const ship = fleet.find((candidate) => candidate.includes(cell));
  if (!ship) return { cell, outcome: 'miss' };
  if (announce === 'none') return { cell, outcome: 'hit' };
  const { length } = ship;
  if (!ship.every((part) => part === cell || answerAt(before, part))) {
    return announce === 'hits' ? { cell, outcome: 'hit', length } : { cell, outcome: 'hit' };
  }
  return announce === 'span' ? { cell, outcome: 'sunk', length, sunkShip: ship } : { cell, outcome: 'sunk', length };
}

/** The observation with every sinking of these ships announced in full, for someone who can see them anyway. Hits on other ships stay as they were. */
export function inFull(sees: Observation, shown: Fleet): Observation {
  if (shown.length === 0) return sees;
  const rules: Rules = { ...sees.rules, announce: 'span' };
  const answers = sees.answers.map((answer, index) =>
    shown.some((ship) => ship.includes(answer.cell))
      ? { ...answer, ...referee(shown, observationOf(rules, sees.answers.slice(0, index)), answer.cell) }
      : answer,
  );
  return observationOf(shown.length === rules.lengths.length ? rules : sees.rules, answers);
}
