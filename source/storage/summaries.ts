import { readdirSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { accept, type Result, refuse } from '../common/result';
import { printable } from '../common/text';
import type { Attempt } from '../records/verdict';
import type { Cache } from './cache';
import { errorCode, identityOf } from './files';
import { causeOf } from './game-file';

export const EXTENSION = '.json';

const MILLISECONDS_BETWEEN_KEYS = 8;
/** A file that changed this lately could change again without its times showing it. */
export const SETTLING_MILLISECONDS = 2000;
/** Reading fewer files than this again is quicker than writing the cache. */
const LEAST_WORTH_WRITING = 20;

type Entry<Brief> = { readonly identity: string; readonly summary: Brief };

export function gamePath(folder: string, id: string): string {
  return folder + sep + id + EXTENSION;
}

/** The names of a folder's JSON files, less the extension. */
function idsIn(folder: string): Result<string[]> {
  try {
    const names = readdirSync(folder).filter((name) => name.endsWith(EXTENSION) && !name.startsWith('._'));
    return accept(names.map((name) => name.slice(0, -EXTENSION.length)));
  } catch (error) {
    const isAbsent = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
    return isAbsent ? accept([]) : refuse(`Cannot read ${printable(folder)}: ${causeOf(error)}`);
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

/** The summaries of one folder's games. A file is read again only when it has changed. */
export class Summaries<Brief extends Attempt> {
  private readonly folder: Result<string>;
  private readonly cache: Cache;
  private readonly summarize: (id: string) => Result<Brief>;
  private entries: Map<string, Entry<Brief>> | undefined;
  private unwritten = 0;

  constructor(folder: Result<string>, cache: Cache, summarize: (id: string) => Result<Brief>) {
    this.folder = folder;
    this.cache = cache;
    this.summarize = summarize;
  }

  async all(signal?: AbortSignal): Promise<{ summaries: Brief[]; notices: string[] }> {
    const summaries: Brief[] = [];
    const notices: string[] = [];
    let pausedAt = -Infinity;
    for (const game of this.scan()) {
      if (game.ok) summaries.push(game.value);
      else notices.push(game.error);
      if (performance.now() - pausedAt < MILLISECONDS_BETWEEN_KEYS) continue;
      await new Promise(setImmediate);
      signal?.throwIfAborted();
      pausedAt = performance.now();
    }
    return { summaries, notices };
  }

  /** A game never changes its deal, so the files that are known to have another are passed over. */
  onDeal(deal: string): Brief[] {
    const games = [...this.scan((known) => known.deal === deal)];
    return games.flatMap((game) => (game.ok && game.value.deal === deal ? game.value : []));
  }

  some(isWanted: (game: Brief) => boolean): boolean {
    for (const game of this.scan()) if (game.ok && isWanted(game.value)) return true;
    return false;
  }

  private *scan(isWanted: (known: Brief) => boolean = () => true): Generator<Result<Brief>> {
    if (!this.folder.ok) return yield refuse(`Cannot read the stored games: ${this.folder.error}`);
    const folder = this.folder.value;
    const ids = idsIn(folder);
    if (!ids.ok) return yield ids;
    if (ids.value.length === 0) return;
    this.entries ??= new Map(this.cache.read<Entry<Brief>[]>(folder)?.map((entry) => [entry.summary.id, entry]));
    const { entries } = this;
    for (const id of ids.value) {
      const known = entries.get(id);
      if (known && !isWanted(known.summary)) continue;
      const identity = settledIdentity(gamePath(folder, id));
      const isCurrent = known && known.identity === identity;
      const game = isCurrent ? accept(known.summary) : this.summarize(id);
      if (game.ok && !isCurrent && identity !== undefined) {
        entries.set(id, { identity, summary: game.value });
        this.unwritten++;
      }
      yield game;
    }
    if (this.unwritten < LEAST_WORTH_WRITING) return;
    this.unwritten = 0;
    this.cache.write(
      folder,
      ids.value.flatMap((id) => entries.get(id) ?? []),
    );
  }
}
