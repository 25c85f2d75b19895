import type { Pause } from './work';

/**
 * `blocking`: the next keys are meant for what it brings, so they wait. `awaited`: keys go on, but the next typed
 * line would depend on it. `background`: nobody waits for it. `timer`: the same, but it runs in line mode too.
 */
export type Urgency = 'blocking' | 'awaited' | 'background' | 'timer';

/** Work that a state waits for. It runs while some state has its key, so a late reply finds no task and is dropped. */
export type Task<State, Work> = {
  readonly key: string;
  readonly urgency: Urgency;
  readonly work: Work;
} & Outcomes<State, unknown>;

type Outcomes<State, Product> = {
  done(product: Product): State;
  /** The state after a failure, which must no longer ask for this work. */
  failed(): State;
  /** A failure is reported to the player, unless this is set. */
  readonly isQuiet?: boolean;
};

/** `makeTask` for one feature, whose table of products says what each kind of its work gives. */
export type TaskMaker<State, Work extends { kind: keyof Products }, Products> = <Asked extends Work>(
  key: string,
  urgency: Urgency,
  work: Asked,
  outcomes: Outcomes<State, Products[Asked['kind']]>,
) => Task<State, Asked>;

export function makeTask<State, Work extends { kind: string }, Product>(
  key: string,
  urgency: Urgency,
  work: Work,
  outcomes: Outcomes<State, Product>,
): Task<State, Work> {
  return { key: `${work.kind} ${key}`, urgency, work, ...outcomes };
}

export function pause<State>(
  key: string,
  urgency: Urgency,
  milliseconds: number,
  done: () => State,
): Task<State, Pause> {
  return makeTask(key, urgency, { kind: 'pause', milliseconds }, { done, failed: done });
}
