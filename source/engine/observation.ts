import { type Cell, cellsOf } from './cell';
import type { Game, Outcome } from './game';
import type { Rules } from './rules';
import type { Ship } from './ship';

/** What was announced for one shot. A sinking gives the ship's length, and may give its cells. */
export type Answer = {
  readonly cell: Cell;
  readonly outcome: Outcome;
  readonly sunkLength?: number;
  readonly sunkShip?: Ship;
};

declare const announced: unique symbol;

/** All that a shooter knows. The brand keeps a whole game, which has the same fields, from passing for one. */
export type Observation = { readonly rules: Rules; readonly answers: readonly Answer[]; readonly [announced]: true };

export function observationOf(rules: Rules, answers: readonly Answer[]): Observation {
  return { rules, answers } as Observation;
}

export function observe(game: Game): Observation {
  const answers = game.answers.map(({ cell, outcome, sunk }) =>
    sunk ? { cell, outcome, sunkLength: sunk.length, sunkShip: sunk } : { cell, outcome },
  );
  return observationOf(game.rules, answers);
}

export function untriedCells({ rules, answers }: Observation): Cell[] {
  const tried = new Set(answers.map((answer) => answer.cell));
  return cellsOf(rules).filter((cell) => !tried.has(cell));
}

/** Hits that no announced sinking accounts for, oldest first. */
export function openHits({ answers }: Observation): Cell[] {
  const sunk = new Set(answers.flatMap((answer) => answer.sunkShip ?? []));
  return answers.filter((answer) => answer.outcome === 'hit' && !sunk.has(answer.cell)).map((answer) => answer.cell);
}

export function allSunk({ rules, answers }: Observation): boolean {
  return answers.filter((answer) => answer.outcome === 'sunk').length === rules.lengths.length;
}
