import { settled, UNAVAILABLE } from '../../../common/result';
import { type Judgement, parTask, reviewTask, scoreTask } from '../../../controls/judging';
import { withMode } from '../../../controls/update';
import type { Listing } from '../../../records/choosing';
import { playerSide, seen } from '../../../records/match';
import { standingOf } from '../../../records/statistics';
import type { Summary } from '../../../records/summary';
import type { Battle } from '../state/modes';
import { type BattleTask, type BattleUpdate, task } from '../state/update';

export function withDailies(state: BattleUpdate, summaries: readonly Summary[]): BattleUpdate {
  return { ...state, dailies: summaries.filter(({ daily }) => daily) };
}

function standingTask(battle: Battle, state: BattleUpdate): BattleTask[] {
  if (battle.standing.status !== 'pending') return [];
  const { id } = battle.match;
  const done = ({ summaries }: Listing): BattleUpdate =>
    withMode(withDailies(state, summaries), {
      ...battle,
      standing: settled(standingOf(summaries, id, state.context.now.today)),
    });
  const failed = (): BattleUpdate => withMode(state, { ...battle, standing: UNAVAILABLE });
  return [task(id, 'background', { kind: 'list' }, { done, failed })];
}

/** What the end screen has yet to learn. Skill comes before par. */
export function endingTasks(battle: Battle, state: BattleUpdate): BattleTask[] {
  const update = (judgement: Judgement): BattleUpdate => withMode(state, { ...battle, judgement });
  const request = { match: seen(battle.match), judgement: battle.judgement, urgency: 'background', update } as const;
  const side = playerSide(battle.match);
  return [
    ...standingTask(battle, state),
    ...reviewTask(request, side),
    ...(state.context.isSaving ? scoreTask(request) : []),
    ...parTask(request, side),
  ];
}
