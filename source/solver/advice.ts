import { noProgress, type Progress } from '../common/progress';
import { accept, type Result } from '../common/result';
import type { Cell } from '../engine/cell';
import { type Answer, allSunk, type Observation, type Outcome, observationOf } from '../engine/observation';
import { rulesKey } from '../engine/rules';
import { type Choice, choose } from './choice';
import type { Costs } from './cost';
import { costsOf } from './cost';
import { type Features, featuresOf } from './features';
import { chancesOf, type Odds, oddsOf } from './odds';
import { chooseVolley } from './volley';

/** What the coach knows of a position, as plain data that can cross between threads. */
export type Advice = {
  /** An estimate has no count of layouts. */
  readonly layouts: number | null;
  /** A bound on the error of each chance: 0 where the odds are exact. */
  readonly margin: number;
  /** One for each cell: 1 for a hit and 0 for a miss. */
  readonly chances: readonly number[];
  /** There is no choice once every ship is sunk. */
  readonly choice: Choice | undefined;
  /** The cells of a whole volley, where more than one was asked for. */
  readonly volley?: readonly Cell[];
  readonly features: Features;
};

/** The advice in a game that is not over. */
export type AdviceWithChoice = Advice & { readonly choice: Choice; readonly costs: Costs };

function adviceFrom(observation: Observation, odds: Odds, count: number): Advice {
  const choice = allSunk(observation) ? undefined : choose(observation, odds);
  return {
    layouts: odds.exact ? odds.layouts : null,
    margin: odds.margin,
    chances: chancesOf(odds),
    choice,
    volley: choice && count > 1 ? chooseVolley(observation, odds, choice.cells[0], count) : undefined,
    features: featuresOf(observation, odds),
  };
}

export function advise(observation: Observation, progress: Progress = noProgress, count: number = 1): Result<Advice> {
  const odds = oddsOf(observation, progress);
  return odds.ok ? accept(adviceFrom(observation, odds.value, count)) : odds;
}

/** Only a rival over the network, or whoever referees `battleship bot`, can give such answers. */
export class ImpossibleAnswers extends Error {
  constructor(cause: string) {
    super(`No fleet gives these answers: ${cause}.`);
  }
}

/** For answers that came from a real fleet, and so cannot contradict each other. */
export function oddsInPlay(observation: Observation, progress: Progress, effort: number = 1): Odds {
  const odds = oddsOf(observation, progress, effort);
  if (!odds.ok) throw new ImpossibleAnswers(odds.error);
  return odds.value;
}

export function adviceInPlayFrom(observation: Observation, odds: Odds, count: number): AdviceWithChoice {
  const advice = adviceFrom(observation, odds, count);
  if (!advice.choice) throw new Error('The coach was asked about a game that is over.');
  return {
    ...advice,
    choice: advice.choice,
    costs: costsOf(observation, odds, advice.choice, advice.features.openHits),
  };
}

export function adviseInPlay(
  observation: Observation,
  progress: Progress = noProgress,
  count: number = 1,
): AdviceWithChoice {
  return adviceInPlayFrom(observation, oddsInPlay(observation, progress), count);
}

/** Answers that no layout explains: why, and which other outcome of the doubtful shot would be possible. */
export type Contradiction = { readonly cause: string; readonly instead: Outcome | undefined };

/** For answers from a real board, which may be mistaken. */
export function tryAnswers(
  observation: Observation,
  doubted: Cell | undefined,
  progress: Progress,
): Advice | Contradiction {
  const advice = advise(observation, progress);
  if (advice.ok) return advice.value;
  const { rules, answers } = observation;
  const said = answers.find(({ cell }) => cell === doubted);
  const outcome = said?.outcome === 'hit' ? 'sunk' : 'hit';
  const other = answers.map((answer): Answer => (answer === said ? { cell: said.cell, outcome } : answer));
  const isPossible =
    said && said.outcome !== 'miss' && rules.announce !== 'none' && oddsOf(observationOf(rules, other), progress).ok;
  return { cause: advice.error, instead: isPossible ? outcome : undefined };
}

/** Enough for both sides of a duel on the usual sea. */
const MOST_KEPT = 200;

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
