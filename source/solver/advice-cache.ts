import type { Progress } from '../common/progress';
import type { Observation } from '../engine/observation';
import { rulesKey } from '../engine/rules';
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
