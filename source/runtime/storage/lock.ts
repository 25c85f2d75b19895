import { mkdirSync, rmSync } from 'node:fs';
import { errorCode, sleep } from './files';

const PAUSE_MILLISECONDS = 5;
/** A save takes a second at worst, so a lock that outlasts these pauses was left by a killed process. */
const MOST_PAUSES = 250;

function tryToLock(lock: string): boolean {
  try {
    mkdirSync(lock, 0o700);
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
    sleep(PAUSE_MILLISECONDS);
  }
  try {
    return work();
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}
