import { parentPort, workerData } from 'node:worker_threads';
import { runJob } from './jobs';
import type { Reply, Request } from './solver';

const MILLISECONDS_BETWEEN_REPORTS = 100;

class Abandoned extends Error {}

// A busy thread cannot read a message, so the number of the job that is still wanted is shared memory.
const wanted: Int32Array = workerData;

function reply(message: Reply): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', ({ number, job }: Request) => {
  let reportedAt = performance.now();
  const progress = (done: number): void => {
    if (Atomics.load(wanted, 0) !== number) throw new Abandoned();
    if (performance.now() - reportedAt < MILLISECONDS_BETWEEN_REPORTS) return;
    reportedAt = performance.now();
    reply({ number, done });
  };
  try {
    reply({ number, product: runJob(job, progress) });
  } catch (error) {
    if (!(error instanceof Abandoned)) throw error;
  }
});
