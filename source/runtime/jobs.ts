import { fire, isWon, newGame, placeCount } from '../engine/game';
import { observe } from '../engine/observation';
import { randomFrom } from '../engine/random';
import { ROSTER } from '../opponents/roster';
import type { Job, JobResult, ParJob, SideReview, SideToReview } from '../session/job';
import { advise, adviseInPlay } from '../solver/advice';
import { reviewShots } from '../solver/review';
import { stage, type Watch } from '../solver/watch';

/** The coach plays the fleet as anyone would: it learns of it only by its shots. */
function parOf({ rules, fleet }: ParJob, watch: Watch): number | null {
  let game = newGame(rules, fleet);
  // The game's length is not known ahead, so the progress only ever nears the end.
  const doneAfter = (shots: number): number => 1 - Math.exp(-shots / placeCount(rules));
  while (!isWon(game)) {
    const advice = adviseInPlay(observe(game), stage(watch, doneAfter(game.shotCount), doneAfter(game.shotCount + 1)));
    if (advice.layouts === null) return null;
    game = fire(game, advice.choice.cells[0]).game;
  }
  return game.shotCount;
}

function reviewSides(sides: readonly SideToReview[], watch: Watch): SideReview[] | null {
  const reviews: SideReview[] = [];
  for (const [index, { side, observation, cells, par: parJob }] of sides.entries()) {
    const part = stage(watch, index / sides.length, (index + 1) / sides.length);
    const review = reviewShots(observation, cells, stage(part, 0, 0.5));
    const par = review ? parOf(parJob, stage(part, 0.5, 1)) : null;
    if (!review || par === null) return null;
    reviews.push({ ...review, side, par });
  }
  return reviews;
}

export function runJob(job: Job, watch: Watch): JobResult {
  switch (job.kind) {
    case 'advice':
      return { kind: 'advice', advice: adviseInPlay(job.observation, watch) };
    case 'trial':
      return { kind: 'trial', advice: advise(job.observation, watch) };
    case 'move':
      return { kind: 'move', cell: ROSTER[job.level](job.observation, randomFrom(job.random), watch) };
    case 'par':
      return { kind: 'par', par: parOf(job, watch) };
    case 'review':
      return { kind: 'review', reviews: reviewSides(job.sides, watch) };
  }
}
