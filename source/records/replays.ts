import { groupedBy } from '../engine/numbers';
import type { Summary } from './summary';

// A game counts only if nothing else on its seed had shown or fired at its ships before it was finished.

/** One seed deals some of the same ships under other rules too. Player 2 is shown its fleet, and may then move it. */
function shareAShip(other: Summary, game: Summary): boolean {
  const [width, ...ships] = game.fleet.split(' ');
  const [otherWidth, ...otherShips] = other.fleet.split(' ');
  return width === otherWidth && (other.rival === 'human' || ships.some((ship) => otherShips.includes(ship)));
}

/** Files that began at one moment hold the same game: a backup, or a copy that does not say when it was made. */
function isRepeatedBy(game: Summary, twin: Summary): boolean {
  if (twin.copy) return twin.played < game.played;
  return game.copy || (twin.finished && twin.id < game.id);
}

function givesAway(other: Summary, game: Summary): boolean {
  if (other === game || game.rival === 'network') return false;
  const isEarlier =
    other.started === game.started ? isRepeatedBy(game, other) : (other.exposed ?? Infinity) < game.played;
  return isEarlier && shareAShip(other, game);
}

/** Marks each game whose ships another had given away. */
export function withReplays(games: readonly Summary[]): Summary[] {
  const bySeed = groupedBy(games, ({ seed }) => seed);
  return games.map((game) =>
    bySeed.get(game.seed)?.some((other) => givesAway(other, game)) ? { ...game, replayed: true } : game,
  );
}
