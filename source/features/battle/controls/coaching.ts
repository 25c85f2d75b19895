import { tell } from '../../../controls/events';
import { withMode } from '../../../controls/update';
import { aimsOf } from '../../../engine/game';
import { observationOf } from '../../../engine/observation';
import { cellsInMove } from '../../../engine/turns';
import { isHotSeat, isPlacedByRival, isRivalsTurn, playerSeat, playerSide } from '../../../records/match';
import type { Advice } from '../../../solver/advice';
import { rivalIn } from '../rivals/rivals';
import type { Battle } from '../state/modes';
import { type BattleTask, type BattleUpdate, task } from '../state/update';

/** Gives a hint that was asked for, once the advice is there. */
function withHint(state: BattleUpdate, battle: Battle): BattleUpdate {
  const { advice, match } = battle;
  if (!battle.hintWanted || !advice?.choice) return withMode(state, battle);
  const hinted = withMode(state, {
    ...battle,
    hintWanted: false,
    isHinted: true,
    cursor: advice.volley?.find((cell) => !battle.waiting.includes(cell)) ?? advice.choice.cells[0],
  });
  return tell(hinted, {
    kind: 'hint',
    observation: playerSeat(match).sees,
    advice,
    isPlacedByRival: isPlacedByRival(match),
  });
}

export function askForHint(state: BattleUpdate, battle: Battle): BattleUpdate {
  return withHint(state, { ...battle, hintWanted: true });
}

export function toggleHeat(state: BattleUpdate, battle: Battle): BattleUpdate {
  return withMode(state, { ...battle, heat: !battle.heat });
}

export function adviceTask(battle: Battle, state: BattleUpdate): BattleTask[] {
  if (battle.advice || !(battle.heat || battle.hintWanted) || isRivalsTurn(battle.match)) return [];
  const { match } = battle;
  const observation = playerSeat(match).sees;
  const failed = (): BattleUpdate => withMode(state, { ...battle, heat: false, hintWanted: false });
  const done = (advice: Advice): BattleUpdate => withHint(state, { ...battle, advice });
  const key = `${match.id} ${playerSide(match)} ${observation.answers.length}`;
  return [task(key, 'awaited', { kind: 'advice', observation, count: cellsInMove(match) }, { done, failed })];
}

/**
 * From the first shot on, each position's advice is cached in the background, so that the review is ready at the end.
 * The reply says only whether the odds are exact, so nothing of it can show early.
 */
export function precomputeTask(battle: Battle, state: BattleUpdate): BattleTask[] {
  const { match, precomputedUpTo: known } = battle;
  const { rules, answers } = playerSeat(match).sees;
  if (known === 'estimated' || isHotSeat(match) || !rivalIn(match).allowsCoach) return [];
  if (answers.length === 0 || known > answers.length || (known === answers.length && isRivalsTurn(match))) return [];
  const count = rules.turns === 'volley' ? (aimsOf(playerSeat(match)).volleys.get(known) ?? cellsInMove(match)) : 1;
  const done = (isExact: boolean): BattleUpdate =>
    withMode(state, { ...battle, precomputedUpTo: isExact ? known + count : 'estimated' });
  const work = { kind: 'precompute', observation: observationOf(rules, answers.slice(0, known)), count } as const;
  return [task(`${match.id} ${known}`, 'background', work, { done, failed: () => done(false) })];
}
