import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** Node's recursive mkdir never returns where a parent exists but refuses children, as under /proc. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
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
    renameSync(draft, path);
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
