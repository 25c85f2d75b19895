import type { Command, Controls, MenuItem } from '../../controls/commands';
import { refuseWithReason } from '../../controls/events';
import type { Binding } from '../../controls/keys';
import type { Task } from '../../controls/task';
import type { Update } from '../../controls/update';
import type { Mode, Work } from '../state/features';
import type { Session } from '../state/session';
import { type Feature, runIn } from './features';

// Turns a feature's commands, keys and tasks into ones that take and give the whole session.

/** Where it is not on offer, `unless` returns the session with the refusal added. */
export type SessionCommand<Owner = Mode> = Command<Session, Owner, Session>;

export type SessionControls<Owner = Mode> = Controls<Session, Owner, Work, Session>;

export type SessionTask = Task<Session, Work>;

export function liftCommands<State extends Update, Owner>(
  feature: Feature<State>,
  commands: readonly Command<State, Owner>[],
): SessionCommand<Owner>[] {
  return commands.map((command) => ({
    ...command,
    unless(owner, session) {
      const reason = command.unless?.(owner, feature.view(session));
      if (reason === undefined) return undefined;
      return reason === 'not now' ? 'not now' : runIn(feature, session, (state) => refuseWithReason(state, reason));
    },
    run: (session, ...rest) => runIn(feature, session, (state) => command.run(state, ...rest)),
  }));
}

export function liftTasks<State>(
  feature: Feature<State>,
  session: Session,
  tasksOf: (state: State) => readonly Task<State, Work>[],
): SessionTask[] {
  return tasksOf(feature.view(session)).map((task) => ({
    ...task,
    done: (product) => feature.apply(session, task.done(product)),
    failed: () => feature.apply(session, task.failed()),
  }));
}

export function liftItems<State>(feature: Feature<State>, items: readonly MenuItem<State>[]): MenuItem<Session>[] {
  return items.map(({ run, ...item }) => (run ? { ...item, run: (session) => runIn(feature, session, run) } : item));
}

function liftKey<State>(feature: Feature<State>, { does, ...key }: Binding<State>): Binding<Session> {
  if (typeof does !== 'function') return { ...key, does };
  return { ...key, does: (session, press) => runIn(feature, session, (state) => does(state, press)) };
}

export function liftControls<State extends Update, Owner>(
  feature: Feature<State>,
  { commands = [], keys, submit, answer, tasks, ...rest }: Controls<State, Owner, Work>,
): SessionControls<Owner> {
  return {
    ...rest,
    commands: liftCommands(feature, commands),
    keys: (owner, session) => keys(owner, feature.view(session)).map((key) => liftKey(feature, key)),
    submit(session, owner, line) {
      const update = submit?.(feature.view(session), owner, line);
      return update && feature.apply(session, update);
    },
    answer: answer && ((session, owner, line) => runIn(feature, session, (state) => answer(state, owner, line))),
    tasks: tasks && ((owner, session) => liftTasks(feature, session, (state) => tasks(owner, state))),
  };
}
