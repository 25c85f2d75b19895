import type { Result } from '../../../common/result';
import { refuseWithText, tell } from '../../../controls/events';
import { goTo } from '../../../controls/update';
import { SOLO_PACIFIC } from '../../../records/new-match';
import type { Summary } from '../../../records/summary';
import { type BattleTask, type BattleUpdate, gameMode, task } from '../state/update';
import { takeRearranged } from './placement';
import { startMatch, takeDeal } from './starting';

// The work that belongs to no one mode.

export function dealingTasks(before: BattleUpdate): BattleTask[] {
  const job = before.dealing;
  if (!job) return [];
  const state = { ...before, dealing: undefined };
  const failed = (): BattleUpdate => state;
  const key = JSON.stringify(job);
  if (job.kind === 'deal')
    return [task(key, 'awaited', job, { done: (match) => takeDeal(state, job.request, match), failed })];
  const game = gameMode(state);
  if (game?.kind !== 'placement') return [];
  return [task(key, 'awaited', job, { done: (draft) => takeRearranged(state, game, job.change, draft), failed })];
}

/** Where it was the duel on the screen, the full screen goes on with a game of Pacific, and line mode ends. */
function afterAbandoning(state: BattleUpdate, game: Summary): BattleUpdate {
  const event = { kind: 'abandoned', game } as const;
  if (gameMode(state)?.match.id !== game.id) return tell(state, event);
  const pacific = startMatch(state, SOLO_PACIFIC);
  const next = { ...pacific, nextGame: pacific.nextGame && { ...pacific.nextGame, announcesOldGame: false } };
  // Line mode exits, so there the new game is not announced.
  return tell(state.context.hasScreen ? next : goTo({ ...next, events: [] }, { to: 'exit' }), event);
}

export function abandoningTasks(before: BattleUpdate): BattleTask[] {
  const { abandoning: id, ...state } = before;
  const done = (game: Result<Summary>): BattleUpdate =>
    game.ok ? afterAbandoning(state, game.value) : refuseWithText(state, game.error);
  return id === undefined ? [] : [task('', 'blocking', { kind: 'abandon', id }, { done, failed: () => state })];
}

export function spentKeyTasks({ spentKey: id, ...state }: BattleUpdate): BattleTask[] {
  const done = (): BattleUpdate => state;
  return id === undefined ? [] : [task(id, 'awaited', { kind: 'deleteKey', id }, { done, failed: done })];
}
