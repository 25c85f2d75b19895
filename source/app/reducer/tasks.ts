import type { Result } from '../../common/result';
import { tell } from '../../controls/events';
import { makeTask, pause, type Urgency } from '../../controls/task';
import { rivalTasks } from '../../features/battle/controls/shots';
import { dealingTasks } from '../../features/battle/controls/tasks';
import { secondsBeforeClaim } from '../../features/battle/rivals/waiting';
import { gameMode } from '../../features/battle/state/update';
import type { Product } from '../state/features';
import { isRefusal } from '../state/messages';
import type { Session } from '../state/session';
import { announcedDuelIn } from '../state/waiting-duel';
import { noteAssistance } from './assistance';
import { featureTasks } from './feature-controls';
import { BATTLE_FEATURE } from './features';
import { liftTasks, type SessionTask } from './lifting';
import { runLine } from './lines';
import { requestTasks } from './loading';
import { rescoringTasks } from './rescoring';
import { controlsOf } from './routing';

/** Stores changed preferences. It is awaited, so that line mode stores a name too. */
function rememberingTasks(state: Session): SessionTask[] {
  const change = state.toRemember;
  const done = (): Session => ({ ...state, toRemember: undefined });
  return change
    ? [makeTask(JSON.stringify(change), 'awaited', { kind: 'remember', change } as const, { done, failed: done })]
    : [];
}

/** Runs the lines that were typed ahead, unless the deal was refused. */
function dealingTasksOf(state: Session): SessionTask[] {
  if (!state.battle.dealing) return [];
  const withHeldLines = (dealt: Session): Session =>
    dealt.events.some(isRefusal)
      ? dealt
      : state.heldLines.reduce((now, line) => noteAssistance(runLine(now, line, 'submit')), dealt);
  return liftTasks(BATTLE_FEATURE, state, dealingTasks).map((task) => ({
    ...task,
    done: (product) => withHeldLines(task.done(product)),
  }));
}

/** Each tick only brings the session's time up to date, which is what the countdown shows. */
function countdownTasks(state: Session): SessionTask[] {
  const duel = announcedDuelIn(state);
  const seconds = duel && secondsBeforeClaim(duel, state.now);
  return seconds ? [pause('waiting rival', 'timer', 1000, () => ({ ...state }))] : [];
}

/** All the work that this state waits for. */
export function tasksOf(state: Session): SessionTask[] {
  const game = gameMode(state);
  return [
    ...requestTasks(state),
    ...featureTasks(state),
    ...dealingTasksOf(state),
    ...rememberingTasks(state),
    ...countdownTasks(state),
    ...(game ? liftTasks(BATTLE_FEATURE, state, (battle) => rivalTasks(game, battle)) : []),
    ...state.modes.flatMap((mode) => controlsOf(mode).tasks?.(mode, state) ?? []),
    ...rescoringTasks(state),
  ];
}

/** A reply whose task is no longer wanted is dropped. */
export function applyReply(state: Session, key: string, reply: Result<Product>): Session {
  const task = tasksOf({ ...state, progress: undefined }).find((wanted) => wanted.key === key);
  if (!task) return state;
  if (reply.ok) return task.done(reply.value);
  return task.isQuiet
    ? task.failed()
    : tell(task.failed(), { kind: 'failed', work: task.work.kind, cause: reply.error });
}

export function waitsFor(state: Session, ...urgencies: Urgency[]): boolean {
  return tasksOf(state).some(({ urgency }) => urgencies.includes(urgency));
}
