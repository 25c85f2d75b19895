import { type Progress, stage } from '../common/progress';
import type { Cell } from '../engine/cell';
import type { Fleet } from '../engine/fleet';
import { fire, newGame } from '../engine/game';
import { allSunk, hitCount } from '../engine/observation';
import { placeCount, type Rules, rulesKey } from '../engine/rules';
import { cachedAdvice } from './advice';

/** An opening book: the coach's shots for as long as all of them miss. They are the slowest to count. */
export const OPENINGS: Readonly<Partial<Record<string, readonly Cell[]>>> = {
  pacific: [33, 44, 55, 66, 22, 77, 26, 37, 15, 48, 62, 73],
};

/** The coach plays the fleet as anyone would: it learns of it only by its shots. Null where the odds are estimates. */
export function parOf(rules: Rules, fleet: Fleet, progress: Progress): number | null {
  let game = newGame(rules, fleet);
  for (const cell of OPENINGS[rulesKey(rules)] ?? []) if (hitCount(game.sees) === 0) game = fire(game, cell);
  // The game's length is not known ahead, so the progress only ever nears the end.
  const doneAfter = (shots: number): number => 1 - Math.exp(-shots / placeCount(rules));
  while (!allSunk(game.sees)) {
    const advice = cachedAdvice(game.sees, stage(progress, doneAfter(game.shotCount), doneAfter(game.shotCount + 1)));
    if (advice.layouts === null) return null;
    game = fire(game, advice.choice.cells[0]);
  }
  return game.shotCount;
}
