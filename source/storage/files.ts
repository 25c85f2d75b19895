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

/** Windows refuses to replace a file for as long as a virus scanner or an indexer has it open. */
function rename(from: string, to: string, pauses: readonly number[] = RENAME_PAUSES): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (pauses.length === 0 || !['EPERM', 'EBUSY', 'EACCES'].includes(errorCode(error) ?? '')) throw error;
    sleep(pauses[0]);
    rename(from, to, pauses.slice(1));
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
    rename(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** For what a rival will rely on: only its owner can read it, and a power cut cannot bring the old file back. */
export function replacePrivateFile(name: string, content: string): void {
  replaceFile(name, content, 0o600);
  if (process.platform === 'win32') return;
  const folder = openSync(dirname(name), 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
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

/** It changes whenever the file is written or replaced, even if its size and its time of writing are put back. */
export function identityOf(path: string, { ino, size, mtimeMs, ctimeMs }: Stats = statSync(path)): string {
  return `${path} ${ino} ${size} ${mtimeMs} ${ctimeMs}`;
}
