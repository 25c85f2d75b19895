import { tellOnly } from '../stack';
import type { Session } from '../state';
import { pause, type Task } from '../task';
import { duelOf, isRematchAgreed, withLink } from './duel';
import { isKeptWaiting } from './link';
import { openLobby, rematchPlan } from './plans';

const MILLISECONDS_BEFORE_CLAIM = 120_000;
/** Long enough for a rival who was cut off at the last message to come back for it. */
const MILLISECONDS_FOR_LAST_MESSAGE = 15_000;

/** The clock that runs while the rival keeps us waiting, and the start of a rematch. */
export function duelTasks(state: Session): Task[] {
  const duel = duelOf(state);
  if (!duel) return [];
  const { link, match } = duel;
  const { audit, received } = match.network;
  if (isRematchAgreed(duel)) {
    // Not at once: the link has first to pass our own wish on.
    const done = (): Session =>
      openLobby({ ...tellOnly(state), link: undefined }, rematchPlan(link.pass, match.spec), 'as a rematch');
    return [pause(`${link.key} rematch`, 'awaited', 0, done)];
  }
  if (link.isOverdue || !isKeptWaiting(link, match.network)) return [];
  const milliseconds = audit ? MILLISECONDS_FOR_LAST_MESSAGE : MILLISECONDS_BEFORE_CLAIM;
  return [pause(`${link.key} ${received}`, 'timer', milliseconds, () => withLink(state, { isOverdue: true }))];
}
