import type { Fleet } from '../../engine/fleet';
import { fire, newGame } from '../../engine/game';
import { allSunk } from '../../engine/observation';
import { type Progress, stage } from '../../engine/progress';
import { randomFrom } from '../../engine/random';
import { placeCount, type Rules } from '../../engine/rules';
import { ROSTER } from '../../opponents/roster';
import { dealMatch } from '../../records/new-match';
import { rearranged } from '../../session/modes/placement/spans';
import type { Job, Product, SideReview, SideToReview } from '../../session/work';
import { adviseInPlay, tryAnswers } from '../../solver/advice';
import { reviewShots } from '../../solver/review';

/** The coach plays the fleet as anyone would: it learns of it only by its shots. */
function parOf(rules: Rules, fleet: Fleet, progress: Progress): number | null {
  let game = newGame(rules, fleet);
  // The game's length is not known ahead, so the progress only ever nears the end.
  const doneAfter = (shots: number): number => 1 - Math.exp(-shots / placeCount(rules));
  while (!allSunk(game.sees)) {
    const advice = adviseInPlay(game.sees, stage(progress, doneAfter(game.shotCount), doneAfter(game.shotCount + 1)));
    if (advice.layouts === null) return null;
    game = fire(game, advice.choice.cells[0]);
  }
  return game.shotCount;
}

function reviewSides(sides: readonly SideToReview[], progress: Progress): SideReview[] | null {
  const reviews: SideReview[] = [];
  for (const [index, { side, observation, aims, fleet }] of sides.entries()) {
    const part = stage(progress, index / sides.length, (index + 1) / sides.length);
    const review = reviewShots(observation, aims, stage(part, 0, 0.5));
    const par = review ? parOf(observation.rules, fleet, stage(part, 0.5, 1)) : null;
    if (!review || par === null) return null;
    reviews.push({ ...review, side, par });
  }
  return reviews;
}

export function runJob(job: Job, progress: Progress): Product<Job> {
  switch (job.kind) {
    case 'advice':
      return adviseInPlay(job.observation, progress, job.count);
    case 'trial':
      return tryAnswers(job.observation, job.doubted, progress);
    case 'move':
      return ROSTER[job.level](job.observation, randomFrom(job.random), progress, job.count);
    case 'par':
      return parOf(job.observation.rules, job.fleet, progress);
    case 'review':
      return reviewSides(job.sides, progress);
    case 'deal':
      return dealMatch(job.order, progress);
    case 'rearrange':
      return rearranged(job.draft, job.change, progress);
  }
}
