import { commaList, pluralize } from '../../common/text';
import type { Level } from '../../opponents/roster';
import { LEVELS } from '../../opponents/roster';
import { localMinute } from '../../records/calendar';
import type { RivalName } from '../../records/match';
import type { CalendarDay } from '../../records/statistics/dailies';
import type { DuelStatistics } from '../../records/statistics/duels';
import type { Improvement } from '../../records/statistics/progress';
import type { ListedPuzzle, SoloStatistics, Statistics } from '../../records/statistics/solo';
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

export const WEEKDAYS = ' Mo  Tu  We  Th  Fr  Sa  Su';

/** A day of the calendar, in three characters: its result against par once its daily is done, and else its number. */
export function dayText({ date, finish, overPar }: CalendarDay): string {
  if (overPar !== undefined)
    return (overPar === 0 ? 'par' : overPar > 99 ? '+++' : `${overPar > 0 ? '+' : ''}${overPar}`).padStart(3);
  return `${finish ? '✓' : ''}${Number(date.slice(8))}`.padStart(3);
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export function monthName(date: string): string {
  return MONTHS[Number(date.slice(5, 7)) - 1];
}

/** "Nov-Dec 2026", or "Dec 2026-Jan 2027" */
export function monthsOf(calendar: readonly CalendarDay[]): string {
  const [first, last] = [calendar[0].date, calendar[calendar.length - 1].date];
  const firstYear = first.slice(0, 4) === last.slice(0, 4) ? '' : ` ${first.slice(0, 4)}`;
  return `${[...new Set([monthName(first) + firstYear, monthName(last)])].join('-')} ${last.slice(0, 4)}`;
}

function scoreWords({ wins, losses }: { readonly wins: number; readonly losses: number }): string {
  return `${pluralize(wins, 'win')}, ${pluralize(losses, 'loss', 'losses')}`;
}

function levelScore(score: DuelStatistics | undefined): string {
  if (!score) return 'not played yet';
  const again = score.replayed > 0 ? `, ${score.replayed} won on a seed played before` : '';
  return `${scoreWords(score)}${again}${score.assisted > 0 ? ` (${score.assisted} assisted)` : ''}`;
}

export type Rung = { readonly level: Level; readonly score: string; readonly state: 'beaten' | 'next' | 'ahead' };

/** The four levels, easiest first. The next is the one above the highest that has been beaten. */
export function ladderOf({ duels }: Statistics): Rung[] {
  const isBeaten = (level: Level): boolean => duels[level]?.wins > 0;
  const next = LEVELS.at(LEVELS.findLastIndex(isBeaten) + 1);
  return LEVELS.map((level) => ({
    level,
    score: levelScore(duels[level]),
    state: isBeaten(level) ? 'beaten' : level === next ? 'next' : 'ahead',
  }));
}

const UNNAMED: Readonly<Partial<Record<RivalName, string>>> = {
  human: 'Player 2',
  network: 'unnamed friends',
  bot: 'unnamed bots',
};

/** Each friend and bot, and the levels under other announcements. */
export function rivalLines({ duels, friends }: Statistics): string[] {
  const variants = Object.entries(duels).filter(([key]) => LEVELS.some((level) => key.startsWith(`${level}:`)));
  return [
    ...friends.map(({ name, player, rival, unverified, ...score }) => {
      const forfeits = unverified > 0 ? `, ${unverified} of the wins by forfeit` : '';
      return `${player ? `${player} against` : 'Against'} ${name ?? UNNAMED[rival]}: ${scoreWords(score)}${forfeits}`;
    }),
    ...variants.map(([key, score]) => `Against ${key}: ${levelScore(score)}`),
  ];
}

export type GameRow = {
  readonly when: string;
  readonly name: string;
  readonly shots: string;
  readonly lost: string;
  readonly state: string;
};

function resultWord(game: ListedGame): string | false {
  const { rival, victor, finished, resigned, players } = game;
  if (victor !== undefined)
    return rival === 'human' ? `${players?.[victor] || `Player ${victor + 1}`} won` : ['won', 'lost'][victor];
  if (rival && (finished || game.isAbandoned)) return 'no result';
  return finished ? resigned && 'given up' : 'unfinished';
}

export function gameRow(game: ListedGame | ListedPuzzle): GameRow {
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

export function dataFolderLine(folder: string): string {
  return `To back up or move your games, copy ${folder}`;
}
