// `simplestFinding` gives the next step that a level allows, and `suppose` those of the hard level.
// If a ship at B2 would soon leave row 3 short of its count, B2 is water.

import { Board } from './board';
import { afloatOn, growthRule, localRules } from './easy-rules';
import { mediumRules } from './medium-rules';
import type { Cells } from './puzzle';
import { PUZZLE_LEVELS, type Puzzle, type PuzzleLevel, WATER } from './puzzle';
import { type Finding, NO_CELLS, type PuzzleStep } from './steps';

/** A supposition of the hard level meets its conflict within this many steps, so that a hint can tell them all. */
const MOST_SUPPOSED_STEPS = 4;

/** The simplest finding that needs no supposition. */
export function deduce(board: Board, usesMedium: boolean): Finding {
  const local = localRules(board);
  if (local) return local;
  const afloat = afloatOn(board);
  if ('conflict' in afloat) return afloat;
  return growthRule(afloat) ?? (usesMedium ? mediumRules(board, afloat) : undefined);
}

/**
 * The supposition that meets a conflict in the fewest steps. One step is short enough to stop looking.
 * What holds in a known `solution` can meet no conflict, and is not tried.
 */
export function suppose(board: Board, mostSteps: number, solution?: Cells): PuzzleStep | undefined {
  const trial = board.copy();
  let best: PuzzleStep | undefined;
  let limit = mostSteps;
  for (const cell of board.unknownCells()) {
    for (const isShip of solution ? [solution[cell] === WATER] : [true, false]) {
      trial.reset(board);
      trial.set(cell, isShip);
      const chain: PuzzleStep[] = [];
      let found = deduce(trial, true);
      for (; found && 'rule' in found && chain.length < limit; found = deduce(trial, true)) {
        chain.push(found);
        trial.apply(found);
      }
      if (!found || 'rule' in found) continue;
      best = {
        rule: 'supposition',
        chain,
        end: found,
        ship: isShip ? NO_CELLS : [cell],
        water: isShip ? [cell] : NO_CELLS,
      };
      limit = chain.length - 1;
      if (chain.length <= 1) return best;
    }
  }
  return best;
}

export function simplestFinding(board: Board, level: PuzzleLevel, solution?: Cells): Finding {
  return (
    deduce(board, level !== 'easy') ?? (level === 'hard' ? suppose(board, MOST_SUPPOSED_STEPS, solution) : undefined)
  );
}

/** Applies a level's rules for as long as they find anything, and says whether they finished the puzzle. */
export function finishes(board: Board, level: PuzzleLevel, solution?: Cells): boolean {
  let found = simplestFinding(board, level, solution);
  for (; found && 'rule' in found; found = simplestFinding(board, level, solution)) board.apply(found);
  return !found && board.unknownCells().length === 0;
}

/** The lowest level whose rules finish a puzzle that has one solution. */
export function levelOf(puzzle: Puzzle): PuzzleLevel | 'beyond' {
  return PUZZLE_LEVELS.find((level) => finishes(Board.of(puzzle), level)) ?? 'beyond';
}
