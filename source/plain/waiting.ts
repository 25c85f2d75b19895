import { parseShots } from '../engine/position';
import { shortShotPrompt } from '../messages/battle/game';
import { claimPrompt, REMATCH_OFFERED_PROMPT, REMATCH_PROMPT } from '../messages/network/link';
import { linePrompt } from '../messages/prompts';
import { SHORT_PUZZLE_PROMPT } from '../messages/puzzle/game';
import { isRivalsTurn, rulesOf } from '../records/match';
import { isRetryDone } from '../session/modes/retry';
import { gameMode, lobbyOf, situationOf, topMode } from '../session/modes/stack';
import { AT_THIS_MACHINE, type RivalStatus } from '../session/rivals/status';
import { seenLobby, seenRivalOf, shownModeOf } from '../session/scene';
import type { Failure, Session } from '../session/state';
import { waitsFor } from '../session/tasks/pending';

// What line mode is waiting for, and what it asks.

function statusOf(state: Session): RivalStatus {
  return seenRivalOf(state)?.status ?? AT_THIS_MACHINE;
}

/** A network duel that has stopped before its end, or whose end could not be saved. */
export function lostLink(state: Session): Failure | undefined {
  const { presence } = statusOf(state);
  const isSafelyOver = situationOf(state).stage === 'over' && state.saving.failedId !== gameMode(state)?.match.id;
  if (presence.kind !== 'stopped' || isSafelyOver) return undefined;
  return { status: 'failed', event: { kind: 'noLink', fault: presence.fault } };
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
    situationOf(state).stage === 'over' ||
    (bottom.kind === 'retry' && isRetryDone(bottom)) ||
    bottom.kind === 'menu' ||
    (bottom.kind === 'puzzle' && bottom.isSolved) ||
    isReport(state) ||
    lostLink(state) !== undefined
  );
}

function waitingFor(state: Session): RivalStatus['waitingFor'] {
  if (waitsFor(state, 'blocking', 'awaited')) return 'program';
  const lobby = lobbyOf(state);
  const asked = lobby && seenLobby(lobby);
  if (asked) return asked.isAsking || asked.newRules ? 'nothing' : 'program';
  // These ask questions of their own.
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

/** The short prompt is for someone who hears the game, and has heard the whole prompt once. */
export function promptFor(state: Session, isShort: boolean): string {
  if (mayRematch(state)) return statusOf(state).rematch === 'offered' ? REMATCH_OFFERED_PROMPT : REMATCH_PROMPT;
  const { presence } = statusOf(state);
  if (presence.kind === 'silent' && canOnlyClaim(state)) return claimPrompt(presence.victor);
  const mode = shownModeOf(state);
  if (isShort && mode.kind === 'puzzle') return SHORT_PUZZLE_PROMPT;
  return isShort && mode.kind === 'battle' ? shortShotPrompt(rulesOf(mode.match)) : linePrompt(mode);
}

export function isShot(state: Session, line: string): boolean {
  const situation = situationOf(state);
  return situation.stage === 'battle' && parseShots(situation.rules, line).ok;
}
