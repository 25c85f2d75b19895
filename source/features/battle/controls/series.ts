import { sum } from '../../../common/numbers';
import { capitalise, fold } from '../../../common/text';
import { isDuel } from '../../../engine/turns';
import { isOver, type PublicMatch, rivalOf, victorOf, type Wins } from '../../../records/match';
import { type BattleMemory, type BattleUpdate, gameMode, lobbyOf } from '../state/update';

// Duels in a row against one rival make a series. It lasts as long as the run.

function withResult([first, second]: Wins, match: PublicMatch): Wins {
  const winner = isOver(match) ? victorOf(match) : undefined;
  return [first + Number(winner === 0), second + Number(winner === 1)];
}

/** The score with this game's result, from the second game of a series on. */
export function seriesScore({ series }: BattleUpdate, match: PublicMatch): Wins | undefined {
  return series?.id === match.id && sum(series.before) > 0 ? withResult(series.before, match) : undefined;
}

/** The series that the next match belongs to. Over the network only a rematch is sure to have the same rival. */
export function seriesFor(state: BattleUpdate, next: PublicMatch): BattleMemory['series'] {
  const last = gameMode(state)?.match;
  const isSameRival = last && isDuel(last) && rivalOf(last) === rivalOf(next);
  if (!isSameRival || (rivalOf(next) === 'network' && lobbyOf(state)?.asked !== 'as a rematch')) return undefined;
  return { id: next.id, before: withResult(state.series?.id === last.id ? state.series.before : [0, 0], last) };
}

/** What the full screen calls each side. */
export function namesIn({ context }: BattleUpdate, match: PublicMatch): PublicMatch['names'] {
  const rival = match.seats.at(1)?.player;
  if (!rival || !context.hasScreen) return undefined;
  const [name = '', given = ''] = match.players ?? [];
  const other = rival.kind === 'computer' ? given || capitalise(rival.level) : given;
  return [name || undefined, other && fold(other) !== fold(name) ? other : undefined];
}
