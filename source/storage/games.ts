import { accept, type Result, refuse } from '../common/result';
import type { Fleet } from '../engine/fleet';
import { MOST_LEARNED } from '../opponents/admiral';
import type { Listing } from '../records/choosing';
import type { Score, StoredMatch } from '../records/match';
import { fleetOf } from '../records/new-match';
import { fingerprintOf, isAgainstComputer, newestFirst, type Summary } from '../records/summary';
import type { Archive } from './archive';
import { readCredentials, removeCredentials } from './credentials';
import { causeOf } from './game-file';

// What is asked of the stored matches, and of a network duel's file and its key.

export type Archives = { readonly archive: Archive<StoredMatch, Summary> };

function linkOf({ archive: { folder } }: Archives, id: string): Summary['link'] {
  return folder.ok ? readCredentials(folder.value, id) : undefined;
}

/** Whether another process has this network duel open. */
export function isPlayedElsewhere(archives: Archives, id: string): boolean {
  return linkOf(archives, id)?.isInUse ?? false;
}

export function listMatches(archives: Archives, signal?: AbortSignal): Promise<Listing> {
  return archives.archive.list(signal, (game) =>
    game.rival === 'network' ? { link: linkOf(archives, game.id), ...game } : game,
  );
}

/** The player's own fleets in the newest finished duels with the computer under these rules. */
export async function earlierFleets({ archive }: Archives, rules: string, signal?: AbortSignal): Promise<Fleet[]> {
  const { summaries } = await archive.list(signal);
  return newestFirst(summaries)
    .filter((game) => game.finished && game.rules === rules && isAgainstComputer(game))
    .slice(0, MOST_LEARNED)
    .map(({ id }) => archive.open(id))
    .flatMap((opened) => (opened.ok ? [fleetOf(opened.value, 0)] : []));
}

/** Without an id it means the newest unfinished duel. The game's file stays, and without its key it can never go on. */
export async function abandonDuel(archives: Archives, id: string | undefined): Promise<Result<Summary>> {
  const { folder } = archives.archive;
  const open = newestFirst((await listMatches(archives)).summaries).filter((game) => game.link && !game.finished);
  const game = open.find((each) => (id === undefined ? !each.link?.isInUse : each.id === id));
  if (!game || !folder.ok)
    return refuse(
      open.length > 0 && id === undefined
        ? 'That duel is open in another window. Abandon it there.'
        : 'There is no unfinished network duel to abandon.',
    );
  try {
    removeCredentials(folder.value, game.id);
    return accept(game);
  } catch (error) {
    return refuse(`The duel's key cannot be deleted: ${causeOf(error)}`);
  }
}

/**
 * Stores a score with its game, and says whether that worked. Null means that the game can have none.
 * The file may hold another game by now, or an earlier state of one that could not be saved.
 */
export function storeScore(
  archive: Archive<StoredMatch, Summary>,
  id: string,
  fingerprint: string,
  score: Score | null,
): boolean {
  const stored = archive.open(id);
  if (!stored.ok || fingerprintOf(stored.value) !== fingerprint) return false;
  if (JSON.stringify(stored.value.score) === JSON.stringify(score)) return true;
  return archive.save({ ...stored.value, score: score ?? undefined, needsScore: undefined }).failure === undefined;
}
