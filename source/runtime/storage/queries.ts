import { accept, type Result, refuse } from '../../common/result';
import type { Fleet } from '../../engine/fleet';
import { MOST_LEARNED } from '../../opponents/admiral';
import { chooseDaily, chooseGame, type GameQuery, isBattle, type Listing } from '../../records/choosing';
import { isNetworked, withExchange } from '../../records/duel-steps';
import type { StoredMatch } from '../../records/match';
import { fleetOf } from '../../records/new-match';
import type { PuzzleGame } from '../../records/puzzle-game';
import type { PuzzleSummary } from '../../records/puzzle-statistics';
import { isAgainstComputer, newestFirst, type Summary } from '../../records/summary';
import type { Opened, StoredPuzzle } from '../../session/tasks/work';
import type { Archive } from './archive';
import { readCredentials, removeCredentials, takeCredentials } from './credentials';
import { causeOf } from './game-file';
import { type ScoreEntry, withOldScores } from './scores';
import type { SideFile } from './side-file';

// What is asked of the two archives together, or of a network duel's file and its key.

export type Archives = {
  readonly archive: Archive<StoredMatch, Summary>;
  readonly puzzles: Archive<PuzzleGame, PuzzleSummary>;
  readonly scores: SideFile<ScoreEntry>;
};

function linkOf({ archive: { folder } }: Archives, id: string): Summary['link'] {
  return folder.ok ? readCredentials(folder.value, id) : undefined;
}

/** Whether another process has this network duel open. */
export function isPlayedElsewhere(archives: Archives, id: string): boolean {
  return linkOf(archives, id)?.isInUse ?? false;
}

export async function listAll(archives: Archives, signal?: AbortSignal): Promise<Listing> {
  const { archive, scores } = archives;
  const [games, puzzles] = [await archive.list(signal), await archives.puzzles.list(signal)];
  const scored = await withOldScores(archive, scores, games.summaries, signal);
  return {
    summaries: scored.map((game) => (game.rival === 'network' ? { link: linkOf(archives, game.id), ...game } : game)),
    puzzles: puzzles.summaries,
    notices: [...new Set([...games.notices, ...puzzles.notices])],
  };
}

export async function openStoredGame(archives: Archives, query: GameQuery, signal?: AbortSignal): Promise<Opened> {
  const { archive, puzzles } = archives;
  const listing = await listAll(archives, signal);
  const { notices } = listing;
  const game = chooseGame(listing, query);
  if (!game || !isBattle(game)) return { found: game ? puzzles.open(game.id) : accept(undefined), notices };
  const found = archive.open(game.id);
  if (!found.ok || !isNetworked(found.value) || query.kind === 'review' || !archive.folder.ok)
    return { found, notices };
  const credentials = takeCredentials(archive.folder.value, game.id);
  // Both sides of a duel on one machine may be resumed at the same moment.
  if (game.link?.isInUse === false && isPlayedElsewhere(archives, game.id))
    return openStoredGame(archives, query, signal);
  return { found: accept(withExchange(found.value, { credentials })), notices };
}

/** The stored daily of this date, if there is one, and whether the player has yet to move in any puzzle. */
export async function findStoredPuzzle(
  { puzzles }: Archives,
  date?: string,
  signal?: AbortSignal,
): Promise<StoredPuzzle> {
  const daily = date === undefined ? undefined : chooseDaily((await puzzles.list(signal)).summaries, date);
  const found = daily && puzzles.open(daily.id);
  return { found: found?.ok ? found.value : undefined, isFirst: !puzzles.summaries.some(({ isBlank }) => !isBlank) };
}

/** The player's own fleets in the newest finished duels with the computer under these rules. */
export async function earlierFleets({ archive }: Archives, rules: string, signal?: AbortSignal): Promise<Fleet[]> {
  const { summaries } = await archive.list(signal);
  return newestFirst(summaries)
    .filter((game) => game.finished && !game.copy && game.rules === rules && isAgainstComputer(game))
    .slice(0, MOST_LEARNED)
    .map(({ id }) => archive.open(id))
    .flatMap((opened) => (opened.ok ? [fleetOf(opened.value, 0)] : []));
}

/** Without an id it means the newest unfinished duel. The game's file stays, and without its key it can never go on. */
export async function abandonDuel(archives: Archives, id: string | undefined): Promise<Result<Summary>> {
  const { folder } = archives.archive;
  const open = newestFirst((await listAll(archives)).summaries).filter((game) => game.link && !game.finished);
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
