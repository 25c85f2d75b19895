import type { Fleet } from '../../engine/fleet';
import { accept, type Result, refuse } from '../../engine/result';
import { MOST_LEARNED } from '../../opponents/admiral';
import { fleetOf } from '../../records/new-match';
import {
  chooseGame,
  type GameQuery,
  isAgainstComputer,
  markedIfReplayed,
  newestFirst,
  type Summary,
} from '../../records/summary';
import type { Opened } from '../../session/tasks/work';
import type { Archive } from './archive';

export async function openStoredGame(archive: Archive, query: GameQuery, signal?: AbortSignal): Promise<Opened> {
  const { summaries, notices } = await archive.list(signal);
  const game = chooseGame(summaries, query);
  const found = game
    ? archive.open(game.id, query.kind === 'review' || query.kind === 'twin' ? 'look' : 'play')
    : accept(undefined);
  // Both sides of a duel on one machine may be resumed at the same moment.
  if (game?.link?.isInUse === false && archive.isPlayedElsewhere(game.id))
    return openStoredGame(archive, query, signal);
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

/** The game's file stays, and without its key it can never go on. */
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
