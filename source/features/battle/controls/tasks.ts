import type { Result } from '../../../common/result';
import type { PlannedAttack } from '../../../controls/bots';
import { refuseWithText, tell } from '../../../controls/events';
import { exitWith, goTo, pushMode, withMode } from '../../../controls/update';
import type { Fleet } from '../../../engine/fleet';
import { withMoveTime } from '../../../records/match';
import { nameOrNone } from '../../../records/names';
import { SOLO_PACIFIC, withFleet } from '../../../records/new-match';
import type { Summary } from '../../../records/summary';
import { withPlayers } from '../rivals/players';
import type { Placing } from '../state/modes';
import { type BattleTask, type BattleUpdate, gameMode, task } from '../state/update';
import { applyRearranged } from './placement';
import { applyDeal, enterBattle, startMatch } from './starting';

// The work that belongs to no one mode.

/** After a fault the fleet stays as it was placed, so that Enter tries the mended bot. Line mode ends instead. */
function beginWithBot(state: BattleUpdate, placing: Placing, fleet: Fleet, attack: PlannedAttack): BattleUpdate {
  if ('report' in attack) {
    const { report } = attack;
    return state.context.hasScreen
      ? pushMode(withMode(state, { ...placing, draft: { ...placing.draft, fleet } }), {
          kind: 'botReport',
          report,
          scroll: 0,
        })
      : exitWith(state, { status: 'failed', event: { kind: 'refused', error: report.join('\n') } });
  }
  const own = withFleet(placing.match, 0, fleet);
  const placed = withPlayers(attack.fleet ? withFleet(own, 1, attack.fleet) : own, [
    undefined,
    nameOrNone(attack.name),
  ]);
  return enterBattle(state, withMoveTime({ ...placed, plannedShots: attack.shots }, state.context.now.time));
}

export function dealingTasks(before: BattleUpdate): BattleTask[] {
  const job = before.dealing;
  if (!job) return [];
  const state = { ...before, dealing: undefined };
  const failed = (): BattleUpdate => state;
  const key = JSON.stringify(job);
  if (job.kind === 'deal')
    return [task(key, 'awaited', job, { done: (match) => applyDeal(state, job.request, match), failed })];
  const game = gameMode(state);
  if (game?.kind !== 'placement') return [];
  if (job.kind === 'attack')
    return [task(key, 'awaited', job, { done: (attack) => beginWithBot(state, game, job.fleet, attack), failed })];
  return [task(key, 'awaited', job, { done: (draft) => applyRearranged(state, game, job.change, draft), failed })];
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
