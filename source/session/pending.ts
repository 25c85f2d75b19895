import { observe } from '../engine/observation';
import { randomKey } from '../engine/random';
import type { Advice } from '../solver/advice';
import { type Job, parJob, reviewJob } from './job';
import { isComputersTurn, playerGame, playerSide } from './match';
import { type Session, stageOf } from './state';

/** The key names the position, so that an answer to an earlier one is known to be stale. */
export type PendingJob = { readonly key: string; readonly kind: Job['kind']; build(): Job };

function positionKey({ match }: Session): string {
  return `advice ${match.id} ${playerSide(match)} ${playerGame(match).answers.length}`;
}

/** The advice for the position on the screen, never for an earlier one. */
export function currentAdvice(state: Session): Advice | undefined {
  const { advice } = state.coach;
  return advice?.key === positionKey(state) ? advice : undefined;
}

/** The advice that the heat map shows, while it is on. */
export function heatAdvice(state: Session): Advice | undefined {
  return state.coach.heat ? currentAdvice(state) : undefined;
}

function computersMove({ match }: Session): PendingJob | undefined {
  const { play } = match;
  if (!isComputersTurn(match) || play.kind !== 'duel' || play.rival === 'human') return undefined;
  const game = play.duel.games[1];
  const level = play.rival;
  // A stream for each shot, so that a resumed duel goes on as it would have.
  const random = randomKey(match.seed, `opponent ${game.shotCount}`);
  return {
    key: `move ${match.id} ${game.shotCount}`,
    kind: 'move',
    build: () => ({ kind: 'move', observation: observe(game), level, random }),
  };
}

function coaching(state: Session): PendingJob | undefined {
  const { match, coach } = state;
  const stage = stageOf(state);
  if (stage === 'battle' && (coach.heat || coach.hintWanted) && !currentAdvice(state)) {
    const build = (): Job => ({ kind: 'advice', observation: observe(playerGame(match)) });
    return { key: positionKey(state), kind: 'advice', build };
  }
  if (stage === 'over' && state.frontEnd === 'screen' && coach.par === undefined) {
    return { key: `par ${match.id}`, kind: 'par', build: () => parJob(playerGame(match)) };
  }
  return undefined;
}

/** The solver work that this state waits for, most urgent first. */
export function pendingJob(state: Session): PendingJob | undefined {
  const { panel } = state;
  const review: PendingJob | undefined =
    panel?.kind === 'review' && !panel.reviews
      ? { key: `review ${panel.match.id}`, kind: 'review', build: () => reviewJob(panel.match) }
      : undefined;
  return computersMove(state) ?? review ?? coaching(state);
}

/** The pending job, once it has taken long enough to say so. */
export function currentProgress(state: Session): { kind: Job['kind']; done: number } | undefined {
  const job = state.progress && pendingJob(state);
  return job && job.key === state.progress?.key ? { kind: job.kind, done: state.progress.done } : undefined;
}
