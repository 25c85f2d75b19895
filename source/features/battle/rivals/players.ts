import { withMode } from '../../../controls/update';
import { isDuel } from '../../../engine/turns';
import type { Match } from '../../../records/match';
import { isHotSeat, isOver } from '../../../records/match';
import type { BattleUpdate } from '../state/update';
import { gameMode } from '../state/update';

// The names that are stored with a duel.

/** Gives a duel the remembered names of the people at this keyboard, where it has none for them. */
export function withOwnNames<Duel extends Match>({ context: { preferences } }: BattleUpdate, match: Duel): Duel {
  if (!isDuel(match) || isOver(match)) return match;
  const [first = '', second = ''] = match.players ?? [];
  return withPlayers(match, [first || preferences.name, second || (isHotSeat(match) ? preferences.secondName : '')]);
}

/** An undefined name leaves that side's as it is. */
export function withPlayers<Duel extends Match>(match: Duel, names: readonly (string | undefined)[]): Duel {
  const before = match.players ?? ['', ''];
  const players = before.map((name, side) => names[side] ?? name);
  return players.join() === before.join() ? match : { ...match, players };
}

/** Renames the players of the open duel, unless it is over. */
export function renamePlayers(state: BattleUpdate, names: readonly (string | undefined)[]): BattleUpdate {
  const game = gameMode(state);
  if (!game || !isDuel(game.match) || isOver(game.match)) return state;
  return withMode(state, { ...game, match: withPlayers(game.match, names) });
}
