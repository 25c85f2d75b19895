import { newestFirst, type Summary } from './summary';
import type { Attempt } from './verdict';

// Which stored game a command means when it names none.

/** Every stored match, and a notice for each file that was skipped. */
export type Listing = {
  readonly summaries: readonly Summary[];
  readonly notices: readonly string[];
};

/** What a finished game is opened for. */
export type Use = 'review' | 'retry' | 'share';

/** A call for one stored game. Without an id it is the newest that suits. */
export type GameQuery =
  /** `except` is the game that is open. Without a screen, a duel of two people cannot be played. */
  | { readonly kind: 'resume'; readonly id?: string; readonly except?: string; readonly hasScreen?: boolean }
  | { readonly kind: 'review'; readonly id?: string; readonly use?: Use }
  /** The player's first finish against these ships, or else the very game with that fingerprint. */
  | { readonly kind: 'twin'; readonly ships: string; readonly fingerprint: string }
  /** The seat that the player has already taken with this code. */
  | { readonly kind: 'seat'; readonly code: string }
  | { readonly kind: 'daily'; readonly date: string };

export function isBattle(game: Attempt): game is Summary {
  return 'rules' in game;
}

/** A finished network duel keeps its credentials while the rival may lack its last message, or a rematch is pending. */
function isResumable(game: Attempt): boolean {
  return isBattle(game) && game.rival === 'network' ? game.link !== undefined : !game.finished && !game.isBlank;
}

/** Lowest first: a game that can be played, an invitation that nobody has taken, and a game that cannot be played here. */
function resumeRank(game: Attempt, hasScreen: boolean): number {
  if (!isBattle(game)) return 0;
  if (game.link?.isInUse || (game.rival === 'human' && !hasScreen)) return 2;
  return game.link && !game.link.credentials.seat ? 1 : 0;
}

/** A daily opens on its first finish. */
export function chooseDaily<Game extends Attempt>(games: readonly Game[], date: string): Game | undefined {
  const dailies = newestFirst(games.filter(({ daily }) => daily?.date === date));
  const begun = dailies.find(({ exposes, isBlank }) => exposes !== 'nothing' && !isBlank);
  return dailies.findLast(({ finished }) => finished) ?? begun ?? dailies.at(0);
}

/** A puzzle can only be resumed. */
export function chooseGame<Other extends Attempt>(
  summaries: readonly Summary[],
  puzzles: readonly Other[],
  query: GameQuery,
): Summary | Other | undefined {
  const games = newestFirst(summaries);
  if ('id' in query && query.id !== undefined)
    return [...games, ...(query.kind === 'resume' ? puzzles : [])].find((game) => game.id === query.id);
  switch (query.kind) {
    case 'resume': {
      const { except, hasScreen = true } = query;
      const open = newestFirst([...games, ...puzzles].filter((game) => isResumable(game) && game.id !== except));
      return open.sort((first, second) => resumeRank(first, hasScreen) - resumeRank(second, hasScreen)).at(0);
    }
    case 'seat':
      return games.find(
        ({ link, finished }) =>
          !finished && link?.credentials.role === 'guest' && link.credentials.code === query.code && !link.isInUse,
      );
    case 'review':
      return games.find((game) => game.finished && game.shots > 0);
    case 'twin': {
      const twins = games.filter((game) => game.ships === query.ships && game.finished && !game.rival);
      return twins.find((game) => game.fingerprint === query.fingerprint) ?? twins.findLast((game) => !game.resigned);
    }
    case 'daily':
      return chooseDaily(games, query.date);
  }
}
