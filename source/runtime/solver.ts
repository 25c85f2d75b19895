import { Worker } from 'node:worker_threads';
import type { Job, JobResult, ResultOf } from '../session/job';

const MILLISECONDS_BEFORE_PROGRESS = 200;

export type Request = { readonly number: number; readonly job: Job };
export type Reply = { readonly number: number; readonly done?: number; readonly result?: JobResult };

/** Works on one job at a time. A new job or `cancel` abandons the last, whose promise then never settles. */
export type Solver = {
  solve<Asked extends Job>(job: Asked, onProgress: (done: number) => void): Promise<ResultOf<Asked>>;
  cancel(): void;
};

/** The thread starts with the first job. An error in it is raised on the main thread, as any other. */
export function workerSolver(script: URL | string): Solver {
  const wanted = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  let worker: Worker | undefined;
  let stopListening = (): void => {};

  function cancel(): void {
    Atomics.add(wanted, 0, 1);
    stopListening();
    worker?.unref();
  }

  function solve<Asked extends Job>(job: Asked, onProgress: (done: number) => void): Promise<ResultOf<Asked>> {
    cancel();
    worker ??= new Worker(script, { workerData: wanted });
    const thread = worker;
    const number = wanted[0];
    return new Promise((resolve) => {
      let done = 0;
      let isSlow = false;
      const timer = setTimeout(() => {
        isSlow = true;
        onProgress(done);
      }, MILLISECONDS_BEFORE_PROGRESS);
      const listen = (reply: Reply): void => {
        if (reply.number !== number) return;
        done = reply.done ?? 1;
        if (reply.result) {
          cancel();
          resolve(reply.result as ResultOf<Asked>);
        } else if (isSlow) onProgress(done);
      };
      stopListening = (): void => {
        clearTimeout(timer);
        thread.off('message', listen);
      };
      thread.on('message', listen).ref();
      thread.postMessage({ number, job } satisfies Request);
    });
  }

  return { solve, cancel };
}
