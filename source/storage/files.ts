import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

/** In milliseconds, and about a second in all. */
const RENAME_PAUSES = [5, 10, 20, 40, 80, 150, 300, 400];

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Node's recursive mkdir never returns where a parent exists but refuses children, as under /proc. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder, 0o700);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Tries again after each pause, while the work fails because another program holds the file. */
export function whileBusy<Value>(codes: readonly string[], pauses: readonly number[], work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (pauses.length === 0 || !codes.includes(errorCode(error) ?? '')) throw error;
    sleep(pauses[0]);
    return whileBusy(codes, pauses.slice(1), work);
  }
}

/**
 * Leaves the file whole or as it was. `writeFileSync` goes on after a short write, and so meets the error behind it;
 * the atomically package renames the cut file over the good one.
 */
export function replaceFile(name: string, content: string | Uint8Array, mode?: number): void {
  // A link, as to a folder of dotfiles, stays a link.
  const path = existsSync(name) ? realpathSync(name) : name;
  const draft = `${path}.${process.pid}.tmp`;
  try {
    const file = openSync(draft, 'w', mode ?? statSync(path, { throwIfNoEntry: false })?.mode);
    try {
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    // Windows refuses to replace a file for as long as a virus scanner or an indexer has it open.
    whileBusy(['EPERM', 'EBUSY', 'EACCES'], RENAME_PAUSES, () => renameSync(draft, path));
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Windows, and shares such as SMB's and VirtualBox's, cannot sync a folder. There the file's own sync has to do. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } catch (error) {
    if (!['EINVAL', 'ENOTSUP', 'ENOSYS'].includes(errorCode(error) ?? '')) throw error;
  } finally {
    closeSync(folder);
  }
}

/** For what a rival will rely on: only its owner can read it, and a power cut cannot bring the old file back. */
export function replacePrivateFile(name: string, content: string): void {
  replaceFile(name, content, 0o600);
  syncFolder(dirname(name));
}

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

/** A file's identity changes whenever it is written or replaced, even if its size and its time of writing are put back. */
export function identityOf(path: string, { ino, size, mtimeMs, ctimeMs }: Stats = statSync(path)): string {
  return `${path} ${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}
