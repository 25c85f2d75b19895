import { inChunks } from '../../common/numbers';
import { asciiJson, pluralize } from '../../common/text';
import type { Improvement } from '../../records/statistics/progress';
import type { HistogramBar, SoloStatistics, Statistics } from '../../records/statistics/solo';
import { barOf, sparkline } from '../../words/charts';
import type { Stats } from './state';
import {
  dataFolderLine,
  dayText,
  improvementLines,
  ladderOf,
  lostLines,
  monthsOf,
  NO_GAMES,
  recentLines,
  rivalLines,
  totalsLine,
  WEEKDAYS,
} from './words';

const BAR_WIDTH = 20;
const PLOTTED_GAMES = 50;

function rangeName({ from, to }: HistogramBar): string {
  return from === to ? String(from) : `${from}-${to}`;
}

function histogramLines({ histogram }: SoloStatistics): string[] {
  const most = Math.max(...histogram.map((bar) => bar.games));
  return histogram.map((bar) => `${rangeName(bar).padStart(7)} ${barOf(bar.games / most, BAR_WIDTH)} ${bar.games}`);
}

function dailyLine({ daily }: Statistics): string {
  return `Daily streak ${daily.streak}, longest ${daily.longestStreak}, ${daily.finished} finished`;
}

function plotLines({ losses }: Improvement): string[] {
  const shown = losses.slice(-PLOTTED_GAMES);
  const most = Math.max(1, ...shown);
  return shown.length > 1 ? [`Lost by game: ${sparkline(shown.map((lost) => lost / most))}`] : [];
}

/** With `--brief` it has no plot and no calendar. */
export function statisticsLines(
  { statistics, improvements, dailies: { calendar }, puzzles, dataFolder }: Stats,
  isBrief: boolean,
): string[] {
  const solo = Object.entries(statistics.solo).flatMap(([rules, group]) => [
    `${rules}: ${totalsLine(group)}`,
    ...[
      ...lostLines(group),
      ...(isBrief ? [] : plotLines(improvements[rules])),
      ...improvementLines(improvements[rules]),
      ...histogramLines(group),
      ...recentLines(group),
    ].map((line) => `  ${line}`),
  ]);
  const hasCalendar = !isBrief && calendar.some(({ finish }) => finish);
  const weeks = hasCalendar
    ? [monthsOf(calendar), WEEKDAYS, ...inChunks(calendar, 7).map((week) => week.map(dayText).join(' '))]
    : [];
  const unfinished = statistics.unfinished > 0 ? [pluralize(statistics.unfinished, 'unfinished game')] : [];
  return [
    ...(solo.length > 0 ? solo : [NO_GAMES]),
    ...(Object.keys(statistics.duels).length > 0 ? ladderOf(statistics) : []).map(
      ({ level, score }) => `Against ${level}: ${score}`,
    ),
    ...rivalLines(statistics),
    dailyLine(statistics),
    ...weeks.map((line) => `  ${line}`),
    ...unfinished,
    ...(puzzles.statistics ? ['Puzzles:', ...[puzzles.streakLine, ...puzzles.lines].map((line) => `  ${line}`)] : []),
    ...(dataFolder ? [dataFolderLine(dataFolder)] : []),
  ];
}

export function statisticsJson({ statistics, puzzles }: Stats): string {
  return asciiJson({ ...statistics, puzzles: puzzles.statistics });
}
