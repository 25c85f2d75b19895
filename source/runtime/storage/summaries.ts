import { statSync } from 'node:fs';
import { accept, type Result } from '../../engine/result';
import { type Summary, summaryOf } from '../../records/summary';
import type { Cache } from './cache';
import { identityOf } from './files';
import { readGame } from './game-file';

type Entry = { readonly identity: string; readonly summary: Summary };

/** A file that changed this lately could change again without its times showing it. */
const SETTLING_MILLISECONDS = 2000;
/** Reading fewer files than this again is quicker than writing the cache. */
const LEAST_WORTH_WRITING = 20;

/** The summaries of one folder's games. A file is read again only when it has changed. */
export class Summaries {
  private readonly folder: string;
  private readonly cache: Cache;
  private entries: Map<string, Entry> | undefined;
  private unwritten = 0;

  constructor(folder: string, cache: Cache) {
    this.folder = folder;
    this.cache = cache;
  }

  of(id: string, path: string): Result<Summary> {
    this.entries ??= new Map(this.cache.read<Entry[]>(this.folder)?.map((entry) => [entry.summary.id, entry]));
    const identity = settledIdentity(path);
    const known = this.entries.get(id);
    if (known && known.identity === identity) return accept(known.summary);
    const game = readGame(path, id);
    if (!game.ok) return game;
    const summary = summaryOf(game.value.match);
    if (identity !== undefined) {
      this.entries.set(id, { identity, summary });
      this.unwritten++;
    }
    return accept(summary);
  }

  /** Writes the entries of the games that are still there, if enough of them are new. */
  keep(ids: readonly string[]): void {
    if (this.unwritten < LEAST_WORTH_WRITING) return;
    this.unwritten = 0;
    this.cache.write(
      this.folder,
      ids.flatMap((id) => this.entries?.get(id) ?? []),
    );
  }
}

function settledIdentity(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return Math.abs(Date.now() - stats.ctimeMs) > SETTLING_MILLISECONDS ? identityOf('', stats) : undefined;
  } catch {
    // Reading the file meets the same fault, and reports it.
    return undefined;
  }
}
