import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { checkShape, parseJson } from '../common/json';
import { asciiJson } from '../common/text';
import { Count } from '../engine/stored-rules';
import type { StoredMatch } from '../records/match';
import { type Credentials, CredentialsSchema } from '../records/network/invitation';
import type { Summary } from '../records/summary';
import { makeFolder, replaceFile, replacePrivateFile, withLock } from './files';
import { readText } from './game-file';

// A network duel's credentials have a file of their own, so that the finished game's file is safe to share.

const Schema = v.object({ pass: CredentialsSchema, process: Count });

function pathOf(folder: string, id: string): string {
  return join(folder, 'keys', `${id}.json`);
}

/** Process ids are reused, so this is only a hint. */
function isOtherProcess(id: number): boolean {
  try {
    return id !== process.pid && process.kill(id, 0);
  } catch {
    return false;
  }
}

export function readCredentials(folder: string, id: string): Summary['link'] {
  const text = readText(pathOf(folder, id));
  const json = text.ok ? parseJson(text.value) : text;
  const stored = json.ok ? checkShape(Schema, json.value, 'a key') : json;
  return stored.ok ? { credentials: stored.value.pass, isInUse: isOtherProcess(stored.value.process) } : undefined;
}

function writeCredentials(folder: string, id: string, credentials: Credentials): void {
  makeFolder(dirname(pathOf(folder, id)));
  replacePrivateFile(pathOf(folder, id), `${asciiJson({ pass: credentials, process: process.pid })}\n`);
}

export function removeCredentials(folder: string, id: string): void {
  rmSync(pathOf(folder, id), { force: true });
}

/** Reads the credentials, and records this process as their user unless another process has them. */
export function claimCredentials(folder: string, id: string): Credentials | undefined {
  try {
    return withLock(pathOf(folder, id), () => {
      const stored = readCredentials(folder, id);
      if (stored && !stored.isInUse) writeCredentials(folder, id, stored.credentials);
      return stored?.credentials;
    });
  } catch {
    // The first save meets the same fault, and reports it.
    return readCredentials(folder, id)?.credentials;
  }
}

/** Credentials are written before the game and removed after it, so that a crash never leaves a game without them. */
export function writeMatch(path: string, text: string, { id, network, lastSaved }: StoredMatch): void {
  const credentials = network?.credentials;
  const formerId = lastSaved?.id ?? id;
  if (credentials && (credentials !== lastSaved?.network?.credentials || formerId !== id))
    writeCredentials(dirname(path), id, credentials);
  (network ? replacePrivateFile : replaceFile)(path, text);
  if (network && formerId !== id) removeCredentials(dirname(path), formerId);
  if (network?.audit && !credentials) removeCredentials(dirname(path), id);
}
