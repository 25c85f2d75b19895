import type { ReactElement } from 'react';
import { cellName } from '../../engine/cell';
import { observationOf } from '../../engine/observation';
import { readyValue } from '../../engine/result';
import { counted } from '../../engine/text';
import { shotsPhrase } from '../../messages/battle/game';
import { FOR_A_RANDOM_FLEET, PAR_EXPLAINED, percent } from '../../messages/coach/odds';
import { coachsShot, faultSentence, whySentence } from '../../messages/coach/reasons';
import {
  habitLines,
  hidingLines,
  luckWords,
  NO_HABITS,
  ownReview,
  scoresLine,
  verdictOf,
} from '../../messages/coach/review';
import { type Note, note } from '../../messages/note';
import { isHotSeat, isPlacedByRival, nameOf, playerSide, rulesOf } from '../../records/match';
import type { ReviewMode } from '../../session/state';
import type { Review } from '../../solver/review';
import { heatLegend } from '../components/legend';
import { Ocean } from '../components/ocean';
import { ReviewPanels } from '../components/review-panels';
import { SeaScreen, useSeaPlan } from '../components/sea-screen';
import { useView } from '../context';
import { span } from '../layout/line';
import { sceneNotes } from '../notes';
import { tilesOf, withBrackets } from '../sea/tiles';

function stepNotes(mode: ReviewMode, review: Review, hasPanels: boolean): Note[] {
  const { match, side, step } = mode;
  const rules = rulesOf(match);
  const shot = review.shots.at(step);
  if (!shot) {
    const habits = habitLines(mode, side, review);
    const luck = `${shotsPhrase(rules, review.shots.length)}. Luck: ${luckWords(review)}.`;
    const hiding = hidingLines(mode, side);
    const caveat = isPlacedByRival(match) ? [FOR_A_RANDOM_FLEET] : [];
    const summary = hasPanels
      ? [luck, ...caveat, ...(hiding.length > 0 || !readyValue(mode.judgement.pars[side]) ? [] : [PAR_EXPLAINED])]
      : habits.length > 0
        ? habits
        : [NO_HABITS];
    return [...summary, ...hiding].map((text) => note(text));
  }
  const who = isHotSeat(match) || side !== playerSide(match) ? `${nameOf(match, side)}, shot` : 'Shot';
  const fired = `${cellName(rules, shot.cell)} ${shot.outcome} at ${percent(shot.chance)} (${verdictOf(shot)}).`;
  const heading = note(`${who} ${step + 1} of ${review.shots.length}: ${fired}`, 'heading');
  // The sea marks the coach's shot, so a small window spends its rows on the reason.
  const why = shot.why && (hasPanels ? whySentence(rules, shot) : faultSentence(rules, shot, shot.why));
  const lesson = why ?? (shot.best === shot.cell ? undefined : coachsShot(rules, shot));
  return lesson ? [heading, note(lesson)] : [heading];
}

function headlineOf(mode: ReviewMode, review: Review): string {
  const { judgement, side } = mode;
  const yours = ownReview(mode);
  const result = ({ skill, shots }: Review): string => `skill ${Math.round(skill)} in ${counted(shots.length, 'shot')}`;
  return yours ? `Theirs: ${result(review)}   Yours: ${result(yours)}` : scoresLine(review, judgement.pars[side]);
}

/** The sea as it was before the shot, under the heat map of that moment or the real fleet. */
export function ReviewScreen({ mode }: { mode: ReviewMode }): ReactElement {
  const { scene, look } = useView();
  const { match, side, step, shipsShown } = mode;
  const { sees, shown } = match.seats[side];
  const { rules, answers } = sees;
  const review = readyValue(mode.judgement.reviews[side]);
  const shot = review?.shots.at(step);
  const plan = useSeaPlan({ sea: rules, focus: shot?.cell ?? 0, headline: [''] });
  const before = observationOf(rules, answers.slice(0, review ? shot?.known : 0));
  const tiles = tilesOf(
    before,
    shipsShown || (review && !shot) ? shown : [],
    shipsShown ? undefined : shot?.advice.chances,
  );
  const isOwn = side === playerSide(match);
  const progress = review ? undefined : scene.progress;
  return (
    <SeaScreen
      plan={plan}
      header={{ match, counts: isOwn ? 'hits' : undefined }}
      // In a small window the messages take the key bar's row.
      bar={{
        prompts: plan.boxedBar ? undefined : ['Arrows step, Esc closes: '],
      }}
      headline={review ? [note(headlineOf(mode, review), 'heading')] : []}
      headlineRequired={!shot?.why}
      notes={[
        ...(review ? stepNotes(mode, review, plan.side !== undefined) : []),
        ...sceneNotes({ ...scene, progress }),
      ]}
    >
      <Ocean
        viewport={plan.ocean}
        title={[span(isOwn ? '<<Review>>' : `<<Review: ${nameOf(match, side)}>>`, 'accent')]}
        footer={shot && !shipsShown ? heatLegend(look, rules, shot.cell, shot.chance, 0) : []}
        tiles={shot ? withBrackets(withBrackets(tiles, '()', [shot.best]), '[]', [shot.cell]) : tiles}
        cursor={shot?.cell}
      />
      {review && plan.side && <ReviewPanels mode={mode} review={review} size={plan.side} />}
    </SeaScreen>
  );
}
