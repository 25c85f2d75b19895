import type { ReactElement } from 'react';
import { clamp } from '../../engine/numbers';
import { counted } from '../../engine/text';
import {
  dailyLine,
  duelLines,
  gameRow,
  histogramLines,
  histogramSketch,
  NO_GAMES,
  skillLines,
  totalsLine,
  trendLines,
} from '../../messages/records/stats';
import type { Summary } from '../../records/summary';
import type { Stats } from '../../session/state';
import { clickable, KEY_DOWN, KEY_UP } from '../actions';
import { innerSize, type More, Panel } from '../components/frame';
import { Page, usePage } from '../components/page';
import { fit, type Line, sideBySide, span, wrap } from '../layout/line';
import type { Size } from '../layout/viewport';

const HISTOGRAM_WIDTH = 34;
const WIDE = 70;
const LEAST_LIST_ROWS = 5;

function recordLines({ statistics, group }: Stats, width: number): Line[] {
  const solo = Object.values(statistics.solo).at(group);
  const isWide = width >= WIDE && solo !== undefined && solo.histogram.length > 0;
  const remarks = [...(solo ? trendLines(solo) : []), dailyLine(statistics), ...duelLines(statistics)];
  const remarkLines = remarks.flatMap((text) => wrap(text, isWide ? width - HISTOGRAM_WIDTH : width));
  const histogram = (solo ? (isWide ? histogramLines : histogramSketch)(solo) : []).map((text) => [
    span(text, 'accent'),
  ]);
  return [
    ...(solo ? skillLines(solo) : []).flatMap((text) => wrap(text, width, 'strong')),
    ...wrap(solo ? totalsLine(solo) : NO_GAMES, width, 'strong'),
    ...(isWide ? sideBySide(histogram, HISTOGRAM_WIDTH, remarkLines) : [...histogram, ...remarkLines]),
  ];
}

function column(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width - 2)}..` : text;
}

function gameLine(game: Summary, isSelected: boolean, width: number): Line {
  const { when, name, shots, state } = gameRow(game);
  // The name gives way to the state, which is never cut.
  const [before, after] =
    width >= WIDE
      ? [`${when}  `, `${shots.padStart(10)}  ${state}`]
      : [`${when.slice(5, 10)} `, ` ${game.shots} ${state}`];
  const room = Math.min(width >= WIDE ? 24 : 16, width - 2 - before.length - after.length);
  const text = room < 4 ? `${before}${state}` : before + column(name, room).padEnd(width >= WIDE ? room : 0) + after;
  const style = isSelected ? 'selected' : 'plain';
  return fit([span(`${isSelected ? '›' : ' '} ${text}`.padEnd(width), style)], width);
}

function GameList({ stats: { games, selected }, size }: { stats: Stats; size: Size }): ReactElement {
  const rows = size.rows - 2;
  const first = clamp(selected - Math.floor(rows / 2), 0, games.length - rows);
  const shown = games.slice(first, first + rows);
  return (
    <Panel
      size={size}
      title={[span('Games', 'strong')]}
      lines={shown.map((game, row) =>
        clickable(gameLine(game, first + row === selected, innerSize(size).columns), {
          type: 'press',
          key: 'click',
          item: first + row,
        }),
      )}
      footer={[span(counted(games.length, 'game'), 'muted')]}
      more={{ up: first > 0 && KEY_UP, down: first + rows < games.length && KEY_DOWN }}
    />
  );
}

export function StatsScreen({ stats }: { stats: Stats }): ReactElement {
  const page = usePage('tall');
  const { size } = page;
  const names = Object.keys(stats.statistics.solo);
  const lines = recordLines(stats, innerSize(size).columns);
  const rows = Math.min(lines.length + 2, size.rows - LEAST_LIST_ROWS);
  const title = names.length > 0 ? `Records: ${names[stats.group]}` : 'Records';
  const more: More = {
    left: stats.group > 0 && { type: 'press', key: 'left' },
    right: stats.group < names.length - 1 && { type: 'press', key: 'right' },
  };
  return (
    <Page page={page}>
      <Panel size={{ ...size, rows }} title={[span(title, 'strong')]} lines={lines} more={more} />
      <GameList stats={stats} size={{ ...size, rows: size.rows - rows }} />
    </Page>
  );
}
