import type { Result } from '../../common/result';
import { tell } from '../outbox';
import type { Session } from '../state';
import type { Product, Work } from './work';

/**
 * `blocking`: the next keys are meant for what it brings, so they wait. `awaited`: keys go on, but the next typed
 * line would depend on it. `background`: nobody waits for it. `timer`: the same, but it runs in line mode too.
 */
export type Urgency = 'blocking' | 'awaited' | 'background' | 'timer';

/** Work that a state waits for. It runs while some state has its key, so a late reply finds no task and is dropped. */
export type Task = {
  readonly key: string;
  readonly urgency: Urgency;
  readonly work: Work;
  onReply(reply: Result<Product>): Session;
};

type Outcomes<Asked extends Work> = {
  done(product: Product<Asked>): Session;
  /** The state after a failure, which must no longer ask for this work. The failure is reported separately. */
  failed(): Session;
};

export function task<Asked extends Work>(key: string, urgency: Urgency, work: Asked, outcomes: Outcomes<Asked>): Task {
  const onReply = (reply: Result<Product<Asked>>): Session =>
    reply.ok
      ? outcomes.done(reply.value)
      : tell(outcomes.failed(), { kind: 'failed', work: work.kind, cause: reply.error });
  return { key: `${work.kind} ${key}`, urgency, work, onReply };
}

export function pause(key: string, urgency: Urgency, milliseconds: number, done: () => Session): Task {
  return task(key, urgency, { kind: 'pause', milliseconds }, { done, failed: done });
}
