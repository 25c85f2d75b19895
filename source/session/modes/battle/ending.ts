import { playerSeat } from '../../../records/match';
import { standingOf } from '../../../records/statistics';
import { judged, type Summary } from '../../../records/summary';
import { announceEnd } from '../../games';
import { withMode } from '../../stack';
import type { Battle, Session } from '../../state';
import { type Task, task } from '../../task';

function standingTask(battle: Battle, state: Session): Task {
  const { id, daily } = battle.match;
  const take = (summaries: readonly Summary[] | undefined): Session => {
    const match = judged(
      battle.match,
      summaries?.find((game) => game.id === id),
    );
    const standing = summaries ? standingOf(summaries, id, state.now.today) : null;
    const placed = withMode(state, { ...battle, match, standing });
    return daily ? announceEnd(placed, match) : placed;
  };
  return task(
    id,
    daily ? 'blocking' : 'background',
    { kind: 'list' },
    {
      done: ({ summaries }) => take(summaries),
      failed: () => take(undefined),
    },
  );
}

function parTask(battle: Battle, state: Session): Task {
  const { sees, target } = playerSeat(battle.match);
  const done = (par: number | null): Session => withMode(state, { ...battle, par });
  const work = { kind: 'par', observation: sees, fleet: target } as const;
  return task(battle.match.id, 'background', work, { done, failed: () => done(null) });
}

/** What the end screen has yet to learn. */
export function endingTasks(battle: Battle, state: Session): Task[] {
  return [
    ...(battle.standing === undefined ? [standingTask(battle, state)] : []),
    ...(battle.par === undefined ? [parTask(battle, state)] : []),
  ];
}
