import { clamp } from '../../common/numbers';
import { formatList } from '../../common/text';
import type { Controls } from '../../controls/commands';
import { type Binding, backKey, QUIT_KEY, SIDEWAYS, stepOf, UP_AND_DOWN } from '../../controls/keys';
import { clearMessages, goTo, pushMode, withMode } from '../../controls/update';
import { dailyCalendar, improvementIn } from '../../records/progress';
import { type OtherRecords, statisticsOf } from '../../records/statistics';
import { isAbandonedDuel, newestFirst, type Summary } from '../../records/summary';
import type { ListedGame, Stats, StatsUpdate } from './state';

function listedGame(game: Summary): ListedGame {
  const { id, rules, daily, rival, victor, finished, resigned, assisted, copy, verdict, played, shots, score } = game;
  const isAbandoned = isAbandonedDuel(game);
  return {
    id,
    rules,
    daily,
    rival,
    victor,
    finished,
    resigned,
    assisted,
    copy,
    verdict,
    played,
    shots,
    score,
    isAbandoned,
  };
}

export function openStats(
  state: StatsUpdate,
  summaries: readonly Summary[],
  others: readonly OtherRecords[],
): StatsUpdate {
  const { today } = state.context.now;
  const statistics = statisticsOf(summaries, today);
  const shown = newestFirst(
    summaries.filter((game) => !game.isBlank && (!isAbandonedDuel(game) || game.shots > 0 || game.resigned)),
  );
  const improvements = Object.fromEntries(
    Object.keys(statistics.solo).map((rules) => [rules, improvementIn(shown, rules)]),
  );
  const [calendar, games] = [dailyCalendar(shown, today), shown.map(listedGame)];
  return pushMode(state, { kind: 'stats', statistics, others, improvements, calendar, games, selected: 0, group: 0 });
}

function openListedGame(state: StatsUpdate, { id, finished }: ListedGame): StatsUpdate {
  return goTo(
    clearMessages(state),
    finished ? { to: 'stored game', query: { kind: 'review', id } } : { to: 'unfinished game', id },
  );
}

/** One page for each set of rules, then one for the duels, and one for each other kind of game. */
export function recordPages({ statistics: { solo, duels }, others }: Stats): string[] {
  return [
    ...Object.keys(solo),
    ...(Object.keys(duels).length > 0 ? ['duels'] : []),
    ...others.flatMap(({ name, json }) => (json ? name : [])),
  ];
}

function keys(stats: Stats, state: StatsUpdate): Binding<StatsUpdate>[] {
  const game = stats.games.at(stats.selected);
  if (!game) return [{ ...backKey(state), keys: ['escape', 'enter'] }, QUIT_KEY];
  const groups = recordPages(stats).length;
  const does: Binding<StatsUpdate>['does'] = (state, press) => {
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
      help: formatList(['other rules', 'duels', ...stats.others.map(({ name }) => name)], 'and'),
      does,
    },
    QUIT_KEY,
  ];
}

export const STATS: Controls<StatsUpdate, Stats> = { keys };
