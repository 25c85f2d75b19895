import type { Moment } from '../../../records/calendar';
import type { Summary } from '../../../records/summary';
import { MILLISECONDS_BEFORE_CLAIM } from './timers';

// A stored network duel that no window is playing.

/** After this long, nobody is still at the other end. */
const MOST_MILLISECONDS_WAITED = 12 * 3_600_000;

export function isRivalWaiting({ link, finished, played }: Summary, { time }: Moment): boolean {
  return (
    link?.credentials.seat !== undefined &&
    !link.isInUse &&
    !finished &&
    Date.parse(time) - played < MOST_MILLISECONDS_WAITED
  );
}

/** The rival's clock began no earlier than the last move. Nothing where the duel has not begun, and so has no clock. */
export function secondsBeforeClaim({ played, turn }: Summary, { time }: Moment): number | undefined {
  return turn === undefined
    ? undefined
    : Math.max(0, Math.floor((played + MILLISECONDS_BEFORE_CLAIM - Date.parse(time)) / 1000));
}
