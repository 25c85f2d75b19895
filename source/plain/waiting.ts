import { parseShots } from '../engine/shot-text';
import { CLAIM_PROMPT, REMATCH_OFFERED_PROMPT, REMATCH_PROMPT } from '../messages/link';
import { linePrompt } from '../messages/prompts';
import { isRivalsTurn } from '../records/match';
import { awaitsReply } from '../records/network/exchange';
import { isRetryDone } from '../session/modes/retry';
import { duelOf, lostLink, waitsForRival } from '../session/network/duel';
import { mayClaim } from '../session/network/link';
import { shownModeOf } from '../session/scene';
import { lobbyOf, situationOf, topMode } from '../session/stack';
import type { Session } from '../session/state';
import { waitsFor } from '../session/tasks';

// What line mode is waiting for, and what it asks.

export function isFinished(state: Session): boolean {
  const [bottom] = state.modes;
  return (
    state.quitting ||
    situationOf(state).stage === 'over' ||
    (bottom.kind === 'retry' && isRetryDone(bottom)) ||
    bottom.kind === 'menu' ||
    lostLink(state) !== undefined
  );
}

export function isWorking(state: Session): boolean {
  return !state.quitting && (waitsFor(state, 'blocking', 'awaited') || waitsForRival(state));
}

/** The wait is for the rival to move, join or come back, and no shot of ours is in the air. */
export function waitsOnlyForPerson(state: Session): boolean {
  const duel = duelOf(state);
  return (
    duel !== undefined &&
    !lobbyOf(state) &&
    !waitsFor(state, 'blocking', 'awaited') &&
    !(duel.link.status === 'up' && awaitsReply(duel.match.network))
  );
}

export function mayRematch(state: Session): boolean {
  const link = duelOf(state)?.link;
  return !state.quitting && situationOf(state).stage === 'over' && link?.status === 'up' && !link.rematch.mine;
}

/** The only move that is left to the player is to claim the game. */
export function canOnlyClaim(state: Session): boolean {
  const duel = duelOf(state);
  return duel?.game === topMode(state) && mayClaim(duel.link, duel.match.network) && isRivalsTurn(duel.match);
}

export function promptFor(state: Session): string {
  if (mayRematch(state)) return state.link?.rematch.theirs ? REMATCH_OFFERED_PROMPT : REMATCH_PROMPT;
  return canOnlyClaim(state) ? CLAIM_PROMPT : linePrompt(shownModeOf(state));
}

export function isShot(state: Session, line: string): boolean {
  const situation = situationOf(state);
  return situation.stage === 'battle' && parseShots(situation.rules, line).ok;
}
