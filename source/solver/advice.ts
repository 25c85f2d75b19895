import { allSunk, type Observation } from '../engine/observation';
import { noProgress, type Progress } from '../engine/progress';
import { accept, type Result } from '../engine/result';
import { type Choice, choose } from './choice';
import { chancesOf, oddsOf } from './odds';

/** What the coach knows of a position, as plain data that can cross between threads. */
export type Advice = {
  /** Null for an estimate. */
  readonly layouts: number | null;
  /** One for each cell: 1 for a hit and 0 for a miss. */
  readonly chances: readonly number[];
  /** Missing once every ship is sunk. */
  readonly choice: Choice | undefined;
};

export function advise(observation: Observation, progress: Progress = noProgress): Result<Advice> {
  const odds = oddsOf(observation, progress);
  if (!odds.ok) return odds;
  return accept({
    layouts: odds.value.exact ? odds.value.layouts : null,
    chances: chancesOf(odds.value),
    choice: allSunk(observation) ? undefined : choose(observation, odds.value),
  });
}

/** For answers that came from a real fleet, and so cannot contradict each other. */
export function adviseInPlay(observation: Observation, progress: Progress = noProgress): Advice & { choice: Choice } {
  const advice = advise(observation, progress);
  if (!advice.ok) throw new Error(`The answers of a real game were refused: ${advice.error}.`);
  const { choice } = advice.value;
  if (!choice) throw new Error('The coach was asked about a game that is over.');
  return { ...advice.value, choice };
}
