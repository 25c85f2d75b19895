// People copy, restore and synchronize the data folder, so one game may be in several files: its versions.
// A file with the shots A1 B2 includes one with A1, and takes its place in every list. It does not include A1 C3.

import { groupBy } from '../common/numbers';
import { type Attempt, includes, setsRecord } from './verdict';

/** Whether nothing is lost by keeping `game` in place of `other`. */
export function supersedes(game: Attempt, other: Attempt): boolean {
  return (
    includes(game, other) &&
    (game.finished || `${game.standingMoves}${game.undoneMoves}`.startsWith(other.standingMoves ?? ''))
  );
}

/** Decides between versions that supersede each other. A copy mostly has the longer name. */
function preferredFirst(first: Attempt, second: Attempt): number {
  return (
    Number(second.finished) - Number(first.finished) ||
    Number(!first.link) - Number(!second.link) ||
    (first.finished ? first.played - second.played : second.played - first.played) ||
    Number(!first.score) - Number(!second.score) ||
    first.id.length - second.id.length ||
    (first.id < second.id ? -1 : 1)
  );
}

/** A network duel can go on only in the version that has its key. */
function hides(game: Attempt, other: Attempt): boolean {
  return supersedes(game, other) && (game.finished || game.link !== undefined || !other.link);
}

function withoutSuperseded<Game extends Attempt>(games: readonly Game[]): Game[] {
  let kept: Game[] = [];
  for (const game of games.toSorted(preferredFirst))
    if (!kept.some((other) => hides(other, game))) kept = [...kept.filter((other) => !hides(game, other)), game];
  return kept;
}

/** Games from two machines may each have been told that they count. Only the first to end does. */
function withOneRecord<Game extends Attempt>(games: readonly Game[]): Game[] {
  const finishes = games
    .filter(({ finished, exposes }) => finished && exposes !== 'nothing')
    .sort((first, second) => first.played - second.played);
  const isLater = (game: Game): boolean =>
    finishes.find((other) => other.identity === game.identity || (setsRecord(other) && other.ships === game.ships)) !==
    game;
  return games.map((game) =>
    setsRecord(game) && game.exposes !== 'nothing' && isLater(game)
      ? { ...game, verdict: { flaws: ['replayed'] } }
      : game,
  );
}

/** The stored files as the games that they hold. */
export function currentVersions<Game extends Attempt>(files: readonly Game[]): Game[] {
  return [...groupBy(files, ({ deal }) => deal).values()].flatMap((games) =>
    games.length === 1
      ? games
      : withOneRecord([...groupBy(games, ({ identity }) => identity).values()].flatMap(withoutSuperseded)),
  );
}
