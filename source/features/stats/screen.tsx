import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../common/numbers';
import { commaList, pluralize } from '../../common/text';
import type { Improvement } from '../../records/statistics/progress';
import type { SoloStatistics } from '../../records/statistics/solo';
import { listRow } from '../../ui/components/choices';
import { useLook } from '../../ui/components/context';
import { innerSize, type More, Panel } from '../../ui/components/frame';
import { Page, usePage } from '../../ui/components/page';
import { clickable, KEY_DOWN, KEY_UP, type Line, span, wrap } from '../../ui/layout/line';
import type { Size } from '../../ui/layout/viewport';
import type { Look } from '../../ui/theme/theme';
import { inCharset } from '../../ui/theme/theme';
import { barChart } from '../../words/charts';
import { CALENDAR_COLUMNS, CalendarPanel, calendarFooter } from './calendar';
import { recordPages } from './controls';
import type { Stats } from './state';
import type { Rung } from './words';
import { gameRow, improvementLines, ladderOf, lostLines, NO_GAMES, recentLines, rivalLines, totalsLine } from './words';

const WIDE = 70;
const LEAST_LIST_ROWS = 5;
const LEAST_NAME_COLUMNS = 4;
const MOST_RECORD_ROWS = 16;
const AXIS_COLUMNS = 4;
const MOST_BAR_COLUMNS = 4;

/** One bar for each of the latest games, from 0 up. */
function lostPlot(losses: readonly number[], { columns, rows }: Size): Line[] {
  const shown = losses.slice(AXIS_COLUMNS - columns);
  const top = Math.min(999, Math.max(1, Math.ceil(Math.max(...shown))));
  const width = Math.min(MOST_BAR_COLUMNS, Math.floor((columns - AXIS_COLUMNS) / shown.length));
  const bar = (block: string): string => (width > 1 ? `${block.repeat(width - 1)} ` : block);
  const bars = barChart(
    shown.map((lost) => Math.min(1, lost / top)),
    rows,
  );
  return bars.map((text, row) => [
    span(`${row === 0 ? top : row === rows - 1 ? 0 : ''} `.padStart(AXIS_COLUMNS), 'muted'),
    span([...text].map(bar).join(''), 'accent'),
  ]);
}

function soloLines(solo: SoloStatistics, improvement: Improvement, room: Size): Line[] {
  const { losses } = improvement;
  const lost = lostLines(solo).flatMap((text) => wrap(text, room.columns, 'strong'));
  const rest = [totalsLine(solo), ...improvementLines(improvement)].flatMap((text) => wrap(text, room.columns));
  const rows = room.rows - lost.length - rest.length;
  if (losses.length > 0 && rows >= 2) return [...lost, ...lostPlot(losses, { ...room, rows }), ...rest];
  return [...lost, ...rest, ...recentLines(solo).flatMap((text) => wrap(text, room.columns))];
}

function rungLine({ level, score, state }: Rung, look: Look): Line {
  const mark = { beaten: inCharset(look, '✓'), next: '›', ahead: ' ' }[state];
  const style = ({ beaten: 'good', next: 'accent', ahead: 'muted' } as const)[state];
  return [span(`${mark} ${level.padEnd(8)}`, style), span(score, state === 'ahead' ? 'muted' : 'plain')];
}

function recordsLines(stats: Stats, room: Size, look: Look): Line[] {
  const { statistics, improvements, group, puzzles } = stats;
  const entry = Object.entries(statistics.solo).at(group);
  if (entry) return soloLines(entry[1], improvements[entry[0]], room);
  const page = recordPages(stats).at(group);
  const texts = page === 'duels' ? rivalLines(statistics) : page === 'puzzles' ? puzzles.lines : [NO_GAMES];
  const ladder =
    page === 'duels'
      ? ladderOf(statistics)
          .toReversed()
          .map((rung) => rungLine(rung, look))
      : [];
  return [...ladder, ...texts.flatMap((text) => wrap(inCharset(look, text), room.columns))];
}

function column(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width - 2)}..` : text;
}

/** The shots and the names give way to the states, which are never cut. In a wide window the columns line up. */
function gameTexts(games: Stats['games'], width: number): string[] {
  const isWide = width >= WIDE;
  const words = games.map(gameRow);
  const widest = Math.max(20, ...words.map(({ name }) => name.length));
  const rows = words.map(({ when, name, shots, lost, state }) => {
    const before = isWide ? `${when}  ` : `${when.slice(5, 10)} `;
    const whole = isWide
      ? `${shots.padStart(10)}  ${commaList([lost, state])}`
      : ` ${commaList([shots, state || lost])}`;
    const isCrowded = !isWide && 2 + before.length + name.length + whole.length > width;
    const after = isCrowded ? ` ${state || shots}` : whole;
    return {
      before,
      name,
      after,
      state,
      room: Math.min(isWide ? widest : 16, width - 2 - before.length - after.length),
    };
  });
  const least = Math.max(LEAST_NAME_COLUMNS, Math.min(...rows.map(({ room }) => room)));
  return rows.map(({ before, name, after, state, room }) => {
    if (room < LEAST_NAME_COLUMNS) return before + state;
    return before + (isWide ? column(name, least).padEnd(least) : column(name, room)) + after;
  });
}

function GameList({ stats: { games, selected, day, dataFolder }, size }: { stats: Stats; size: Size }): ReactElement {
  const rows = size.rows - 2;
  const first = clamp(selected - Math.floor(rows / 2), 0, games.length - rows);
  const { columns } = innerSize(size);
  const look = useLook();
  const where = dataFolder ? `, in ${dataFolder}` : '';
  const shown = gameTexts(games.slice(first, first + rows), columns);
  return (
    <Panel
      size={size}
      title={[span('Games', 'strong')]}
      lines={shown.map((text, row) =>
        clickable(listRow([span(text)], first + row === selected && day === undefined, columns), {
          type: 'press',
          key: 'click',
          item: first + row,
        }),
      )}
      footer={[span(inCharset(look, pluralize(games.length, 'game') + where), 'muted')]}
      more={{ up: first > 0 && KEY_UP, down: first + rows < games.length && KEY_DOWN }}
    />
  );
}

export function StatsScreen({ stats }: { stats: Stats }): ReactElement {
  const look = useLook();
  const page = usePage();
  const { size } = page;
  const names = recordPages(stats);
  const isWide = size.columns >= WIDE;
  const rows = clamp(size.rows - LEAST_LIST_ROWS, 0, Math.min(MOST_RECORD_ROWS, Math.max(11, size.rows >> 1)));
  const records = { columns: size.columns - (isWide ? CALENDAR_COLUMNS + 1 : 0), rows };
  const title = names.length > 0 ? `Records: ${names[stats.group]}` : 'Records';
  const more: More = {
    left: stats.group > 0 && { type: 'press', key: 'left' },
    right: stats.group < names.length - 1 && { type: 'press', key: 'right' },
  };
  return (
    <Page page={page}>
      <Box columnGap={1}>
        {(isWide || stats.day === undefined) && (
          <Panel
            size={records}
            title={[span(title, 'strong')]}
            lines={recordsLines(stats, innerSize(records), look)}
            footer={isWide ? [] : calendarFooter(stats)}
            more={stats.day === undefined ? more : {}}
          />
        )}
        {(isWide || stats.day !== undefined) && (
          <CalendarPanel stats={stats} size={{ columns: isWide ? CALENDAR_COLUMNS : size.columns, rows }} />
        )}
      </Box>
      <GameList stats={stats} size={{ ...size, rows: size.rows - rows }} />
    </Page>
  );
}
