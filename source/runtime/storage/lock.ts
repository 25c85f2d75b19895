import { mkdirSync, rmSync } from 'node:fs';
import { errorCode } from './files';

const PAUSE_MILLISECONDS = 5;
/** A save takes milliseconds, so a lock that outlasts these pauses was left by a killed process. */
const MOST_PAUSES = 200;

function tryToLock(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}

/** Keeps two processes from both finding a file unchanged and then both writing it. */
export function withLock<Value>(path: string, work: () => Value): Value {
  const lock = `${path}.lock`;
  for (let pauses = 0; !tryToLock(lock) && pauses < MOST_PAUSES; pauses++) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MILLISECONDS);
  }
  try {
    return work();
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}
