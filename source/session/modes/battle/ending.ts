import { aimsOf } from '../../../engine/game';
import { observationOf } from '../../../engine/observation';
import { cellsInMove } from '../../../engine/turns';
import { isHotSeat, isRivalsTurn, playerSeat, playerSide, seen } from '../../../records/match';
import { standingOf } from '../../../records/statistics';
import { markedIfReplayed, type Summary } from '../../../records/summary';
import { announceEnd } from '../../games';
import { parTask, reviewTask, scoreTask } from '../../judging';
import { withMode } from '../../stack';
import type { Battle, Judgement, Session } from '../../state';
import { type Task, task } from '../../task';

function standingTask(battle: Battle, state: Session): Task[] {
  if (battle.standing !== undefined) return [];
  const { id, daily } = battle.match;
  const take = (summaries: readonly Summary[] | undefined): Session => {
    const match = markedIfReplayed(
      battle.match,
      summaries?.find((game) => game.id === id),
    );
    const standing = summaries ? standingOf(summaries, id, state.now.today) : null;
    const placed = withMode(state, { ...battle, match, standing });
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

/**
 * From the first shot on, the coach studies each position in the background, so that the review is ready at the end.
 * The reply says only whether the odds are exact, so nothing of it can show early.
 */
export function studyTask(battle: Battle, state: Session): Task[] {
  const { match, studied: known } = battle;
  const { rules, answers } = playerSeat(match).sees;
  const isAhead = known === null || answers.length === 0 || known > answers.length;
  if (isAhead || isHotSeat(match) || match.network || (known === answers.length && isRivalsTurn(match))) return [];
  const count = rules.turns === 'volley' ? (aimsOf(playerSeat(match)).volleys.get(known) ?? cellsInMove(match)) : 1;
  const done = (isExact: boolean): Session => withMode(state, { ...battle, studied: isExact ? known + count : null });
  const work = { kind: 'study', observation: observationOf(rules, answers.slice(0, known)), count } as const;
  return [task(`${match.id} ${known}`, 'background', work, { done, failed: () => done(false) })];
}
