import type { Side } from '../../engine/turns';
import type { Listing } from '../../records/choosing';
import { isHotSeat, type PublicMatch, victorOf } from '../../records/match';
import { standingOf } from '../../records/statistics';
import { reviewTask } from '../games/judging';
import { type Controls, QUIT_KEY } from '../input/controls';
import { tell } from '../outbox';
import type { Session, Share } from '../state';
import { type Task, task } from '../tasks/task';
import { backKey } from './navigation';
import { withMode } from './stack';

/** Of two people at one keyboard, the winner's shots are shared. */
export function sharedSide(match: PublicMatch): Side {
  return isHotSeat(match) ? (victorOf(match) ?? 0) : 0;
}

export function isReadyToShare({ match, judgement, streak }: Share): boolean {
  const side = sharedSide(match);
  return streak !== undefined && (judgement.reviews[side].status !== 'pending' || match.seats[side].shotCount === 0);
}

/** The stored games say how long the streak is. */
function standingTask(share: Share, state: Session): Task[] {
  if (share.streak !== undefined) return [];
  const done = ({ summaries }: Listing): Session =>
    sharing(state, { ...share, streak: standingOf(summaries, share.match.id, state.now.today).streak });
  return [task('share', 'awaited', { kind: 'list' }, { done, failed: () => sharing(state, { ...share, streak: 0 }) })];
}

function sharing(state: Session, share: Share): Session {
  return withMode(
    isReadyToShare(share) ? tell({ ...state, lastShared: share }, { kind: 'readyToShare' }) : state,
    share,
  );
}

export const SHARE: Controls<Share> = {
  keys: (_, state) => [{ ...backKey(state), keys: ['escape', 'enter'] }, QUIT_KEY],
  tasks: (share, state) => [
    ...standingTask(share, state),
    ...reviewTask(
      { ...share, urgency: 'awaited', update: (judgement) => sharing(state, { ...share, judgement }) },
      sharedSide(share.match),
    ),
  ],
};
