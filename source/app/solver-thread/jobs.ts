import type { Progress } from '../../common/progress';
import { deal } from '../../engine/deal';
import { rearrangeDraft } from '../../features/battle/placement/spans';
import { judgePosition } from '../../features/puzzle/logic/hints';
import { makePuzzle } from '../../features/puzzle/logic/making';
import { search } from '../../features/puzzle/logic/search';
import { moveOf } from '../../opponents/roster';
import { dealMatch } from '../../records/new-match';
import { cachedAdvice, ImpossibleAnswers, tryAnswers } from '../../solver/advice';
import { estimatePar, hidingOf } from '../../solver/par';
import { reviewShots } from '../../solver/review';
import { suspectsIn } from '../../solver/suspects';
import type { Job, Product } from '../state/features';

export function runJob(job: Job, progress: Progress): Product<Job> {
  switch (job.kind) {
    case 'advice':
      return cachedAdvice(job.observation, progress, job.count);
    case 'precompute':
      return cachedAdvice(job.observation, progress, job.count).layouts !== null;
    case 'trial':
      return tryAnswers(job.observation, job.doubted, progress);
    case 'suspects':
      return suspectsIn(job, progress);
    case 'move':
      return moveOf(job, progress);
    case 'hiding':
      return hidingOf(job.rules, job.fleet, progress);
    case 'par':
      return estimatePar(job.rules, progress);
    case 'review':
      try {
        return reviewShots(job.observation, job.aims, progress) ?? null;
      } catch (error) {
        if (error instanceof ImpossibleAnswers) return null;
        throw error;
      }
    case 'scoring': {
      const review = reviewShots(job.observation, job.aims, progress);
      return review ? { lost: review.lost, habits: review.habits } : null;
    }
    case 'makePuzzle':
      return makePuzzle(job.recipe);
    case 'solvePuzzle':
      return search(job.puzzle, job.puzzle.givens, 2, progress);
    case 'judgePuzzle':
      return judgePosition(job, progress);
    case 'ownFleet':
      return deal(job.spec, job.seed, progress);
    case 'deal':
      return dealMatch(job.request, progress);
    case 'rearrange':
      return rearrangeDraft(job.draft, job.change, progress);
  }
}
