import type { Fleet } from '../engine/fleet';
import { fire, newGame } from '../engine/game';
import { allSunk, type Observation } from '../engine/observation';
import { type Progress, stage } from '../engine/progress';
import { placeCount, type Rules, rulesKey } from '../engine/rules';
import { type AdviceWithChoice, adviseInPlay } from './advice';

/** Enough for both sides of a duel on the usual sea, and its par. */
const MOST_KEPT = 400;

const kept = new Map<string, AdviceWithChoice>();

/** The advice for a position of a real game. It is cached, so that the review of a game just played is instant. */
export function cachedAdvice(observation: Observation, progress: Progress, count: number = 1): AdviceWithChoice {
  const key = JSON.stringify([rulesKey(observation.rules), count, observation.answers]);
  const advice = kept.get(key) ?? adviseInPlay(observation, progress, count);
  kept.delete(key);
  kept.set(key, advice);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? key);
  return advice;
}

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
