import { type Deferred, readyValue } from '../../../common/result';
import { asciiJson } from '../../../common/text';
import { cellName } from '../../../engine/cell';
import { type Rules, rulesKey } from '../../../engine/rules';
import type { Side } from '../../../engine/turns';
import { isAssisted, isHotSeat, rulesOf } from '../../../records/match';
import type { ReviewedShot } from '../../../solver/grading';
import type { Review } from '../../../solver/review';
import { whySentence } from '../../../words/reasons';
import { reviewedSides } from '../controls/judging';
import type { ReviewMode } from '../state';
import { doubtLines, habitLines, ownReview } from '../words/review';

function shotJson(rules: Rules, shot: ReviewedShot): string {
  const { outcome, chance, bestChance, cost, lucky, wasted, grade } = shot;
  const [cell, best] = [shot.cell, shot.best].map((each) => cellName(rules, each));
  return asciiJson({
    cell,
    result: outcome,
    chance,
    best,
    bestChance,
    cost,
    lucky,
    wasted,
    grade,
    why: whySentence(rules, shot) ?? null,
  });
}

/** An object's fields without its braces. */
function fields(value: object): string {
  return asciiJson(value).slice(1, -1);
}

/** A figure that was never asked for is left out, and one that is not to be had is null. */
function figureJson<Value>(figure: Deferred<Value>): Value | null | undefined {
  return figure.status === 'unavailable' ? null : readyValue(figure);
}

function* sideFields(mode: ReviewMode, side: Side, review: Review): Generator<string> {
  const { skill, luck, shots } = review;
  const costliest = review.costliest.map((index) => index + 1);
  yield `${fields({ skill, luck, par: figureJson(mode.judgement.pars[side]), hiding: figureJson(mode.judgement.hidings[side]), costliest, habits: habitLines(mode, side, review) })},"shots":[`;
  const texts = new Map<ReviewedShot, string>();
  for (const [index, shot] of shots.entries()) {
    const text = texts.get(shot) ?? shotJson(rulesOf(mode.match), shot);
    texts.set(shot, text);
    yield index > 0 ? `,${text}` : text;
  }
  yield ']';
}

/** One line of JSON in pieces, since a file may hold a million repeats. */
export function* reviewJson(mode: ReviewMode): Generator<string> {
  const { match, judgement } = mode;
  const yours = ownReview(mode);
  const comparison = yours ? { skill: yours.skill, luck: yours.luck, shots: yours.shots.length } : undefined;
  yield `{${fields({ rules: rulesKey(rulesOf(match)), seed: match.seed, assisted: isAssisted(match), yours: comparison, warning: doubtLines(match).at(0) })}`;
  for (const [index, side] of reviewedSides(match).entries()) {
    const review = readyValue(judgement.reviews[side]);
    if (!review) continue;
    yield index === 0 ? ',' : `,"${isHotSeat(match) ? 'secondPlayer' : 'rival'}":{`;
    yield* sideFields(mode, side, review);
    if (index > 0) yield '}';
  }
  yield '}\n';
}
