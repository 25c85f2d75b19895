import { commaList, pluralize } from '../../common/text';
import { localMinute } from '../../records/calendar';
import type { Improvement } from '../../records/progress';
import type { CalendarDay, OtherGame, SoloStatistics, Statistics } from '../../records/statistics';
import { hasFlaw } from '../../records/verdict';
import { gameName } from '../../words/game';
import { habitName } from '../../words/reasons';
import type { ListedGame } from './state';

export const NO_GAMES = 'No solo game is finished yet.';

export function totalsLine({ finished, assisted, replayed, resigned, best, mean }: SoloStatistics): string {
  const apart = [assisted > 0 && `${assisted} assisted`, replayed > 0 && `${replayed} replayed`].filter((part) => part);
  const record = best === null || mean === null ? 'no record yet' : `best ${best}, mean ${mean.toFixed(1)}`;
  return `${pluralize(finished, 'game')}${apart.length > 0 ? ` (${apart.join(', ')})` : ''}, ${resigned > 0 ? `${resigned} given up, ` : ''}${record}`;
}

export function lostLines({ lost, leastLost }: SoloStatistics): string[] {
  return lost === null || leastLost === null
    ? []
    : [`Shots lost: mean ${lost.toFixed(1)}, cleanest ${leastLost.toFixed(1)}`];
}

export function recentLines({ recent }: SoloStatistics): string[] {
  return recent.length > 0
    ? [`Shots in the last ${pluralize(recent.length, 'game')}, oldest first: ${recent.join(', ')}`]
    : [];
}

/** What has changed, and what to work on. A change that could be chance is left out. */
export function improvementLines({ losses, gamesNeeded, lost, betterHabit, toWorkOn }: Improvement): string[] {
  if (losses.length === 0) return [];
  const [before, now] = lost ? [lost.before, lost.now].map((shots) => shots.toFixed(1)) : [];
  return [
    gamesNeeded > 0 && `${pluralize(gamesNeeded, 'more game')} can show a change.`,
    before !== now &&
      `You now lose ${now} shots a game, ${Number(now) < Number(before) ? 'down' : 'up'} from ${before}.`,
    betterHabit && `Rarer now: ${habitName(betterHabit)}.`,
    toWorkOn && `To work on: ${habitName(toWorkOn)}.`,
  ].flatMap((line) => line || []);
}

export const WEEKDAYS = 'Mo Tu We Th Fr Sa Su';

/** A day of the calendar in line mode: its number, unless its daily is done. */
export function dayText({ date, finish }: CalendarDay): string {
  return finish ? '■■' : dayNumber(date);
}

export function dayNumber(date: string): string {
  return String(Number(date.slice(8))).padStart(2);
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export function monthName(date: string): string {
  return MONTHS[Number(date.slice(5, 7)) - 1];
}

/** "Nov-Dec 2026" */
export function monthsOf(calendar: readonly CalendarDay[]): string {
  const [first, last] = [calendar[0].date, calendar[calendar.length - 1].date];
  return `${[...new Set([first, last].map(monthName))].join('-')} ${last.slice(0, 4)}`;
}

export function duelLines({ duels }: Statistics): string[] {
  return Object.entries(duels).map(([rival, { wins, losses, assisted, replayed, unverified }]) => {
    const score = `${pluralize(wins, 'win')}, ${pluralize(losses, 'loss', 'losses')}`;
    const whose = rival.startsWith('human')
      ? `${rival.replace('human', 'Two players')}, Player 1`
      : rival === 'network'
        ? 'Over the network'
        : `Against ${rival}`;
    const again = replayed > 0 ? `, ${replayed} won on a seed played before` : '';
    return `${whose}: ${score}${again}${unverified ? `, ${unverified} of the wins by forfeit` : ''}${assisted > 0 ? ` (${assisted} assisted)` : ''}`;
  });
}

export type GameRow = {
  readonly when: string;
  readonly name: string;
  readonly shots: string;
  readonly lost: string;
  readonly state: string;
};

function resultWord(game: ListedGame): string | false {
  const { rival, victor, finished, resigned } = game;
  if (victor !== undefined) return rival === 'human' ? `Player ${victor + 1} won` : ['won', 'lost'][victor];
  if (rival && (finished || game.isAbandoned)) return 'no result';
  return finished ? resigned && 'given up' : 'unfinished';
}

export function gameRow(game: ListedGame | OtherGame): GameRow {
  const when = localMinute(new Date(game.played));
  if (!('rules' in game)) return { when, name: game.name, shots: game.effort, lost: '', state: game.state };
  return {
    when,
    name: gameName(game),
    shots: pluralize(game.shots, 'shot'),
    lost: game.score ? `${game.score.lost.toFixed(1)} lost` : '',
    state: commaList([
      resultWord(game),
      game.assists.length > 0 && 'assisted',
      hasFlaw(game, 'replayed') ? 'replay' : hasFlaw(game, 'copy') && 'copy',
    ]),
  };
}

export const STATS_HELP: readonly string[] = [
  'Records come from finished solo games, for each set of rules.',
  'An assisted game and a fleet that was played before set no record.',
  'Shots lost are those that the coach says you threw away, so luck cannot flatter them.',
  'The list has every stored game, newest first.',
];
