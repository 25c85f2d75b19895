import type { ReactElement } from 'react';
import { cellName } from '../../engine/cell';
import { type Observation, observationOf } from '../../engine/observation';
import type { Rules } from '../../engine/rules';
import { barChart, stretched } from '../../messages/charts';
import { percent } from '../../messages/coach';
import { nameOf } from '../../messages/duel';
import { note } from '../../messages/note';
import { costLine, NO_COSTLY_SHOT, scoresLine, verdictOf } from '../../messages/review';
import { isHotSeat, rulesOf, type SeenMatch } from '../../records/match';
import { type ReviewStep, reviewStep } from '../../session/modes/review';
import type { Action } from '../../session/reducer';
import type { Review } from '../../session/state';
import { innerSize, Panel } from '../components/frame';
import { heatLegend } from '../components/legend';
import { Ocean } from '../components/ocean';
import { SeaScreen, useSeaPlan } from '../components/sea-screen';
import { useView } from '../context';
import { blank, type Line, span, wrap } from '../layout/line';
import type { Size } from '../layout/viewport';
import { sceneNotes } from '../notes';
import type { StyleName } from '../palettes';
import { tilesOf, withBrackets } from '../sea/tiles';

function seenBefore({ seats }: SeenMatch, step: ReviewStep | undefined): Observation {
  const { rules, answers } = seats[step?.review.side ?? 0].sees;
  const cells = new Set(step?.review.shots.slice(0, step.index).map((shot) => shot.cell));
  return observationOf(rules, answers.slice(0, cells.size));
}

function stepLines(match: SeenMatch, { review, index, shot }: ReviewStep): string[] {
  const rules = rulesOf(match);
  const who = isHotSeat(match) ? `${nameOf(match, review.side)}, shot` : 'Shot';
  const verdict = verdictOf(shot);
  const fired = `${cellName(rules, shot.cell)} ${shot.outcome} at ${percent(shot.chance)}`;
  return [
    `${who} ${index + 1} of ${review.shots.length}: ${fired}${verdict ? ` (${verdict})` : ''}.`,
    ...(shot.best === shot.cell
      ? []
      : [`The coach's shot: (${cellName(rules, shot.best)}) at ${percent(shot.bestChance)}.`]),
  ];
}

/** A click on a bar goes to its shot. */
function plotLines(values: readonly number[], size: Size, style: StyleName, firstStep: number): Line[] {
  const stepAt = (column: number): Action => ({
    type: 'press',
    key: 'click',
    item: firstStep + Math.floor((column * values.length) / size.columns),
  });
  return barChart(stretched(values, size.columns), size.rows).map((text) =>
    [...text].map((bar, column) => span(bar, style, stepAt(column))),
  );
}

function Overview({
  rules,
  step,
  firstStep,
  size,
}: {
  rules: Rules;
  step: ReviewStep;
  firstStep: number;
  size: Size;
}): ReactElement {
  const { review, index } = step;
  const { columns, rows } = innerSize(size);
  const costliest = review.costliest.map(
    (shot): Line => [
      span(costLine(rules, review, shot), shot === index ? 'selected' : 'plain', {
        type: 'press',
        key: 'click',
        item: firstStep + shot,
      }),
    ],
  );
  const summary =
    costliest.length > 0 ? [[span('Costliest shots', 'muted')], ...costliest] : wrap(NO_COSTLY_SHOT, columns, 'good');
  const plot = { columns, rows: Math.max(1, (rows - summary.length - 3) >> 1) };
  const lines: Line[] = [
    [span('Chance of each shot', 'muted')],
    ...plotLines(
      review.shots.map((shot) => shot.chance),
      plot,
      'accent',
      firstStep,
    ),
    [blank(Math.floor(((index + 0.5) * columns) / review.shots.length)), span('▲', 'strong')],
    [span('Chance given up', 'muted')],
    ...plotLines(
      review.shots.map((shot) => shot.cost / shot.bestChance),
      plot,
      'bad',
      firstStep,
    ),
    ...summary,
  ];
  return <Panel size={size} title={[span('The whole game', 'strong')]} lines={lines} />;
}

/** The sea as it was before the shot, under the heat map of that moment. */
export function ReviewScreen({ mode }: { mode: Review }): ReactElement {
  const { scene, look } = useView();
  const { match } = mode;
  const rules = rulesOf(match);
  const step = reviewStep(mode);
  const shot = step?.shot;
  const plan = useSeaPlan({ sea: rules, focus: shot?.cell ?? 0, headline: [''] });
  const tiles = tilesOf(seenBefore(match, step), [], shot?.chances);
  const texts = step ? stepLines(match, step) : [];
  return (
    <SeaScreen
      plan={plan}
      header={{ match, counts: 'hits' }}
      // In a small window the messages take the key bar's row.
      bar={plan.boxedBar ? {} : { prompts: ['Arrows step, Esc closes: '] }}
      headline={step ? [note(scoresLine(step.review), 'heading')] : []}
      headlineRequired={true}
      notes={[...texts.map((text, line) => note(text, line === 0 ? 'heading' : 'plain')), ...sceneNotes(scene)]}
    >
      <Ocean
        viewport={plan.ocean}
        title={[span('<<Review>>', 'accent')]}
        footer={shot ? heatLegend(look, rules, shot.cell, shot.chance, true) : []}
        tiles={shot ? withBrackets(withBrackets(tiles, '()', [shot.best]), '[]', [shot.cell]) : tiles}
        cursor={shot?.cell}
      />
      {step && plan.side && <Overview rules={rules} step={step} firstStep={mode.step - step.index} size={plan.side} />}
    </SeaScreen>
  );
}
