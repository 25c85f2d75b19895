import type { Summary } from './summary';

/** A game that has hit this share of a fleet has as good as shown it. */
const SCOUTED = 0.5;

/**
 * Whether the other game gave this one's fleet away before its last move. One that was finished before this one began
 * only makes it a replay, except in a daily, whose lines are shared.
 */
function givesAway(other: Summary, game: Summary): boolean {
  if (other === game || other.fleet !== game.fleet || game.rival === 'network') return false;
  if (other.disclosed !== undefined && other.disclosed <= game.played) return true;
  const hasFoundIt = other.finished || (other.found >= SCOUTED && !other.copy && !game.copy);
  return hasFoundIt && other.played < game.played && (other.played > game.started || game.daily !== undefined);
}

/** Marks as assisted each game whose fleet another stored game had disclosed. */
export function withDisclosures(games: readonly Summary[]): Summary[] {
  const bySeed = new Map<string, Summary[]>();
  for (const game of games) if (!bySeed.get(game.seed)?.push(game)) bySeed.set(game.seed, [game]);
  return games.map((game) =>
    !game.assisted && bySeed.get(game.seed)?.some((other) => givesAway(other, game))
      ? { ...game, assisted: true }
      : game,
  );
}
