import type { Result } from '../../common/result';
import type { Match } from '../../records/match';
import { noteAssistance } from '../games/assistance';
import { requestTasks } from '../games/loading';
import { puzzleRequestTasks } from '../games/puzzles';
import { takeDeal } from '../games/starting';
import { runLine } from '../input/lines';
import { controlsOf } from '../input/routing';
import { rivalTasks } from '../modes/battle/shots';
import { takeRearranged } from '../modes/placement/controls';
import type { Draft } from '../modes/placement/draft';
import { rememberingTasks } from '../modes/preferences';
import { gameMode } from '../modes/stack';
import type { Session } from '../state';
import { type Task, task, type Urgency } from './task';

function dealingTasks(before: Session): Task[] {
  if (!before.dealing) return [];
  const { job, lines } = before.dealing;
  const state = { ...before, dealing: undefined };
  const failed = (): Session => state;
  const settled = (next: Session, { ok }: Result<unknown>): Session =>
    ok ? lines.reduce((now, line) => noteAssistance(runLine(now, line, 'submit')), next) : next;
  const key = JSON.stringify(job);
  if (job.kind === 'deal') {
    const done = (match: Result<Match>): Session => settled(takeDeal(state, job.request, match), match);
    return [task(key, 'awaited', job, { done, failed })];
  }
  const game = gameMode(state);
  if (game?.kind !== 'placement') return [];
  const done = (draft: Result<Draft>): Session => settled(takeRearranged(state, game, job.change, draft), draft);
  return [task(key, 'awaited', job, { done, failed })];
}

/** All the work that this state waits for. */
export function tasksOf(state: Session): Task[] {
  const ofModes = state.modes.flatMap((mode) => controlsOf(mode).tasks?.(mode, state) ?? []);
  const game = gameMode(state);
  const ofRival = game ? rivalTasks(game, state) : [];
  return [
    ...requestTasks(state),
    ...puzzleRequestTasks(state),
    ...dealingTasks(state),
    ...rememberingTasks(state),
    ...ofRival,
    ...ofModes,
  ];
}

export function waitsFor(state: Session, ...urgencies: Urgency[]): boolean {
  return tasksOf(state).some(({ urgency }) => urgencies.includes(urgency));
}
