import { Box } from 'ink';
import type { ReactElement } from 'react';
import { cellName } from '../../engine/cell';
import { clamp, range } from '../../engine/numbers';
import { barChart, peaksOf } from '../../messages/charts';
import { cellPercent } from '../../messages/coach/odds';
import { comparisonLines, costShares, habitLines, NO_HABITS, verdictOf } from '../../messages/coach/review';
import { keyboardSides, rulesOf } from '../../records/match';
import type { Action } from '../../session/reducer';
import type { ReviewMode } from '../../session/state';
import { type Grade, isPoor } from '../../solver/grading';
import type { Review } from '../../solver/review';
import { clickable, commandSpan, KEY_DOWN, KEY_UP } from '../actions';
import { flow, type Line, span, wrap } from '../layout/line';
import type { Size } from '../layout/viewport';
import type { StyleName } from '../palettes';
import { innerSize, Panel } from './frame';

const GRADE_STYLES: Readonly<Record<Grade, StyleName>> = {
  best: 'good',
  good: 'plain',
  inaccuracy: 'accent',
  mistake: 'hit',
  blunder: 'bad',
};
const PLOT_SHARE = 0.36;
const LEAST_ROWS_FOR_SUMMARY = 22;
const LEAST_ROWS_FOR_PLOT = 10;

type Props = { readonly mode: ReviewMode; readonly review: Review; readonly size: Size };

function goTo(item: number): Action {
  return { type: 'press', key: 'click', item };
}

/** Each bar is the costliest shot of its column, in its grade's colour, and a click goes to that shot. */
function CostPlot({ mode: { step }, review, size }: Props): ReactElement {
  const { columns, rows } = innerSize(size);
  const shares = costShares(review);
  const peaks = peaksOf(shares, columns);
  const isAt = (column: number): boolean => column === Math.floor(((step + 0.5) * columns) / shares.length);
  const bars = barChart(
    peaks.map((index) => shares[index]),
    rows - 1,
  ).map((text) =>
    [...text].map((bar, column) => {
      const { grade } = review.shots[peaks[column]];
      return span(bar, isPoor(grade) ? GRADE_STYLES[grade] : 'muted', goTo(peaks[column]));
    }),
  );
  const pointer = peaks.map((_, column) => span(isAt(column) ? '▲' : ' ', 'strong'));
  return <Panel size={size} title={[span('Chance given up', 'strong')]} lines={[...bars, pointer]} />;
}

function ShotList({ mode: { match, step }, review: { shots }, size }: Props): ReactElement {
  const { columns, rows } = innerSize(size);
  const first = clamp(step - (rows >> 1), 0, shots.length + 1 - rows);
  const texts = (index: number): [string, string] => {
    const shot = shots.at(index);
    if (!shot) return ['    Habits', ''];
    const fired = `${String(index + 1).padStart(3)} ${cellName(rulesOf(match), shot.cell).padEnd(4)}${shot.outcome.padEnd(7)}`;
    return [`${fired}${cellPercent(shot.chance).padStart(3)}% `, verdictOf(shot)];
  };
  const lines = range(Math.min(rows, shots.length + 1)).map((row) => {
    const index = first + row;
    const [fired, verdict] = texts(index);
    const room = columns - 1 - fired.length;
    const words = (verdict.length > room ? verdict.split(',')[0] : verdict).padEnd(room);
    const style = GRADE_STYLES[shots.at(index)?.grade ?? 'good'];
    return clickable(
      index === step ? [span(`›${fired}${words}`, 'selected')] : [span(` ${fired}`), span(words, style)],
      goTo(index),
    );
  });
  const more = { up: first > 0 && KEY_UP, down: first + rows <= shots.length && KEY_DOWN };
  return <Panel size={size} title={[span('Shots', 'strong')]} lines={lines} more={more} />;
}

function summaryLines({ mode, review, size }: Props): Line[] {
  const { columns } = innerSize(size);
  const habits = habitLines(mode, mode.side, review);
  const grades = Object.entries(GRADE_STYLES).map(([grade, style]): Line => {
    return [span(`${grade} `, style), span(String(review.shots.filter((shot) => shot.grade === grade).length))];
  });
  return [
    ...comparisonLines(mode).map((text) => [span(text)]),
    ...(habits.length > 0 ? habits.flatMap((text) => wrap(text, columns, 'strong')) : wrap(NO_HABITS, columns, 'good')),
    [],
    ...flow(grades, 2, columns),
  ];
}

/** The plot over the list. The summary stands under them where there is room, and else takes their place at the end. */
export function ReviewPanels(props: Props): ReactElement {
  const { mode, review, size } = props;
  const lines = summaryLines(props);
  const summary = (rows: number): ReactElement => (
    <Panel
      size={{ ...size, rows }}
      title={[span('Habits', 'strong')]}
      lines={lines}
      footer={
        keyboardSides(mode.match).includes(mode.side)
          ? [commandSpan('retry', 'accent'), span(' the mistakes', 'muted')]
          : []
      }
    />
  );
  const summaryRows = size.rows >= LEAST_ROWS_FOR_SUMMARY ? Math.min(lines.length + 2, size.rows >> 1) : 0;
  if (summaryRows === 0 && mode.step === review.shots.length) return summary(size.rows);
  const rest = size.rows - summaryRows;
  const plotRows = rest >= LEAST_ROWS_FOR_PLOT ? Math.max(5, Math.round(rest * PLOT_SHARE) + 1) : 0;
  return (
    <Box flexDirection="column">
      {plotRows > 0 && <CostPlot {...props} size={{ ...size, rows: plotRows }} />}
      <ShotList {...props} size={{ ...size, rows: rest - plotRows }} />
      {summaryRows > 0 && summary(summaryRows)}
    </Box>
  );
}
