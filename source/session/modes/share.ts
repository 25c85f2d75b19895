import { standingOf } from '../../records/statistics';
import { markedIfReplayed } from '../../records/summary';
import { type Controls, QUIT_KEY } from '../controls';
import { reviewTask } from '../judging';
import { backKey } from '../navigation';
import { withMode } from '../stack';
import type { Session, Share } from '../state';
import { type Task, task } from '../task';
import type { Listing } from '../work';

export function isReadyToShare({ match, judgement, streak }: Share): boolean {
  return streak !== undefined && (judgement.reviews[0] !== undefined || match.seats[0].shotCount === 0);
}

/** The stored games say whether its fleet was played before, and how long the streak is. */
function standingTask(share: Share, state: Session): Task[] {
  if (share.streak !== undefined) return [];
  const done = ({ summaries }: Listing): Session => {
    const { id } = share.match;
    const match = markedIfReplayed(
      share.match,
      summaries.find((game) => game.id === id),
    );
    return sharing(state, { ...share, match, streak: standingOf(summaries, id, state.now.today).streak });
  };
  return [task('share', 'awaited', { kind: 'list' }, { done, failed: () => sharing(state, { ...share, streak: 0 }) })];
}

function sharing(state: Session, share: Share): Session {
  return withMode({ ...state, lastShared: isReadyToShare(share) ? share : state.lastShared }, share);
}

export const SHARE: Controls<Share> = {
  keys: (_, state) => [{ ...backKey(state), keys: ['escape', 'enter'] }, QUIT_KEY],
  tasks: (share, state) => [
    ...standingTask(share, state),
    ...reviewTask({ ...share, urgency: 'awaited', update: (judgement) => sharing(state, { ...share, judgement }) }, 0),
  ],
};
