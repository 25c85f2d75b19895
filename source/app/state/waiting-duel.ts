import { isRivalWaiting } from '../../features/battle/rivals/waiting';
import { isBattle } from '../../records/choosing';
import type { Summary } from '../../records/summary';
import type { Session } from './session';

/** The stored network duel in which a rival may be waiting. */
export function waitingDuelIn({ unfinished, now }: Session): Summary | undefined {
  return unfinished && isBattle(unfinished) && isRivalWaiting(unfinished, now) ? unfinished : undefined;
}

/** The first screen tells of it until the player resumes it or begins another game. */
export function announcedDuelIn(state: Session): Summary | undefined {
  const isFirstScreen = state.gamesBegun <= 1 && state.modes.length === 1 && !state.battle.link;
  return isFirstScreen && state.run.hasScreen ? waitingDuelIn(state) : undefined;
}
