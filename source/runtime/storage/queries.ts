import type { Fleet } from '../../engine/fleet';
import { accept, type Result, refuse } from '../../engine/result';
import { MOST_LEARNED } from '../../opponents/admiral';
import { fleetOf } from '../../records/new-match';
import type { PuzzleGame } from '../../records/puzzle-game';
import { puzzleSummary } from '../../records/puzzle-statistics';
import {
  chooseGame,
  type GameQuery,
  isAgainstComputer,
  isUntaken,
  markedIfReplayed,
  newestFirst,
  type Summary,
} from '../../records/summary';
import type { Opened, PuzzleListing } from '../../session/tasks/work';
import type { Archive } from './archive';
import type { PuzzleArchive } from './puzzles';

type Archives = { readonly archive: Archive; readonly puzzles: PuzzleArchive };

function playedAt({ times }: PuzzleGame): number {
  return Date.parse(times?.played ?? '');
}

/** The first of these by the time of its last move, newest first, opened to play. */
function takePuzzle(archive: PuzzleArchive, games: readonly PuzzleGame[]): PuzzleGame | undefined {
  const game = games.toSorted((first, second) => playedAt(second) - playedAt(first)).at(0);
  if (game) archive.take(game);
  return game;
}

export function listPuzzles(archive: PuzzleArchive, date: string | undefined): PuzzleListing {
  const { games } = archive.list();
  const dailies = games.filter(({ daily }) => daily && daily.date === date);
  const solved = dailies.filter((game) => puzzleSummary(game).finished);
  return { puzzles: games.map(puzzleSummary), found: takePuzzle(archive, solved.length > 0 ? solved : dailies) };
}

export async function openStoredGame(archives: Archives, query: GameQuery, signal?: AbortSignal): Promise<Opened> {
  const { archive, puzzles } = archives;
  const { summaries, notices } = await archive.list(signal);
  const game = chooseGame(summaries, query);
  if (query.kind === 'resume' && query.id === undefined) {
    const stored = puzzles.list();
    const isLater = (each: PuzzleGame): boolean => !game || isUntaken(game) || playedAt(each) > game.played;
    const open = stored.games.filter(
      (each) => each.id !== query.except && isLater(each) && !puzzleSummary(each).finished,
    );
    const puzzle = takePuzzle(puzzles, open);
    if (puzzle || !game) return { found: accept(undefined), puzzle, notices: [...notices, ...stored.notices] };
  }
  const found = game
    ? archive.open(game.id, query.kind === 'review' || query.kind === 'twin' ? 'look' : 'play')
    : accept(undefined);
  // Both sides of a duel on one machine may be resumed at the same moment.
  if (game?.link?.isInUse === false && archive.isPlayedElsewhere(game.id))
    return openStoredGame(archives, query, signal);
  return { found: found.ok && found.value ? accept(markedIfReplayed(found.value, game)) : found, notices };
}

/** The player's own fleets in the newest finished duels with the computer under these rules. */
export async function earlierFleets(archive: Archive, rules: string, signal?: AbortSignal): Promise<Fleet[]> {
  const { summaries } = await archive.list(signal);
  return newestFirst(summaries)
    .filter((game) => game.finished && !game.copy && game.rules === rules && isAgainstComputer(game))
    .slice(0, MOST_LEARNED)
    .map(({ id }) => archive.open(id, 'look'))
    .flatMap((opened) => (opened.ok ? [fleetOf(opened.value, 0)] : []));
}

/** Without an id it means the newest unfinished duel. The game's file stays, and without its key it can never go on. */
export async function abandonDuel(archive: Archive, id: string | undefined): Promise<Result<Summary>> {
  const open = newestFirst((await archive.list()).summaries).filter((game) => game.link && !game.finished);
  const game = open.find((each) => (id === undefined ? !each.link?.isInUse : each.id === id));
  if (!game)
    return refuse(
      open.length > 0 && id === undefined
        ? 'That duel is open in another window. Abandon it there.'
        : 'There is no unfinished network duel to abandon.',
    );
  const removed = archive.removeKey(game.id);
  return removed.ok ? accept(game) : removed;
}
