import { cellsInMove } from '../../../engine/turns';
import { assisted, isPlacedByRival, playerSeat, playerSide } from '../../../records/match';
import type { Advice } from '../../../solver/advice';
import { tell, withMode } from '../../stack';
import type { Battle, Session } from '../../state';
import { type Task, task } from '../../task';

/** Gives a hint that was asked for, once the advice is there. */
function withHint(state: Session, battle: Battle): Session {
  const { advice, match } = battle;
  if (!battle.hintWanted || !advice?.choice) return withMode(state, battle);
  const hinted = withMode(state, {
    ...battle,
    hintWanted: false,
    cursor: advice.volley?.find((cell) => !battle.waiting.includes(cell)) ?? advice.choice.cells[0],
  });
  return tell(hinted, {
    kind: 'hint',
    observation: playerSeat(match).sees,
    advice,
    isPlacedByRival: isPlacedByRival(match),
  });
}

export function askForHint(state: Session, battle: Battle): Session {
  return withHint(state, { ...battle, match: assisted(battle.match, 'hint', state.now.time), hintWanted: true });
}

export function toggleHeat(state: Session, battle: Battle): Session {
  return withMode(state, { ...battle, match: assisted(battle.match, 'heat', state.now.time), heat: !battle.heat });
}

export function adviceTask(battle: Battle, state: Session): Task | undefined {
  if (battle.advice || !(battle.heat || battle.hintWanted)) return undefined;
  const { match } = battle;
  const observation = playerSeat(match).sees;
  const failed = (): Session => withMode(state, { ...battle, heat: false, hintWanted: false });
  const done = (advice: Advice): Session => withHint(state, { ...battle, advice });
  const key = `${match.id} ${playerSide(match)} ${observation.answers.length}`;
  return task(key, 'awaited', { kind: 'advice', observation, count: cellsInMove(match) }, { done, failed });
}
