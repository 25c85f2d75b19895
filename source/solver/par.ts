import { type Progress, stage } from '../common/progress';
import type { Fleet } from '../engine/fleet';
import { fire, newGame } from '../engine/game';
import { allSunk } from '../engine/observation';
import { placeCount, type Rules } from '../engine/rules';
import { cachedAdvice } from './advice';

/** The coach plays the fleet as anyone would: it learns of it only by its shots. Null where the odds are estimates. */
export function parOf(rules: Rules, fleet: Fleet, progress: Progress): number | null {
  let game = newGame(rules, fleet);
  // The game's length is not known ahead, so the progress only ever nears the end.
  const doneAfter = (shots: number): number => 1 - Math.exp(-shots / placeCount(rules));
  while (!allSunk(game.sees)) {
    const advice = cachedAdvice(game.sees, stage(progress, doneAfter(game.shotCount), doneAfter(game.shotCount + 1)));
    if (advice.layouts === null) return null;
    game = fire(game, advice.choice.cells[0]);
  }
  return game.shotCount;
}
