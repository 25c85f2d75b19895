import { clamp } from '../../common/numbers';
import type { Controls } from '../../controls/commands';
import { ARROWS, type Binding, backKey, QUIT_KEY, SIDEWAYS, stepOf, UP_AND_DOWN } from '../../controls/keys';
import type { Context } from '../../controls/update';
import { clearMessages, goBack, goTo, pushMode, withMode } from '../../controls/update';
import type { DailyRecords } from '../../records/statistics/dailies';
import { dailyRecords } from '../../records/statistics/dailies';
import { improvementsIn } from '../../records/statistics/progress';
import { type ListedPuzzle, type PuzzleRecords, statisticsOf } from '../../records/statistics/solo';
import { isAbandonedDuel, newestFirst, type Summary } from '../../records/summary';
import type { ListedGame, Stats, StatsUpdate } from './state';

function listedGame(game: Summary): ListedGame {
  const { id, rules, daily, rival, players, victor, finished, resigned, assists, verdict, played, shots, score } = game;
  const isAbandoned = isAbandonedDuel(game);
  return {
    id,
    rules,
    daily,
    rival,
    players,
    victor,
    finished,
    resigned,
    assists,
    verdict,
    played,
    shots,
    score,
    isAbandoned,
  };
}

function recordsOf(
  summaries: readonly Summary[],
  puzzles: PuzzleRecords,
  { now, hasScreen, dataFolder }: Context,
): Omit<Stats, 'kind' | 'selected' | 'group'> {
  const shown = newestFirst(
    summaries.filter((game) => !game.isBlank && (!isAbandonedDuel(game) || game.shots > 0 || game.resigned)),
  );
  return {
    statistics: statisticsOf(summaries, now),
    puzzles,
    dataFolder,
    improvements: improvementsIn(shown),
    dailies: dailyRecords(summaries, now, 'daily'),
    // Only the full screen lists the games.
    games: hasScreen ? newestFirst([...shown.map(listedGame), ...puzzles.games]) : [],
  };
}

export function openStats(state: StatsUpdate, summaries: readonly Summary[], puzzles: PuzzleRecords): StatsUpdate {
  return pushMode(state, { kind: 'stats', ...recordsOf(summaries, puzzles, state.context), selected: 0, group: 0 });
}

/** Keeps the player's place in the open records. */
export function updateStats(state: StatsUpdate, summaries: readonly Summary[]): StatsUpdate {
  const [stats] = state.modes;
  return withMode(state, { ...stats, ...recordsOf(summaries, stats.puzzles, state.context) });
}

function canReview(game: ListedGame | ListedPuzzle): boolean {
  return game.finished && 'rules' in game;
}

function openListedGame(state: StatsUpdate, game: ListedGame | ListedPuzzle): StatsUpdate {
  const { id } = game;
  return goTo(
    clearMessages(state),
    canReview(game) ? { to: 'stored game', query: { kind: 'review', id } } : { to: 'unfinished game', id },
  );
}

/** One page for each set of rules, then one for the duels, and one for each other kind of game. */
export function recordPages({ statistics: { solo, duels }, puzzles }: Stats): string[] {
  return [
    ...Object.keys(solo),
    ...(Object.keys(duels).length > 0 ? ['duels'] : []),
    ...(puzzles.statistics ? ['puzzles'] : []),
  ];
}

/** Another kind of game has dailies of its own, which go with its page. */
export function shownDailies(stats: Stats): DailyRecords {
  return recordPages(stats)[stats.group] === 'puzzles' ? stats.puzzles.dailies : stats.dailies;
}

/** A click has `choice` for a day of the calendar, and `item` for a game. A second click opens either. */
function clickKey(stats: Stats): Binding<StatsUpdate> {
  return {
    keys: ['click'],
    label: 'click',
    help: 'choose; again to open',
    does(state, { item = stats.selected, choice: day }) {
      const game = day === undefined && stats.day === undefined && item === stats.selected && stats.games.at(item);
      return game ? openListedGame(state, game) : withMode(state, { ...stats, selected: item, day });
    },
  };
}

function calendarKeys(stats: Stats, day: number): Binding<StatsUpdate>[] {
  const { calendar, command } = shownDailies(stats);
  const { date, finish } = calendar[day];
  const game = stats.games.find(({ id }) => id === finish);
  const move: Binding<StatsUpdate>['does'] = (state, press) => {
    const { rows, columns } = stepOf(press);
    const isLeaving = rows > 0 && day >= calendar.length - 1 - ((calendar.length - 1) % 7) && stats.games.length > 0;
    return withMode(state, {
      ...stats,
      day: isLeaving ? undefined : clamp(day + 7 * rows + columns, 0, calendar.length - 1),
    });
  };
  return [
    { keys: ARROWS, label: 'arrows', hint: 'day', help: 'choose a day', does: move },
    {
      keys: ['enter'],
      label: 'Enter',
      hint: `${game ? (canReview(game) ? 'review' : 'open') : 'play'} ${date}`,
      help: "play that day's daily, or review it",
      does: game ? (state) => openListedGame(state, game) : { command: `${command} ${date}` },
    },
  ];
}

function listKeys(stats: Stats): Binding<StatsUpdate>[] {
  const game = stats.games.at(stats.selected);
  const groups = recordPages(stats).length;
  const does: Binding<StatsUpdate>['does'] = (state, press) => {
    const { rows, columns } = stepOf(press);
    if (press.key === 'up' && stats.selected === 0)
      return withMode(state, { ...stats, day: stats.dailies.calendar.length - 1 });
    const selected = clamp(stats.selected + rows, 0, stats.games.length - 1);
    return withMode(state, { ...stats, selected, group: clamp(stats.group + columns, 0, groups - 1) });
  };
  const open: Binding<StatsUpdate> = {
    keys: ['enter'],
    label: 'Enter',
    hint: game && (canReview(game) ? 'review' : game.finished ? 'open' : 'resume'),
    help: 'review or resume it',
    does: (state) => (game ? openListedGame(state, game) : goBack(state)),
  };
  return [
    {
      keys: UP_AND_DOWN,
      label: '↑↓',
      hint: game ? 'game or day' : 'day',
      help: 'choose a game; above the first, a day',
      does,
    },
    open,
    {
      keys: SIDEWAYS,
      label: '←→',
      hint: groups > 1 ? 'records' : undefined,
      help: 'other rules, duels and puzzles',
      does,
    },
  ];
}

export const STATS: Controls<StatsUpdate, Stats> = {
  keys: (stats, state) => [
    ...(stats.day === undefined ? listKeys(stats) : calendarKeys(stats, stats.day)),
    clickKey(stats),
    backKey(state),
    QUIT_KEY,
  ],
};
