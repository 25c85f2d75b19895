import { withMode } from '../../../controls/update';
import { type Assist, type StoredMatch, withAssist } from '../../../records/match';
import { announceEnd } from '../rivals/ending';
import type { Battle } from '../state/modes';
import { type BattleUpdate, gameMode } from '../state/update';

/** Goes on with the match as it was stored. A daily's result is announced when its verdict comes. */
export function adoptMatch(state: BattleUpdate, match: StoredMatch): BattleUpdate {
  const game = gameMode(state);
  if (!game) return state;
  const series = state.series?.id === game.match.id ? { ...state.series, id: match.id } : state.series;
  const next = withMode({ ...state, series }, { ...game, match });
  return match.daily && match.verdict && !game.match.verdict ? announceEnd(next, match) : next;
}

export function noteAssists(state: BattleUpdate, battle: Battle, assists: readonly Assist[]): BattleUpdate {
  const match = assists.reduce((now, assist) => withAssist(now, assist, state.context.now.time), battle.match);
  return match === battle.match ? state : withMode(state, { ...battle, match });
}

/** `--reveal` and `--layout` are noted when the game begins, and it is the note that shows the ships. */
export function assistsShownIn({ shipsShown, hintWanted, heat }: Battle, isHintTold: boolean): Assist[] {
  const uses = [shipsShown && 'show', (hintWanted || isHintTold) && 'hint', heat && 'heat'] as const;
  return uses.flatMap((assist) => assist || []);
}
