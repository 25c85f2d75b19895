import type { Controls } from '../../../controls/commands';
import { tell } from '../../../controls/events';
import { type Judgement, reviewTask } from '../../../controls/judging';
import { backKey, QUIT_KEY } from '../../../controls/keys';
import { withMode } from '../../../controls/update';
import type { CommonWork } from '../../../controls/work';
import type { Side } from '../../../engine/turns';
import type { Listing } from '../../../records/choosing';
import { isHotSeat, type PublicMatch, victorOf } from '../../../records/match';
import { standingOf } from '../../../records/statistics/solo';
import { type ReviewTask, type ReviewUpdate, type Share, task } from '../state';

/** Of two people at one keyboard, the winner's shots are shared. */
export function sharedSide(match: PublicMatch): Side {
  return isHotSeat(match) ? (victorOf(match) ?? 0) : 0;
}

export function isReadyToShare({ match, judgement, streak }: Share): boolean {
  const side = sharedSide(match);
  const isReviewed = judgement.reviews[side].status !== 'pending' || match.seats[side].shotCount === 0;
  return streak !== undefined && isReviewed;
}

/** The stored games say how long the streak is. */
function standingTask(share: Share, state: ReviewUpdate): ReviewTask[] {
  if (share.streak !== undefined) return [];
  const done = ({ summaries }: Listing): ReviewUpdate =>
    updateShare(state, { ...share, streak: standingOf(summaries, share.match, state.context.now).streak });
  return [
    task('share', 'awaited', { kind: 'list' }, { done, failed: () => updateShare(state, { ...share, streak: 0 }) }),
  ];
}

function updateShare(state: ReviewUpdate, share: Share): ReviewUpdate {
  return withMode(
    isReadyToShare(share) ? tell({ ...state, lastShared: share }, { kind: 'readyToShare', share }) : state,
    share,
  );
}

export const SHARE: Controls<ReviewUpdate, Share, CommonWork> = {
  keys: (_, state) => [{ ...backKey(state), keys: ['escape', 'enter'] }, QUIT_KEY],
  tasks(share, state) {
    const update = (judgement: Judgement): ReviewUpdate => updateShare(state, { ...share, judgement });
    const request = { ...share, urgency: 'awaited', update } as const;
    const side = sharedSide(share.match);
    return [...standingTask(share, state), ...reviewTask(request, side)];
  },
};
