import { settled } from '../../../engine/result';
import { playerSide, seen } from '../../../records/match';
import { standingOf } from '../../../records/statistics';
import { markedIfReplayed, type Summary } from '../../../records/summary';
import { announceEnd } from '../../games/ending';
import { parTask, reviewTask, scoreTask } from '../../games/judging';
import { withDailies } from '../../games/loading';
import type { Battle, Judgement, Session } from '../../state';
import { type Task, task } from '../../tasks/task';
import { withMode } from '../stack';

function standingTask(battle: Battle, state: Session): Task[] {
  if (battle.standing.status !== 'pending') return [];
  const { id, daily } = battle.match;
  const take = (summaries: readonly Summary[] | undefined): Session => {
    const match = markedIfReplayed(
      battle.match,
      summaries?.find((game) => game.id === id),
    );
    const standing = settled(summaries && standingOf(summaries, id, state.now.today));
    const placed = withMode(summaries ? withDailies(state, summaries) : state, { ...battle, match, standing });
    return daily ? announceEnd(placed, match) : placed;
  };
  return [
    task(
      id,
      daily ? 'blocking' : 'background',
      { kind: 'list' },
      { done: ({ summaries }) => take(summaries), failed: () => take(undefined) },
    ),
  ];
}

/** What the end screen has yet to learn. Skill comes before par. */
export function endingTasks(battle: Battle, state: Session): Task[] {
  const update = (judgement: Judgement): Session => withMode(state, { ...battle, judgement });
  const request = { match: seen(battle.match), judgement: battle.judgement, urgency: 'background', update } as const;
  const side = playerSide(battle.match);
  return [
    ...standingTask(battle, state),
    ...reviewTask(request, side),
    ...(state.saving.isOn ? scoreTask(request) : []),
    ...parTask(request, side),
  ];
}
