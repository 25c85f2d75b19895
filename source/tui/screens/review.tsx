import type { ReactElement } from 'react';
import { cellName } from '../../engine/cell';
import { type Observation, observationOf } from '../../engine/observation';
import type { Rules } from '../../engine/rules';
import { perColumn } from '../../messages/charts';
import { percent } from '../../messages/coach';
import { nameOf } from '../../messages/duel';
import { note } from '../../messages/note';
import { costLine, NO_COSTLY_SHOT, plotOf, scoresLine, verdictOf } from '../../messages/review';
import { isHotSeat, rulesOf, type SeenMatch } from '../../records/match';
import { type ReviewStep, reviewStep } from '../../session/modes/review';
import type { Review } from '../../session/state';
import { innerSize, Panel } from '../components/frame';
import { heatLegend } from '../components/legend';
import { Ocean } from '../components/ocean';
import { SeaScreen, useSeaPlan } from '../components/sea-screen';
import { useView } from '../context';
import { blank, type Line, span, wrap } from '../layout/line';
import type { Size } from '../layout/viewport';
import { sceneNotes } from '../notes';
import { tilesOf, withCursorAt, withPointersAt } from '../tiles';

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

function Overview({ rules, step, size }: { rules: Rules; step: ReviewStep; size: Size }): ReactElement {
  const { review, index } = step;
  const width = innerSize(size).columns;
  const costliest = review.costliest.map(
    (shot): Line => [span(costLine(rules, review, shot), shot === index ? 'cursor' : 'plain')],
  );
  const lines: Line[] = [
    [span('Chance of each shot', 'muted')],
    [span(plotOf(review, 'chance', width), 'accent')],
    [blank(Math.floor(index / perColumn(review.shots.length, width))), span('▲', 'strong')],
    [span('Chance given up', 'muted')],
    [span(plotOf(review, 'cost', width), 'bad')],
    ...(size.rows > 10 ? [[]] : []),
    ...(costliest.length > 0
      ? [[span('Costliest shots', 'muted')], ...costliest]
      : wrap(NO_COSTLY_SHOT, width, 'good')),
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
        tiles={shot ? withCursorAt(withPointersAt(tiles, [shot.best]), shot.cell) : tiles}
        cursor={shot?.cell}
      />
      {step && plan.side && <Overview rules={rules} step={step} size={plan.side} />}
    </SeaScreen>
  );
}
