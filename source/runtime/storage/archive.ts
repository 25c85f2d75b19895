import { existsSync, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { accept, type Result, refuse } from '../../engine/result';
import { printable } from '../../engine/text';
import { makeRecord } from '../../records/file-writer';
import type { StoredMatch } from '../../records/match';
import type { Credentials } from '../../records/network/invitation';
import { isNetworked } from '../../records/network/steps';
import { withReplays } from '../../records/replays';
import type { Summary } from '../../records/summary';
import type { Listing } from '../../session/tasks/work';
import { type Cache, NO_CACHE } from './cache';
import { readCredentials, removeCredentials, takeCredentials, writeCredentials } from './credentials';
import { errorCode, makeFolder, replaceFile, replacePrivateFile, withLock } from './files';
import { causeOf, MOST_BYTES, readGame, readText, tooLarge } from './game-file';
import { Summaries } from './summaries';

const EXTENSION = '.json';
const MILLISECONDS_BETWEEN_KEYS = 8;

/** The stored games. An id is a file's name, and never comes from a seed or from what a file holds. */
export type Archive = {
  /** It lets keys through as it goes, and rejects once it is aborted. */
  list(signal?: AbortSignal): Promise<Listing>;
  /** Opening to play notes the file's text, so that a later save can tell whether someone else has changed it. */
  open(id: string, purpose: 'play' | 'look'): Result<StoredMatch>;
  save(match: StoredMatch): Result<'saved' | 'changed elsewhere'>;
  /** Whether another process has this network duel open. */
  isPlayedElsewhere(id: string): boolean;
  removeKey(id: string): Result<void>;
};

/** For a machine on which no folder can be named. */
export function missingArchive(cause: string): Archive {
  return {
    list: async () => ({ summaries: [], notices: [`Cannot read the stored games: ${cause}`] }),
    open: () => refuse(cause),
    save: () => refuse(cause),
    isPlayedElsewhere: () => false,
    removeKey: () => refuse(cause),
  };
}

/** The names of a folder's JSON files, less the extension. */
export function idsIn(folder: string): Result<string[]> {
  try {
    const names = readdirSync(folder).filter((name) => name.endsWith(EXTENSION) && !name.startsWith('._'));
    return accept(names.map((name) => name.slice(0, -EXTENSION.length)));
  } catch (error) {
    const isAbsent = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
    return isAbsent ? accept([]) : refuse(`Cannot read ${printable(folder)}: ${causeOf(error)}`);
  }
}

export function folderArchive(folder: string, cache: Cache = NO_CACHE): Archive {
  const known = new Summaries(folder, cache);
  const lastSeen = new Map<string, string>();
  const writtenCredentials = new Map<string, Credentials | undefined>();
  const unchanged = new WeakSet<StoredMatch>();
  const pathOf = (id: string): string => folder + sep + id + EXTENSION;

  function withLink(game: Summary): Summary {
    return game.rival === 'network' ? { link: readCredentials(folder, game.id), ...game } : game;
  }

  async function list(signal?: AbortSignal): Promise<Listing> {
    const ids = idsIn(folder);
    if (!ids.ok) return { summaries: [], notices: [ids.error] };
    const summaries: Summary[] = [];
    const notices: string[] = [];
    let pausedAt = -Infinity;
    for (const id of ids.value) {
      if (performance.now() - pausedAt > MILLISECONDS_BETWEEN_KEYS) {
        await new Promise(setImmediate);
        signal?.throwIfAborted();
        pausedAt = performance.now();
      }
      const game = known.of(id, pathOf(id));
      if (game.ok) summaries.push(withLink(game.value));
      else notices.push(`Skipped ${printable(id + EXTENSION)}: ${game.error}`);
    }
    known.keep(ids.value);
    return { summaries: withReplays(summaries), notices };
  }

  function open(id: string, purpose: 'play' | 'look'): Result<StoredMatch> {
    const game = readGame(pathOf(id), id);
    if (!game.ok) return refuse(`Cannot open ${printable(id + EXTENSION)}: ${game.error}`);
    if (purpose === 'play') lastSeen.set(id, game.value.text);
    const { match } = game.value;
    if (isNetworked(match) && purpose === 'play')
      return accept({ ...match, network: { ...match.network, credentials: takeCredentials(folder, id) } });
    unchanged.add(match);
    return accept(match);
  }

  function isChanged(id: string): boolean {
    if (!existsSync(pathOf(id))) return false;
    const text = readText(pathOf(id));
    return !text.ok || text.value !== lastSeen.get(id);
  }

  /** Credentials are written before the game and removed after it, so that a crash never leaves a game without them. */
  function write({ id, network }: StoredMatch, text: string): void {
    const credentials = network?.credentials;
    if (credentials && credentials !== writtenCredentials.get(id)) writeCredentials(folder, id, credentials);
    (network ? replacePrivateFile : replaceFile)(pathOf(id), text);
    lastSeen.set(id, text);
    if (network?.audit && !credentials) removeCredentials(folder, id);
    if (network) writtenCredentials.set(id, credentials);
  }

  function save(match: StoredMatch): Result<'saved' | 'changed elsewhere'> {
    if (unchanged.has(match)) return accept('saved');
    const text = makeRecord(match);
    if (text.length > MOST_BYTES) return refuse(tooLarge(MOST_BYTES));
    const path = pathOf(match.id);
    try {
      makeFolder(folder);
      return withLock(path, () => {
        if (isChanged(match.id)) return accept('changed elsewhere');
        write(match, text);
        return accept('saved');
      });
    } catch (error) {
      return refuse(`cannot write to ${printable(folder)}: ${causeOf(error)}`);
    }
  }

  function removeKey(id: string): Result<void> {
    try {
      return accept(removeCredentials(folder, id));
    } catch (error) {
      return refuse(`The duel's key cannot be deleted: ${causeOf(error)}`);
    }
  }

  return { list, open, save, removeKey, isPlayedElsewhere: (id) => readCredentials(folder, id)?.isInUse ?? false };
}
