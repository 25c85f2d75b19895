import type { Fleet } from '../../../engine/fleet';
import { rulesKey } from '../../../engine/rules';
import { rivalOf, rulesOf } from '../../../records/match';
import { tell, withMode } from '../../stack';
import type { Battle, Session } from '../../state';
import { type Task, task } from '../../task';

/** Before its first move the admiral studies the player's earlier fleets, once: they then stay with the duel. */
export function earlierFleetsTask(battle: Battle, state: Session): Task | undefined {
  const { match } = battle;
  if (rivalOf(match) !== 'admiral' || match.studied) return undefined;
  const done = (studied: readonly Fleet[]): Session => {
    const ready = withMode(state, { ...battle, match: { ...match, studied } });
    return studied.length > 0 ? tell(ready, { kind: 'studied', count: studied.length }) : ready;
  };
  return task(
    match.id,
    'awaited',
    { kind: 'fleets', rules: rulesKey(rulesOf(match)) },
    { done, failed: () => done([]) },
  );
}
