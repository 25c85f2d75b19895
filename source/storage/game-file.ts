import { closeSync, constants, fstatSync, openSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { accept, type Result, refuse } from '../common/result';
import { messageOf } from '../common/text';
import { errorCode, whileBusy } from './files';

export const MOST_BYTES = 5_000_000;

/** In milliseconds. Opening a file asks Samba or NFS to give up its lease, which mostly takes a moment. */
const LEASE_PAUSES = [5, 10, 20, 40];

export function tooLarge(mostBytes: number): string {
  return `it is over the limit of ${mostBytes / 1e6} MB.`;
}

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EAGAIN: 'another program is using the file',
  EBUSY: 'another program is using the file',
  EDQUOT: 'the disk quota is used up',
  EEXIST: 'a file is in the way of the folder',
  EFBIG: "the limit on a file's size is reached",
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'a file is in the way of the folder',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
};

export function causeOf(error: unknown): string {
  return `${CAUSES[errorCode(error) ?? ''] ?? messageOf(error)}.`;
}

/** Editors on Windows may add a byte order mark, or save as UTF-16. */
export function readText(path: string, mostBytes: number = MOST_BYTES): Result<string> {
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const file = whileBusy(['EAGAIN'], LEASE_PAUSES, () => openSync(path, constants.O_RDONLY | constants.O_NONBLOCK));
    try {
      const stats = fstatSync(file);
      if (!stats.isFile()) return refuse('it is not an ordinary file.');
      return stats.size > mostBytes ? refuse(tooLarge(mostBytes)) : accept(legacyHookDecode(readFileSync(file)));
    } finally {
      closeSync(file);
    }
  } catch (error) {
    return refuse(causeOf(error));
  }
}

export async function readInput(mostBytes: number): Promise<Result<string>> {
  let bytes = Buffer.alloc(0);
  try {
    for await (const chunk of process.stdin) {
      bytes = Buffer.concat([bytes, chunk]);
      if (bytes.length > mostBytes) return refuse(tooLarge(mostBytes));
    }
    return accept(legacyHookDecode(bytes));
  } catch (error) {
    return refuse(causeOf(error));
  }
}
