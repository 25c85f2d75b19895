import { groupBy } from '../common/numbers';
import { isHotSeat, isOver, type StoredMatch, showsFleet } from './match';
import { type Attempt, decideVerdict, givesAway } from './verdict';

// Files in the older formats store no verdict. Theirs follows from the times in those files alone.

const NEVER = Number.MAX_SAFE_INTEGER;

/** The older formats have no time for the first shot, so the start stands in. The end of a game shows the fleet. */
export function oldExposure(match: StoredMatch, disclosed: string = match.times.started): number {
  if (match.seats[0].shotCount > 0 || isHotSeat(match)) return Date.parse(match.times.started);
  if (match.assists.some(showsFleet)) return Date.parse(disclosed);
  return isOver(match) ? Date.parse(match.times.played) : NEVER;
}

function cameFirst(other: Attempt, game: Attempt): boolean {
  if (!other.old) return false;
  if (other.started !== game.started || game.ships === undefined) return other.old.exposedAt < game.played;
  // Games that began at one moment are a backup, or a copy that does not say when it was made.
  return other.old.isCopy ? other.played < game.played : game.old?.isCopy || (other.finished && other.id < game.id);
}

export function lacksVerdict({ finished, verdict }: Attempt): boolean {
  return finished && !verdict;
}

export function withOldVerdicts<Game extends Attempt>(games: readonly Game[]): Game[] {
  if (!games.some(lacksVerdict)) return [...games];
  const byDeal = groupBy(games, ({ deal }) => deal);
  return games.map((game) => {
    if (!lacksVerdict(game)) return game;
    // One is enough, and a thousand backups of a file would otherwise be a million comparisons.
    const earlier = byDeal.get(game.deal)?.find((other) => cameFirst(other, game) && givesAway(other, game));
    const { flaws } = decideVerdict(game, earlier ? [earlier] : []);
    return { ...game, verdict: { flaws: game.old?.isCopy ? [...flaws, 'copy'] : flaws } };
  });
}
