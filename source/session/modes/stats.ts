import { clamp } from '../../common/numbers';
import type { Summary } from '../../records/summary';
import type { Binding, Controls } from '../input/controls';
import { QUIT_KEY, SIDEWAYS, stepOf, UP_AND_DOWN } from '../input/controls';
import type { Session, Stats } from '../state';
import { backKey } from './navigation';
import { gameMode, withMode } from './stack';

function openListedGame(state: Session, { id, finished }: Summary): Session {
  const current = gameMode(state);
  if (current?.match.id === id && !finished) return { ...state, modes: [current], messages: [] };
  return { ...state, request: { kind: finished ? 'review' : 'resume', id }, messages: [] };
}

/** One page for each set of rules, then one for the duels and one for the puzzles. */
export function recordPages({ statistics: { solo, duels }, puzzles }: Stats): string[] {
  return [...Object.keys(solo), ...(Object.keys(duels).length > 0 ? ['duels'] : []), ...(puzzles ? ['puzzles'] : [])];
}

function keys(stats: Stats, state: Session): Binding[] {
  const game = stats.games.at(stats.selected);
  if (!game) return [{ ...backKey(state), keys: ['escape', 'enter'] }, QUIT_KEY];
  const groups = recordPages(stats).length;
  const does: Binding['does'] = (state, press) => {
    const { rows, columns } = stepOf(press);
    const selected = clamp(stats.selected + rows, 0, stats.games.length - 1);
    return withMode(state, { ...stats, selected, group: clamp(stats.group + columns, 0, groups - 1) });
  };
  return [
    { keys: UP_AND_DOWN, label: '↑↓', hint: 'game', help: 'choose a game', does },
    {
      keys: ['enter'],
      label: 'Enter',
      hint: game.finished ? 'review' : 'resume',
      help: 'review or resume it',
      does: (state) => openListedGame(state, game),
    },
    {
      keys: ['click'],
      label: 'click',
      help: 'choose; again to open',
      does: (now, { item = stats.selected }) =>
        item === stats.selected ? openListedGame(now, game) : withMode(now, { ...stats, selected: item }),
    },
    backKey(state),
    {
      keys: SIDEWAYS,
      label: '←→',
      hint: groups > 1 ? 'records' : undefined,
      help: 'other rules, duels and puzzles',
      does,
    },
    QUIT_KEY,
  ];
}

export const STATS: Controls<Stats> = { keys };
