import type { ReactElement } from 'react';
import { readyValue } from '../../../common/result';
import type { Breakdown } from '../../../controls/judging';
import { breakdownOf } from '../../../controls/judging';
import { cellName } from '../../../engine/cell';
import { observationOf } from '../../../engine/observation';
import { isHotSeat, isPlacedByRival, nameOf, playerSide, rulesOf } from '../../../records/match';
import type { ReviewedShot } from '../../../solver/grading';
import { evidenceOf, needsPicture } from '../../../solver/reasons';
import type { ShotInPosition } from '../../../solver/turning';
import { useLook, useView } from '../../../ui/components/context';
import { heatLegend } from '../../../ui/components/legend';
import { Ocean } from '../../../ui/components/ocean';
import { SeaScreen, useSeaPlan } from '../../../ui/components/sea-screen';
import { span } from '../../../ui/layout/line';
import type { SeaPlan } from '../../../ui/layout/plan';
import type { Size } from '../../../ui/layout/viewport';
import { type Tile, tilesOf, withBrackets, withEvidence } from '../../../ui/sea/tiles';
import { shotsPhrase } from '../../../words/game';
import { type Note, note } from '../../../words/note';
import { FOR_A_RANDOM_FLEET, percent } from '../../../words/odds';
import { coachsShot, faultSentence, whySentence } from '../../../words/reasons';
import { breakdownSentence } from '../../../words/score';
import { lessonRows } from '../controls/review';
import type { ReviewMode } from '../state';
import { doubtLines, GRADE_WORDS, ownBreakdown } from '../words/review';
import { LessonPanel, ShotPanels } from './panels';
import { reasonTiles } from './tiles';

/** The lesson needs this much beside or below the ocean. With less, it takes the ocean's place. */
const LESSON: Size = { columns: 30, rows: 9 };

function shotNotes({ match, side }: ReviewMode, step: number, shot: ReviewedShot, isRoomy: boolean): Note[] {
  const rules = rulesOf(match);
  const who = isHotSeat(match) || side !== playerSide(match) ? `${nameOf(match, side)}, shot` : 'Shot';
  const [name, grade] = [cellName(rules, shot.cell), GRADE_WORDS[shot.grade]];
  const lost = shot.why ? `, ${shot.cost.toFixed(1)} lost` : '';
  const fired = isRoomy
    ? `${name} ${shot.outcome} at ${percent(shot.chance)} (${grade}${lost}).`
    : `${name}, ${grade}.`;
  const heading = note(`${who} ${step + 1} of ${match.seats[side].shotCount}: ${fired}`, 'heading');
  // The sea marks the coach's shot, so a small window spends its rows on the reason.
  const why = shot.why && (isRoomy ? whySentence(rules, shot) : faultSentence(rules, shot, shot.why));
  const lesson = why ?? (shot.best === shot.cell ? undefined : coachsShot(rules, shot));
  return lesson ? [heading, note(lesson)] : [heading];
}

function headlineOf(mode: ReviewMode): Note[] {
  const { match, judgement, side } = mode;
  const [theirs, yours] = [breakdownOf(match, judgement, side), ownBreakdown(mode)];
  if (!theirs) return [];
  const result = ({ shots, lost }: Breakdown): string =>
    `${shotsPhrase(rulesOf(match), shots)}, ${Math.round(lost)} lost`;
  return [
    note(
      yours ? `Theirs: ${result(theirs)}   Yours: ${result(yours)}` : breakdownSentence(rulesOf(match), theirs),
      'heading',
    ),
  ];
}

/** The shot that the sea shows: the open one, or the moment that is chosen in the lesson. */
function shownStep(mode: ReviewMode): number | undefined {
  if (mode.step !== undefined || mode.judgement.reviews[mode.side].status !== 'ready') return mode.step ?? 0;
  const row = lessonRows(mode).at(mode.selected);
  return row?.kind === 'moment' ? row.step : undefined;
}

/** The lesson draws the reason alone. The list of shots draws it over the heat map, where its sentence needs a picture. */
function shotTiles({ step }: ReviewMode, position: ShotInPosition): Tile[] {
  if (step === undefined) return reasonTiles(position);
  const { before, shot } = position;
  const { advice, why, better } = shot;
  return withEvidence(
    tilesOf(before, [], advice.chances),
    why && needsPicture(why) ? evidenceOf(before, advice, why, better) : [],
  );
}

/** The sea as it was before the shot, under the heat map of that moment or the real fleet. */
function ReviewOcean({ mode, shot, plan }: { mode: ReviewMode; shot?: ReviewedShot; plan: SeaPlan }): ReactElement {
  const { match, side, shipsShown } = mode;
  const { sees, shown } = match.seats[side];
  const { rules, answers } = sees;
  const look = useLook();
  const before = shot ? observationOf(rules, answers.slice(0, shot.known)) : sees;
  const tiles = shipsShown || !shot ? tilesOf(before, shown) : shotTiles(mode, { before, shot });
  return (
    <Ocean
      viewport={plan.ocean}
      title={[
        span(
          side === playerSide(match) && !isHotSeat(match) ? '<<Review>>' : `<<Review: ${nameOf(match, side)}>>`,
          'accent',
        ),
      ]}
      footer={
        shot && !shipsShown
          ? mode.step === undefined
            ? [span('[ ] fired  ( ) better', 'muted')]
            : heatLegend(look, rules, shot.cell, shot.chance, 0)
          : []
      }
      tiles={
        shot
          ? withBrackets(withBrackets(tiles, '()', [mode.step === undefined ? shot.better : shot.best]), '[]', [
              shot.cell,
            ])
          : tiles
      }
      cursor={shot?.cell}
    />
  );
}

export function ReviewScreen({ mode }: { mode: ReviewMode }): ReactElement {
  const { scene } = useView();
  const { match, side } = mode;
  const review = readyValue(mode.judgement.reviews[side]);
  const step = shownStep(mode);
  const shot = step === undefined ? undefined : review?.shots.at(step);
  const plan = useSeaPlan({ sea: rulesOf(match), focus: shot?.cell ?? 0, headline: [''] });
  const isLesson = review !== undefined && mode.step === undefined;
  const isAlone = isLesson && !(plan.side && plan.side.columns >= LESSON.columns && plan.side.rows >= LESSON.rows);
  const Panels = isLesson ? LessonPanel : ShotPanels;
  const caveat = isPlacedByRival(match) && !isAlone ? [note(FOR_A_RANDOM_FLEET)] : [];
  return (
    <SeaScreen
      plan={isAlone ? { ...plan, indent: 0 } : plan}
      header={{ match, hasCounters: side === playerSide(match) }}
      headline={headlineOf(mode)}
      headlineRequired={isLesson}
      notes={[
        ...(isLesson ? doubtLines(match).map((text) => note(text, 'warning')) : []),
        ...(shot && step !== undefined && !isAlone ? shotNotes(mode, step, shot, plan.side !== undefined) : caveat),
        ...scene.notes.filter(({ about }) => !review || about !== 'progress'),
      ]}
    >
      {!isAlone && <ReviewOcean mode={mode} shot={shot} plan={plan} />}
      {isAlone && (
        <LessonPanel mode={mode} review={review} size={{ columns: plan.contentWidth, rows: plan.bodyRows }} />
      )}
      {!isAlone && review && plan.side && <Panels mode={mode} review={review} size={plan.side} />}
    </SeaScreen>
  );
}
