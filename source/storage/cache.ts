import { asciiJson } from '../common/text';

// Results that can be worked out again. Any fault here only costs time, so none is reported.

import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { randomKey } from '../common/random';
import { makeFolder, replaceFile } from './files';

export type Cache = {
  /** The value is undefined where the entry is missing, is damaged, or was written by another build of the program. */
  read<Value>(key: string): Value | undefined;
  write(key: string, value: unknown): void;
};

export const NO_CACHE: Cache = { read: () => undefined, write() {} };

/** Past this, the oldest entries are deleted. A review takes about 40 kB, and 10,000 summaries 1 MB. */
const MOST_BYTES = 20_000_000;
/** A file takes a whole block of the disk, however small it is. */
const BLOCK_BYTES = 4096;
/** Room to unpack most entries in one piece. */
const UNPACKED_RATIO = 8;

function prune(folder: string, mostBytes: number): void {
  const files = readdirSync(folder).map((name) => ({ name, stats: statSync(join(folder, name)) }));
  let bytes = 0;
  for (const { name, stats } of files.sort((first, second) => second.stats.mtimeMs - first.stats.mtimeMs)) {
    bytes += Math.max(stats.size, BLOCK_BYTES);
    if (bytes > mostBytes) rmSync(join(folder, name), { force: true });
  }
}

/** One gzipped file for each key. gzip's checksum finds damage, and the file repeats its key and the version. */
export function folderCache(folder: string, version: () => string, mostBytes: number = MOST_BYTES): Cache {
  const pathOf = (key: string): string => {
    const hash = randomKey(key, 'cache').map((word) => (word >>> 0).toString(16));
    return join(folder, `${hash.join('-')}.gz`);
  };
  return {
    read(key) {
      try {
        const packed = readFileSync(pathOf(key));
        const entry = JSON.parse(gunzipSync(packed, { chunkSize: UNPACKED_RATIO * packed.length }).toString('latin1'));
        return entry.version === version() && entry.key === key ? entry.value : undefined;
      } catch {
        return undefined;
      }
    },
    write(key, value) {
      try {
        makeFolder(folder);
        replaceFile(pathOf(key), gzipSync(asciiJson({ version: version(), key, value }), { level: 1 }));
        prune(folder, mostBytes);
      } catch {}
    },
  };
}
