import { clamp } from '../../../common/numbers';
import { accept, type Result, refuse } from '../../../common/result';
import { type Cell, cellAt, columnOf, rowOf, type Step } from '../../../engine/cell';
import { clashOf, type Fleet } from '../../../engine/fleet';
import type { Rules } from '../../../engine/rules';
import { isVertical, type Ship, shipAt } from '../../../engine/ship';
import type { Side } from '../../../engine/turns';

/** A fleet being placed. It is legal at every moment; only the lifted ship may hover over a bad spot. */
export type Draft = {
  readonly rules: Rules;
  readonly side: Side;
  /** In the order of the rules' lengths. */
  readonly fleet: Fleet;
  /** The ships that the player put where they are. The others make way for a typed span. */
  readonly settled: readonly number[];
  readonly picked: number;
  /** The player picked that ship, and has not typed a place for it yet. */
  readonly isChosen?: boolean;
  readonly lifted?: Ship;
  /** While the mouse holds the picked ship: by which of its cells, and whether it has moved since. */
  readonly grip?: { readonly part: number; readonly hasMoved: boolean };
  /** Grows with each deal, so that the next one differs. */
  readonly seed: string;
};

/** A change that may deal ships anew. Spans that answer a question cannot move a ship that is already placed. */
export type Rearrangement =
  { readonly kind: 'shuffle' | 'rest' } | { readonly kind: 'spans' | 'answer'; readonly text: string };

export function startDraft(rules: Rules, side: Side, fleet: Fleet, seed: string): Draft {
  return { rules, side, fleet, settled: [], picked: 0, seed };
}

/** In a network duel the seed is the secret salt, which no screen needs. */
export function redactDraft(draft: Draft): Draft {
  return { ...draft, seed: '' };
}

export function pickedShip(draft: Draft): Ship {
  return draft.lifted ?? draft.fleet[draft.picked];
}

/** Why the lifted ship cannot be put down. */
export function liftProblem({ rules, fleet, picked, lifted }: Draft): string | undefined {
  return lifted && clashOf(rules, lifted, fleet.toSpliced(picked, 1));
}

function lift(draft: Draft, row: number, column: number, vertical: boolean): Draft {
  const { rules } = draft;
  const { length } = pickedShip(draft);
  const start = cellAt(
    rules,
    clamp(row, 0, rules.height - (vertical ? length : 1)),
    clamp(column, 0, rules.width - (vertical ? 1 : length)),
  );
  return { ...draft, isChosen: true, lifted: shipAt(rules, start, length, vertical) };
}

function liftTo(draft: Draft, cell: Cell, step: Step = { rows: 0, columns: 0 }): Draft {
  const { rules } = draft;
  const vertical = isVertical(rules, pickedShip(draft));
  return lift(draft, rowOf(rules, cell) + step.rows, columnOf(rules, cell) + step.columns, vertical);
}

export function nudge(draft: Draft, step: Step): Result<Draft> {
  return accept(liftTo(draft, pickedShip(draft)[0], step));
}

export function rotate(draft: Draft): Result<Draft> {
  const { rules } = draft;
  const ship = pickedShip(draft);
  const vertical = !isVertical(rules, ship);
  if (ship.length > (vertical ? rules.height : rules.width)) {
    return refuse(`A ship of ${ship.length} would leave the sea if it turned.`);
  }
  return accept(lift(draft, rowOf(rules, ship[0]), columnOf(rules, ship[0]), vertical));
}

export function settle(draft: Draft, index: number, ship: Ship): Draft {
  const settled = [...draft.settled.filter((other) => other !== index), index];
  return { ...draft, fleet: draft.fleet.with(index, ship), settled, picked: index, isChosen: false, lifted: undefined };
}

export function drop(draft: Draft): Result<Draft> {
  const problem = liftProblem(draft);
  if (problem) return refuse(problem);
  return accept(draft.lifted ? settle(draft, draft.picked, draft.lifted) : draft);
}

export function pickShip(draft: Draft, index: number): Result<Draft> {
  const dropped = drop(draft);
  return dropped.ok ? accept({ ...dropped.value, picked: index % draft.fleet.length, isChosen: true }) : dropped;
}

/** A click lifts a ship, carries it, and on the lifted ship itself puts it down. Each of these can also start a drag. */
export function clickAt(draft: Draft, cell: Cell): Draft {
  const gripping = (held: Draft): Draft => ({
    ...held,
    grip: { part: Math.max(0, pickedShip(held).indexOf(cell)), hasMoved: false },
  });
  if (draft.lifted?.includes(cell)) {
    const dropped = drop(draft);
    return gripping(dropped.ok ? dropped.value : draft);
  }
  const index = draft.fleet.findIndex((ship, other) => other !== (draft.lifted && draft.picked) && ship.includes(cell));
  const picked = index < 0 ? undefined : pickShip(draft, index);
  return gripping(picked?.ok ? { ...picked.value, lifted: picked.value.fleet[index] } : liftTo(draft, cell));
}

export function dragTo(draft: Draft, cell: Cell): Draft {
  if (!draft.grip) return draft;
  const { part } = draft.grip;
  const step = isVertical(draft.rules, pickedShip(draft)) ? { rows: -part, columns: 0 } : { rows: 0, columns: -part };
  return { ...liftTo(draft, cell, step), grip: { part, hasMoved: true } };
}

/** A dragged ship is put down where it can stay, and otherwise hovers. */
export function release(draft: Draft): Draft {
  const dropped = draft.grip?.hasMoved ? drop(draft) : undefined;
  return { ...(dropped?.ok ? dropped.value : draft), grip: undefined };
}
