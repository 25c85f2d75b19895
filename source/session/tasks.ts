import type { Result } from '../engine/result';
import type { Match } from '../records/match';
import { takeDeal } from './games';
import { runLine } from './lines';
import { takeRearranged } from './modes/placement/controls';
import type { Draft } from './modes/placement/draft';
import { rememberingTasks } from './modes/preferences';
import { duelTasks } from './network/tasks';
import { controlsOf } from './routing';
import { gameMode } from './stack';
import type { Session } from './state';
import { requestTasks } from './stored-games';
import { type Task, task, type Urgency } from './task';

function dealingTasks(before: Session): Task[] {
  if (!before.dealing) return [];
  const { job, lines } = before.dealing;
  const state = { ...before, dealing: undefined };
  const failed = (): Session => state;
  const settled = (next: Session, { ok }: Result<unknown>): Session =>
    ok ? lines.reduce((now, line) => runLine(now, line, 'submit'), next) : next;
  const key = JSON.stringify(job);
  if (job.kind === 'deal') {
    const done = (match: Result<Match>): Session => settled(takeDeal(state, job.order, match), match);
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
  return [...requestTasks(state), ...dealingTasks(state), ...rememberingTasks(state), ...duelTasks(state), ...ofModes];
}

export function waitsFor(state: Session, ...urgencies: Urgency[]): boolean {
  return tasksOf(state).some(({ urgency }) => urgencies.includes(urgency));
}
