import { Worker } from 'node:worker_threads';
import type { Job, Product } from '../state/features';

const MILLISECONDS_BEFORE_PROGRESS = 200;
/** The counts live in typed arrays, so the usual room for young objects would only hold garbage. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 6 } as const;

export type Request = { readonly number: number; readonly job: Job };
export type Reply = { readonly number: number } & ({ readonly done: number } | { readonly product: Product });

export type SolveOptions = {
  /** An aborted job's promise never settles. */
  readonly signal?: AbortSignal;
  /** Any other job goes first, and this one then starts again. */
  readonly yields?: boolean;
  onProgress(done: number): void;
};

export type Solver = { solve<Asked extends Job>(job: Asked, options: SolveOptions): Promise<Product<Asked>> };

type Entry = SolveOptions & { readonly job: Job; resolve(product: Product): void; reject(error: unknown): void };

/** Works on one job at a time, in a thread that starts with the first, and again after one that killed it. */
export function workerSolver(script: URL | string): Solver {
  const wanted = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  let entries: Entry[] = [];
  let worker: Worker | undefined;
  let current: { entry: Entry; timer: NodeJS.Timeout; done: number; isSlow: boolean } | undefined;

  function remove(entry: Entry): void {
    entries = entries.filter((other) => other !== entry);
    startNext();
  }

  function onReply(reply: Reply): void {
    if (!current || reply.number !== wanted[0]) return;
    const { entry } = current;
    if ('product' in reply) {
      remove(entry);
      entry.resolve(reply.product);
    } else {
      current.done = reply.done;
      if (current.isSlow) entry.onProgress(reply.done);
    }
  }

  function onWorkerError(error: unknown): void {
    const entry = current?.entry;
    worker = undefined;
    if (entry) remove(entry);
    entry?.reject(error);
  }

  function startNext(): void {
    const entry = entries.find(({ yields }) => !yields) ?? entries.at(0);
    if (entry === current?.entry) return;
    Atomics.add(wanted, 0, 1);
    clearTimeout(current?.timer);
    current = undefined;
    worker?.unref();
    if (!entry) return;
    worker ??= new Worker(script, { workerData: wanted, resourceLimits: RESOURCE_LIMITS })
      .on('message', onReply)
      .on('error', onWorkerError);
    worker.ref();
    worker.postMessage({ number: wanted[0], job: entry.job } satisfies Request);
    const timer = setTimeout(() => {
      started.isSlow = true;
      entry.onProgress(started.done);
    }, MILLISECONDS_BEFORE_PROGRESS);
    const started = { entry, timer, done: 0, isSlow: false };
    current = started;
  }

  return {
    solve: (job, options) =>
      new Promise((resolve, reject) => {
        const abort = (): void => remove(entry);
        const entry: Entry = {
          ...options,
          job,
          resolve(product) {
            options.signal?.removeEventListener('abort', abort);
            (resolve as Entry['resolve'])(product);
          },
          reject,
        };
        options.signal?.addEventListener('abort', abort);
        entries.push(entry);
        startNext();
      }),
  };
}
