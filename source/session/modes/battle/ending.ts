import { settled, UNAVAILABLE } from '../../../common/result';
import type { Listing } from '../../../records/choosing';
import { playerSide, seen } from '../../../records/match';
import { standingOf } from '../../../records/statistics';
import { parTask, reviewTask, scoreTask } from '../../games/judging';
import { withDailies } from '../../games/loading';
import type { Battle, Judgement, Session } from '../../state';
import { type Task, task } from '../../tasks/task';
import { withMode } from '../stack';

function standingTask(battle: Battle, state: Session): Task[] {
  if (battle.standing.status !== 'pending') return [];
  const { id } = battle.match;
  const done = ({ summaries }: Listing): Session =>
    withMode(withDailies(state, summaries), {
      ...battle,
      standing: settled(standingOf(summaries, id, state.now.today)),
    });
  const failed = (): Session => withMode(state, { ...battle, standing: UNAVAILABLE });
  return [task(id, 'background', { kind: 'list' }, { done, failed })];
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
