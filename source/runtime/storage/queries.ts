import type { Fleet } from '../../engine/fleet';
import { accept } from '../../engine/result';
import { MOST_LEARNED } from '../../opponents/admiral';
import { fleetOf } from '../../records/new-match';
import { chooseGame, type GameQuery, isAgainstComputer, markedIfReplayed, newestFirst } from '../../records/summary';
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
