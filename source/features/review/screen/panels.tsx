import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp, range } from '../../../common/numbers';
import type { InputAction } from '../../../controls/keys';
import { cellName } from '../../../engine/cell';
import { rulesOf } from '../../../records/match';
import { type Grade, isPoor } from '../../../solver/grading';
import { habitOf } from '../../../solver/habits';
import type { Review } from '../../../solver/review';
import { listRow } from '../../../ui/components/choices';
import { innerSize, Panel } from '../../../ui/components/frame';
import { blank, clickable, KEY_DOWN, KEY_UP, type Line, span, wrap } from '../../../ui/layout/line';
import type { Size } from '../../../ui/layout/viewport';
import type { StyleName } from '../../../ui/theme/palettes';
import { barChart, columnFor, peaksOf } from '../../../words/charts';
import { cellPercent } from '../../../words/odds';
import { type LessonRow, lessonRows } from '../controls/review';
import type { ReviewMode } from '../state';
import { comparisonLines, costsIn, GRADE_WORDS, habitParts, hidingLines, NO_HABITS } from '../words/review';

const GRADE_STYLES: Readonly<Record<Grade, StyleName>> = {
  best: 'good',
  good: 'plain',
  inaccuracy: 'accent',
  mistake: 'hit',
  blunder: 'bad',
};
const PLOT_SHARE = 0.36;
const MOST_PLOT_ROWS = 6;
const LEAST_ROWS_FOR_PLOT = 10;

type Props = { readonly mode: ReviewMode; readonly review: Review; readonly size: Size };

function goTo(item: number): InputAction {
  return { type: 'press', key: 'click', item };
}

/** Each bar is the costliest shot of its column, in its grade's colour. The last row points at the shot that is shown. */
function plotLines(review: Review, step: number | undefined, { columns, rows }: Size): Line[] {
  const costs = costsIn(review);
  const peaks = peaksOf(costs, columns);
  const bars = barChart(
    peaks.map((index) => costs[index]),
    rows - 1,
  ).map((text) =>
    [...text].map((bar, column) => {
      const { grade } = review.shots[peaks[column]];
      const click = { type: 'press', key: 'click', choice: peaks[column] } as const;
      return span(bar, isPoor(grade) ? GRADE_STYLES[grade] : 'muted', click);
    }),
  );
  return [...bars, step === undefined ? [] : [blank(columnFor(step, costs.length, columns)), span('▲', 'strong')]];
}

function CostPlot({ mode, review, size }: Props): ReactElement {
  return (
    <Panel
      size={size}
      title={[span('Where shots were lost', 'strong')]}
      lines={plotLines(review, mode.step, innerSize(size))}
    />
  );
}

function ShotList({ mode: { match, step = 0 }, review: { shots }, size }: Props): ReactElement {
  const { columns, rows } = innerSize(size);
  const first = clamp(step - (rows >> 1), 0, shots.length - rows);
  const lines = shots.slice(first, first + rows).map(({ cell, outcome, chance, grade }, row) => {
    const index = first + row;
    const name = cellName(rulesOf(match), cell).padEnd(4);
    const fired = `${String(index + 1).padStart(3)} ${name}${outcome.padEnd(7)}${cellPercent(chance).padStart(3)}% `;
    const line = [span(fired), span(GRADE_WORDS[grade], GRADE_STYLES[grade])];
    return clickable(listRow(line, index === step, columns, ''), goTo(index));
  });
  const more = { up: first > 0 && KEY_UP, down: first + rows < shots.length && KEY_DOWN };
  return <Panel size={size} title={[span('Shots', 'strong')]} lines={lines} more={more} />;
}

function rowText({ match }: ReviewMode, { shots, moments }: Review, row: LessonRow): string {
  switch (row.kind) {
    case 'moment': {
      const { cell, cost } = shots[row.step];
      return `Shot ${row.step + 1}: ${cellName(rulesOf(match), cell)} lost ${cost.toFixed(1)}`;
    }
    case 'retry':
      return moments.length > 1 ? 'Retry these shots' : 'Retry this shot';
    case 'shots':
      return 'All the shots';
    case 'rival':
      return "The other side's game";
  }
}

/** The habits, and then the rows to choose from. Where not all habits fit, they start at that of the chosen moment. */
export function LessonPanel({ mode, review, size }: Props): ReactElement {
  const { columns, rows } = innerSize(size);
  const choices = lessonRows(mode).map((row, item) => {
    const line = [span(rowText(mode, review, row), row.kind === 'moment' ? 'plain' : 'accent')];
    return clickable(listRow(line, item === mode.selected, columns), goTo(item));
  });
  const habits = habitParts(mode, mode.side, review).map(([did, advice]) => [
    ...wrap(did, columns, 'strong'),
    ...wrap(advice, columns, 'good'),
  ]);
  const chosen = lessonRows(mode).at(mode.selected);
  const step = chosen?.kind === 'moment' ? chosen.step : undefined;
  const kind = step === undefined ? undefined : habitOf(review.shots[step]);
  // The plot's rows depend on no choice, so that the lesson keeps still.
  const tallest = Math.max(1, ...habits.map(({ length }) => length), comparisonLines(mode).length);
  const spare = rows - choices.length - tallest;
  const plotRows = spare < 2 ? 0 : clamp(rows - choices.length - habits.flat().length - 1, 2, MOST_PLOT_ROWS);
  const room = rows - plotRows - choices.length;
  const allFit = habits.flat().length <= room;
  const firstHabit = allFit
    ? 0
    : Math.max(
        0,
        review.habits.slice(0, habits.length).findIndex((habit) => habit.kind === kind),
      );
  const paragraphs = [
    comparisonLines(mode).map((text): Line => [span(text)]),
    ...(habits.length > 0 ? habits.slice(firstHabit) : [wrap(NO_HABITS, columns, 'good')]),
    ...hidingLines(mode, mode.side).map((text) => wrap(text, columns, 'muted')),
  ];
  const said: Line[] = [];
  for (const lines of paragraphs) if (said.length + lines.length <= room) said.push(...lines);
  const gap = range(Math.min(room - said.length, allFit ? 1 : Infinity)).map((): Line => []);
  const plot = plotRows > 0 ? plotLines(review, step, { columns, rows: plotRows }) : [];
  const first = Math.max(0, mode.selected + 1 - rows);
  const title = plotRows > 0 ? 'Lesson: where shots were lost' : 'Lesson';
  return (
    <Panel size={size} title={[span(title, 'strong')]} lines={[...plot, ...said, ...gap, ...choices.slice(first)]} />
  );
}

/** The plot over the list, where there is room for both. */
export function ShotPanels(props: Props): ReactElement {
  const { size } = props;
  const hasPlot = size.rows >= LEAST_ROWS_FOR_PLOT;
  const plotRows = hasPlot ? Math.max(5, Math.round(size.rows * PLOT_SHARE) + 1) : 0;
  return (
    <Box flexDirection="column">
      {hasPlot && <CostPlot {...props} size={{ ...size, rows: plotRows }} />}
      <ShotList {...props} size={{ ...size, rows: size.rows - plotRows }} />
    </Box>
  );
}
