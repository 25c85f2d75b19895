import { tell } from '../../../controls/events';
import { pause } from '../../../controls/task';
import type { Side } from '../../../engine/turns';
import { redact } from '../../../records/match';
import { awaitsReply } from '../../../records/network/exchange';
import { isKeptWaiting, isOnTheClock, isShotDue, mayClaim } from '../network/link';
import type { Countdown } from '../network/status';
import type { BattleTask, BattleUpdate } from '../state/update';
import { type Duel, withLink } from './duel';

// The time limits of a network duel. Each side measures them for itself, so the protocol has no clock.

export const MILLISECONDS_BEFORE_CLAIM = 120_000;
/** Long enough for a rival who was cut off at the last message to come back for it. */
export const MILLISECONDS_FOR_LAST_MESSAGE = 15_000;

export const MILLISECONDS_BEFORE_SLOW = 3000;

export const MILLISECONDS_BEFORE_COUNTDOWN = 60_000;

const SECONDS_COUNTED_DOWN = (MILLISECONDS_BEFORE_CLAIM - MILLISECONDS_BEFORE_COUNTDOWN) / 1000;

function replyTimers({ link, match }: Duel, state: BattleUpdate): BattleTask[] {
  const { network } = match;
  if (link.isOverdue || !isKeptWaiting(link, network)) return [];
  const key = `${link.key} ${network.received}`;
  const milliseconds = network.audit ? MILLISECONDS_FOR_LAST_MESSAGE : MILLISECONDS_BEFORE_CLAIM;
  const slow = (): BattleUpdate =>
    tell(withLink(state, { isSlow: true }), { kind: 'slowReply', match: redact(match, 'none') });
  const mayBeSlow = link.status === 'up' && awaitsReply(network) && !link.isSlow;
  return [
    pause(key, 'timer', milliseconds, () => withLink(state, { isOverdue: true })),
    ...(mayBeSlow ? [pause(`${key} slow`, 'timer', MILLISECONDS_BEFORE_SLOW, slow)] : []),
  ];
}

function shotTimers({ link, match }: Duel, state: BattleUpdate): BattleTask[] {
  if (link.isShotOverdue || !isShotDue(match, 1)) return [];
  const overdue = (): BattleUpdate => withLink(state, { isShotOverdue: true });
  return [pause(`${link.key} ${match.network.received} shot`, 'timer', MILLISECONDS_BEFORE_CLAIM, overdue)];
}

/** The countdown is only shown. The timers above decide when a claim is allowed. */
function countdownTimers({ link, match }: Duel, state: BattleUpdate, side: Side): BattleTask[] {
  const seconds = link.secondsLeft[side];
  if (seconds === 0 || !isOnTheClock(link, match, side)) return [];
  const key = `${link.key} ${match.network.received} countdown ${side} ${seconds}`;
  const countTo = (left: number): BattleUpdate =>
    withLink(state, { secondsLeft: side === 0 ? [left, link.secondsLeft[1]] : [link.secondsLeft[0], left] });
  if (seconds !== undefined) return [pause(key, 'timer', 1000, () => countTo(seconds - 1))];
  const begin = (): BattleUpdate =>
    tell(countTo(SECONDS_COUNTED_DOWN), { kind: 'countdown', countdown: { side, seconds: SECONDS_COUNTED_DOWN } });
  return [pause(key, 'timer', MILLISECONDS_BEFORE_COUNTDOWN, begin)];
}

export function timersOf(duel: Duel, state: BattleUpdate): BattleTask[] {
  const countdowns = ([0, 1] as const).flatMap((side) => countdownTimers(duel, state, side));
  return [...replyTimers(duel, state), ...shotTimers(duel, state), ...countdowns];
}

/** Where both clocks run, the link is down, and the player's own move could not arrive. */
export function countdownOf({ link, match }: Duel): Countdown | undefined {
  const side = isOnTheClock(link, match, 1) ? 1 : 0;
  const seconds = link.secondsLeft[side];
  const isDecided = mayClaim(link, match.network) || link.wasClaimed;
  return seconds === undefined || isDecided ? undefined : { side, seconds };
}
