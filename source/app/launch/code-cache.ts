import { accessSync, constants, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { gunzipSync, gzipSync } from 'node:zlib';
import { identityOf, makeFolder, replaceFile } from '../../storage/files';

// V8 checks too little of a code cache: one from another build of Node, or a damaged one, crashes the process.
// So a cache starts with a line on the binary and the bundle that made it, and gzip's checksum covers it all.

const CACHE_NAME = `${process.version}-${process.arch}.cache`;

function headerFor(binary: string, bundle: string): string {
  return `${JSON.stringify([binary, identityOf(binary), identityOf(bundle)])}\n`;
}

function readCache(path: string): Buffer {
  const packed = readFileSync(path);
  return gunzipSync(packed, { chunkSize: packed.length });
}

/** Whether the binary that made a cache is still there, and the cache is of this bundle. */
function stillFits(path: string, bundle: string): boolean {
  try {
    const content = readCache(path);
    const header = content.toString('utf8', 0, content.indexOf('\n') + 1);
    return header === headerFor(JSON.parse(header)[0], bundle);
  } catch {
    return false;
  }
}

function removeStale(folder: string, bundle: string): void {
  const paths = readdirSync(folder).flatMap((name) => (/^v\d.*\.cache$/.test(name) ? join(folder, name) : []));
  for (const path of paths) if (!stillFits(path, bundle)) rmSync(path, { force: true });
}

/** The first folder in which the work succeeds. A failure only costs time. */
function inAnyFolder(folders: readonly string[], work: (folder: string) => Script | undefined): Script | undefined {
  for (const folder of folders) {
    try {
      const script = work(folder);
      if (script) return script;
    } catch {}
  }
  return undefined;
}

/** Compiles the bundle from a cache in one of the folders, or else leaves one there for the next start. */
export function compile(filename: string, folders: readonly string[]): Script {
  const source = readFileSync(filename, 'utf8');
  const maker = (): Buffer => Buffer.from(headerFor(process.execPath, filename));

  function fromCache(folder: string): Script | undefined {
    const content = readCache(join(folder, CACHE_NAME));
    const expected = maker();
    if (!content.subarray(0, expected.length).equals(expected)) return undefined;
    const script = new Script(source, { filename, cachedData: content.subarray(expected.length) });
    return script.cachedDataRejected ? undefined : script;
  }

  function intoCache(folder: string): Script {
    // V8 compiles a function when it is first called, and caches only what it has compiled.
    const { setFlagsFromString } = require('node:v8') as typeof import('node:v8');
    setFlagsFromString('--lazy');
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
    removeStale(folder, filename);
    // After a rejected cache V8 remembers the lazy script that it made instead, and would hand that back.
    setFlagsFromString('--no-lazy --no-compilation-cache');
    const script = new Script(source, { filename });
    setFlagsFromString('--lazy --compilation-cache');
    replaceFile(join(folder, CACHE_NAME), gzipSync(Buffer.concat([maker(), script.createCachedData()]), { level: 0 }));
    return script;
  }

  return inAnyFolder(folders, fromCache) ?? inAnyFolder(folders, intoCache) ?? new Script(source, { filename });
}
