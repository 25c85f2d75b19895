import type { ReactElement } from 'react';
import { clamp } from '../../engine/numbers';
import { counted } from '../../engine/text';
import type { StatsPanel } from '../../session/state';
import type { Summary } from '../../session/summary';
import {
  dailyLine,
  duelLines,
  gameRow,
  histogramLines,
  histogramSketch,
  NO_GAMES,
  totalsLine,
  trendLines,
} from '../../session/words/stats';
import { Frame, innerWidth } from '../components/frame';
import { Page, pageSize } from '../components/page';
import { fit, type Line, sideBySide, span, wrap } from '../line';
import type { View } from '../view';
import type { Size } from '../viewport';

const HISTOGRAM_WIDTH = 34;
const WIDE = 70;
const LEAST_LIST_ROWS = 5;

function recordLines({ statistics, group }: StatsPanel, width: number): Line[] {
  const solo = Object.values(statistics.solo).at(group);
  const isWide = width >= WIDE && solo !== undefined && solo.histogram.length > 0;
  const remarks = [...(solo ? trendLines(solo) : []), dailyLine(statistics), ...duelLines(statistics)];
  const remarkLines = remarks.flatMap((text) => wrap(text, isWide ? width - HISTOGRAM_WIDTH : width));
  const histogram = (solo ? (isWide ? histogramLines : histogramSketch)(solo) : []).map((text) => [
    span(text, 'accent'),
  ]);
  return [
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
  const style = isSelected ? 'cursor' : 'plain';
  return fit([span(`${isSelected ? '›' : ' '} ${text}`.padEnd(width), style)], width);
}

function GameList({ panel: { games, selected }, size }: { panel: StatsPanel; size: Size }): ReactElement {
  const rows = size.rows - 2;
  const first = clamp(selected - Math.floor(rows / 2), 0, games.length - rows);
  const shown = games.slice(first, first + rows);
  return (
    <Frame
      size={size}
      title={[span('Games', 'strong')]}
      lines={shown.map((game, row) => gameLine(game, first + row === selected, innerWidth(size.columns)))}
      footer={[span(counted(games.length, 'game'), 'muted')]}
      more={{ up: first > 0, down: first + rows < games.length }}
    />
  );
}

export function StatsScreen({ view, panel }: { view: View; panel: StatsPanel }): ReactElement {
  const size = pageSize(view);
  const names = Object.keys(panel.statistics.solo);
  const lines = recordLines(panel, innerWidth(size.columns));
  const rows = Math.min(lines.length + 2, size.rows - LEAST_LIST_ROWS);
  const title = names.length > 0 ? `Records: ${names[panel.group]}` : 'Records';
  const more = { left: panel.group > 0, right: panel.group < names.length - 1 };
  return (
    <Page view={view}>
      <Frame size={{ ...size, rows }} title={[span(title, 'strong')]} lines={lines} more={more} />
      <GameList panel={panel} size={{ ...size, rows: size.rows - rows }} />
    </Page>
  );
}
