import { rememberingLast } from '../../common/memo';
import type { Failure } from '../../controls/update';
import { parseShots } from '../../engine/position';
import { AT_THIS_MACHINE, type RivalStatus } from '../../features/battle/network/status';
import { redactLobby, rivalStatusOf } from '../../features/battle/scene';
import { gameMode, lobbyOf } from '../../features/battle/state/update';
import { claimPrompt, REMATCH_OFFERED_PROMPT, REMATCH_PROMPT } from '../../features/battle/words/link';
import { isRetryDone } from '../../features/review/controls/retry';
import { isRivalsTurn } from '../../records/match';
import { BATTLE_FEATURE } from '../reducer/features';
import { waitsFor } from '../reducer/tasks';
import { unnamedModeOf } from '../scene/modes';
import type { GameEvent } from '../state/events';
import { hasGameEnded, isGame, situationOf } from '../state/open-game';
import type { Session } from '../state/session';
import { topMode } from '../state/stack';
import { modePrompt } from './printouts';

// What line mode is waiting for, and what it asks.

const statusOf = rememberingLast(
  (state: Session): RivalStatus => rivalStatusOf(BATTLE_FEATURE.view(state)) ?? AT_THIS_MACHINE,
);

/** A network duel that has stopped before its end, or whose end could not be saved. */
export function lostLink(state: Session): Failure<GameEvent> | undefined {
  const { presence } = statusOf(state);
  const isSafelyOver = situationOf(state).stage === 'over' && state.saving.failedId !== gameMode(state)?.match.id;
  if (presence.kind !== 'stopped' || isSafelyOver) return undefined;
  return { status: 'failed', event: { from: 'battle', kind: 'noLink', fault: presence.fault } };
}

/** The run was started for `stats` or `review`, so it ends once that is printed. */
export function isReport({ modes: [bottom] }: Session): boolean {
  return bottom.kind === 'stats' || bottom.kind === 'review';
}

export function isFinished(state: Session): boolean {
  const [bottom] = state.modes;
  if (lobbyOf(state) && !state.quitting) return false;
  return (
    state.quitting ||
    (isGame(bottom) && hasGameEnded(bottom)) ||
    (bottom.kind === 'retry' && isRetryDone(bottom)) ||
    bottom.kind === 'menu' ||
    isReport(state) ||
    lostLink(state) !== undefined
  );
}

function waitingFor(state: Session): RivalStatus['waitingFor'] {
  if (waitsFor(state, 'blocking', 'awaited')) return 'program';
  const lobby = lobbyOf(state);
  const asked = lobby && redactLobby(lobby);
  if (asked) return asked.isAsking || asked.newRules ? 'nothing' : 'program';
  // Setup and a retry ask questions of their own.
  return state.modes.some(({ kind }) => kind === 'setup' || kind === 'retry') ? 'nothing' : statusOf(state).waitingFor;
}

export function isWorking(state: Session): boolean {
  return !state.quitting && waitingFor(state) !== 'nothing';
}

/** The wait is for the rival to move, join or come back. */
export function waitsOnlyForPerson(state: Session): boolean {
  return waitingFor(state) === 'person';
}

export function mayRematch(state: Session): boolean {
  const { link, rematch } = statusOf(state);
  return !state.quitting && situationOf(state).stage === 'over' && link === 'up' && rematch !== 'asked';
}

export function isShotOverdue(state: Session): boolean {
  return statusOf(state).presence.kind === 'shot overdue';
}

/** The only move that is left to the player is to claim the game. */
export function canOnlyClaim(state: Session): boolean {
  const game = gameMode(state);
  return game === topMode(state) && statusOf(state).presence.kind === 'silent' && isRivalsTurn(game.match);
}

/** The short prompt is for `--brief`, once the whole prompt has been given. */
export function promptFor(state: Session, isShort: boolean): string {
  if (mayRematch(state)) return statusOf(state).rematch === 'offered' ? REMATCH_OFFERED_PROMPT : REMATCH_PROMPT;
  const { presence } = statusOf(state);
  if (presence.kind === 'silent' && canOnlyClaim(state)) return claimPrompt(presence.victor);
  return modePrompt(unnamedModeOf(state), isShort);
}

export function isShot(state: Session, line: string): boolean {
  const situation = situationOf(state);
  return situation.stage === 'battle' && parseShots(situation.rules, line).ok;
}
