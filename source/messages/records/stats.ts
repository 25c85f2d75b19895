import { counted } from '../../engine/text';
import { localMinute } from '../../records/calendar';
import type { HistogramBar, SoloStatistics, Statistics } from '../../records/statistics';
import type { Summary } from '../../records/summary';
import { barOf, sparkline } from '../charts';
import { habitName } from '../coach/reasons';
import { signed } from '../coach/review';
import { gameName } from './history';

const BAR_WIDTH = 20;

export const NO_GAMES = 'No solo game is finished yet.';

export function totalsLine({ finished, assisted, replayed, resigned, best, mean }: SoloStatistics): string {
  const apart = [assisted > 0 && `${assisted} assisted`, replayed > 0 && `${replayed} replayed`].filter((part) => part);
  const record = best === null || mean === null ? 'no record yet' : `best ${best}, mean ${mean.toFixed(1)}`;
  return `${counted(finished, 'game')}${apart.length > 0 ? ` (${apart.join(', ')})` : ''}, ${resigned > 0 ? `${resigned} given up, ` : ''}${record}`;
}

function rangeName({ from, to }: HistogramBar): string {
  return from === to ? String(from) : `${from}-${to}`;
}

export function histogramLines({ histogram }: SoloStatistics): string[] {
  const most = Math.max(...histogram.map((bar) => bar.games));
  return histogram.map((bar) => `${rangeName(bar).padStart(7)} ${barOf(bar.games / most, BAR_WIDTH)} ${bar.games}`);
}

/** The histogram in one line, for a narrow window. */
export function histogramSketch({ histogram }: SoloStatistics): string[] {
  const most = Math.max(...histogram.map((bar) => bar.games));
  const bars = sparkline(histogram.map((bar) => bar.games / most));
  return histogram.length > 0 ? [`Shots: ${histogram[0].from} ${bars} ${histogram[histogram.length - 1].to}`] : [];
}

export function trendLines({ recent, trend }: SoloStatistics): string[] {
  if (recent.length === 0) return [];
  const against = trend === null ? [] : [`Trend: ${signed(trend)} shots against earlier games`];
  return [`Recent: ${recent.join(' ')}`, ...against];
}

export function skillLines({ skill, skillTrend, habit }: SoloStatistics): string[] {
  if (skill === null) return [];
  return [
    `Mean skill ${Math.round(skill)}${skillTrend === null ? '' : `, ${signed(skillTrend)} of late against earlier games`}`,
    ...(habit ? [`Costliest habit of late: ${habitName(habit)}`] : []),
  ];
}

export function dailyLine({ daily }: Statistics): string {
  return `Daily streak ${daily.streak}, longest ${daily.longestStreak}, ${daily.finished} finished`;
}

export function duelLines({ duels }: Statistics): string[] {
  return Object.entries(duels).map(([rival, { wins, losses, assisted, replayed, unverified }]) => {
    const score = `${counted(wins, 'win')}, ${counted(losses, 'loss', 'losses')}`;
    const whose = rival.startsWith('human')
      ? `${rival.replace('human', 'Two players')}, Player 1`
      : rival === 'network'
        ? 'Over the network'
        : `Against ${rival}`;
    const again = replayed > 0 ? `, ${replayed} won on a seed played before` : '';
    return `${whose}: ${score}${again}${unverified ? `, ${unverified} of the wins by forfeit` : ''}${assisted > 0 ? ` (${assisted} assisted)` : ''}`;
  });
}

export function statisticsLines(statistics: Statistics): string[] {
  const solo = Object.entries(statistics.solo).flatMap(([rules, group]) => [
    `${rules}: ${totalsLine(group)}`,
    ...[...skillLines(group), ...histogramLines(group), ...trendLines(group)].map((line) => `  ${line}`),
  ]);
  const unfinished = statistics.unfinished > 0 ? [counted(statistics.unfinished, 'unfinished game')] : [];
  return [...(solo.length > 0 ? solo : [NO_GAMES]), ...duelLines(statistics), dailyLine(statistics), ...unfinished];
}

export type GameRow = { readonly when: string; readonly name: string; readonly shots: string; readonly state: string };

export function gameRow(game: Summary): GameRow {
  const duelResult = game.rival === 'human' ? `Player ${game.lost ? 2 : 1} won` : game.lost ? 'lost' : 'won';
  const result = !game.finished ? 'unfinished' : game.rival ? duelResult : game.resigned && 'given up';
  return {
    when: localMinute(new Date(game.played)),
    name: gameName(game),
    shots: counted(game.shots, 'shot'),
    state: [result, game.assisted && 'assisted', game.copy ? 'copy' : game.replayed && 'replay']
      .filter((word) => word)
      .join(', '),
  };
}
