import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../../common/numbers';
import type { InputAction } from '../../../controls/keys';
import { cellName } from '../../../engine/cell';
import { rulesOf } from '../../../records/match';
import { type Grade, isPoor } from '../../../solver/grading';
import type { Review } from '../../../solver/review';
import { innerSize, Panel } from '../../../ui/components/frame';
import { clickable, KEY_DOWN, KEY_UP, type Line, span, wrap } from '../../../ui/layout/line';
import type { Size } from '../../../ui/layout/viewport';
import type { StyleName } from '../../../ui/theme/palettes';
import { barChart, columnFor, peaksOf } from '../../../words/charts';
import { cellPercent } from '../../../words/odds';
import { type LessonRow, lessonRows } from '../controls/review';
import type { ReviewMode } from '../state';
import { comparisonLines, costShares, GRADE_WORDS, habitParts, hidingLines, NO_HABITS } from '../words/review';

const GRADE_STYLES: Readonly<Record<Grade, StyleName>> = {
  best: 'good',
  good: 'plain',
  inaccuracy: 'accent',
  mistake: 'hit',
  blunder: 'bad',
};
const PLOT_SHARE = 0.36;
const LEAST_ROWS_FOR_PLOT = 10;

type Props = { readonly mode: ReviewMode; readonly review: Review; readonly size: Size };

function goTo(item: number): InputAction {
  return { type: 'press', key: 'click', item };
}

/** Each bar is the costliest shot of its column, in its grade's colour, and a click goes to that shot. */
function CostPlot({ mode: { step = 0 }, review, size }: Props): ReactElement {
  const { columns, rows } = innerSize(size);
  const shares = costShares(review);
  const peaks = peaksOf(shares, columns);
  const isAt = (column: number): boolean => column === columnFor(step, shares.length, columns);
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
  return <Panel size={size} title={[span('Mistakes, shot by shot', 'strong')]} lines={[...bars, pointer]} />;
}

function ShotList({ mode: { match, step = 0 }, review: { shots }, size }: Props): ReactElement {
  const { columns, rows } = innerSize(size);
  const first = clamp(step - (rows >> 1), 0, shots.length - rows);
  const lines = shots.slice(first, first + rows).map(({ cell, outcome, chance, grade }, row) => {
    const index = first + row;
    const name = cellName(rulesOf(match), cell).padEnd(4);
    const fired = `${String(index + 1).padStart(3)} ${name}${outcome.padEnd(7)}${cellPercent(chance).padStart(3)}% `;
    const words = GRADE_WORDS[grade].padEnd(columns - 1 - fired.length);
    return clickable(
      index === step ? [span(`›${fired}${words}`, 'selected')] : [span(` ${fired}`), span(words, GRADE_STYLES[grade])],
      goTo(index),
    );
  });
  const more = { up: first > 0 && KEY_UP, down: first + rows < shots.length && KEY_DOWN };
  return <Panel size={size} title={[span('Shots', 'strong')]} lines={lines} more={more} />;
}

function rowText({ match }: ReviewMode, { shots }: Review, row: LessonRow, width: number): string {
  switch (row.kind) {
    case 'moment': {
      const { cell, chance, best, bestChance } = shots[row.step];
      const [fired, better] = [cell, best].map((each) => cellName(rulesOf(match), each));
      const text = `Shot ${row.step + 1}: ${fired} had ${cellPercent(chance)}%, ${better} had ${cellPercent(bestChance)}%`;
      return text.length <= width ? text : `Shot ${row.step + 1}: ${fired}`;
    }
    case 'retry':
      return 'Retry the mistakes';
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
    const isChosen = item === mode.selected;
    const text = `${isChosen ? '›' : ' '} ${rowText(mode, review, row, columns - 2)}`.padEnd(columns);
    return clickable([span(text, isChosen ? 'selected' : row.kind === 'moment' ? 'plain' : 'accent')], goTo(item));
  });
  const habits = habitParts(mode, mode.side, review).map(([did, advice]) => [
    ...wrap(did, columns, 'strong'),
    ...wrap(advice, columns, 'good'),
  ]);
  const chosen = lessonRows(mode).at(mode.selected);
  const kind = chosen?.kind === 'moment' ? review.shots[chosen.step].why?.kind : undefined;
  const allFit = habits.flat().length + choices.length <= rows;
  const firstHabit = allFit
    ? 0
    : Math.max(
        0,
        review.habits.findIndex((habit) => habit.kind === kind),
      );
  const paragraphs = [
    comparisonLines(mode).map((text): Line => [span(text)]),
    ...(habits.length > 0 ? habits.slice(firstHabit) : [wrap(NO_HABITS, columns, 'good')]),
    ...hidingLines(mode, mode.side).map((text) => wrap(text, columns, 'muted')),
  ];
  const said: Line[] = [];
  for (const lines of paragraphs) if (said.length + lines.length + choices.length <= rows) said.push(...lines);
  const gap = said.length > 0 && said.length + choices.length < rows ? [[]] : [];
  const first = Math.max(0, mode.selected + 1 - rows);
  return <Panel size={size} title={[span('Lesson', 'strong')]} lines={[...said, ...gap, ...choices.slice(first)]} />;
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
