import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { asciiJson } from '../../engine/text';
import { checkShape, parseJson } from '../../records/json';
import { type Pass, PassSchema } from '../../records/network/invitation';
import { Count } from '../../records/stored-rules';
import type { Summary } from '../../records/summary';
import { makeFolder, replacePrivateFile } from './files';
import { readText } from './game-file';
import { withLock } from './lock';

// A network duel's pass has a file of its own, so that a game's file can be shared at any time after its end.

const Schema = v.object({ pass: PassSchema, process: Count });

function pathOf(folder: string, id: string): string {
  return join(folder, 'keys', `${id}.json`);
}

/** A number may have passed to another program, so this never keeps a game from being opened. */
function isOtherProcess(id: number): boolean {
  try {
    return id !== process.pid && process.kill(id, 0);
  } catch {
    return false;
  }
}

export function readPass(folder: string, id: string): Summary['link'] {
  const text = readText(pathOf(folder, id));
  const json = text.ok ? parseJson(text.value) : text;
  const stored = json.ok ? checkShape(Schema, json.value, 'a key') : json;
  return stored.ok ? { pass: stored.value.pass, isInUse: isOtherProcess(stored.value.process) } : undefined;
}

export function writePass(folder: string, id: string, pass: Pass): void {
  makeFolder(dirname(pathOf(folder, id)));
  replacePrivateFile(pathOf(folder, id), `${asciiJson({ pass, process: process.pid })}\n`);
}

export function removePass(folder: string, id: string): void {
  rmSync(pathOf(folder, id), { force: true });
}

/** Reads a pass, and marks it as ours unless another process was first. */
export function takePass(folder: string, id: string): Pass | undefined {
  try {
    return withLock(pathOf(folder, id), () => {
      const stored = readPass(folder, id);
      if (stored && !stored.isInUse) writePass(folder, id, stored.pass);
      return stored?.pass;
    });
  } catch {
    // The first save meets the same fault, and reports it.
    return readPass(folder, id)?.pass;
  }
}
