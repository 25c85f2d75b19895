import { readyValue } from '../../../common/result';
import { asciiJson } from '../../../common/text';
import { breakdownOf } from '../../../controls/judging';
import { cellName } from '../../../engine/cell';
import { type Rules, rulesKey } from '../../../engine/rules';
import type { Side } from '../../../engine/turns';
import { isAssisted, isHotSeat, rulesOf } from '../../../records/match';
import type { ReviewedShot } from '../../../solver/grading';
import { knownPar } from '../../../solver/par';
import type { Review } from '../../../solver/review';
import { skillOf } from '../../../solver/review';
import { whySentence } from '../../../words/reasons';
import { reviewedSides } from '../controls/judging';
import type { Judged, ReviewMode } from '../state';
import { doubtLines, habitLines, ownBreakdown } from '../words/review';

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

function scoreFields({ match, judgement }: Judged, side: Side): object | undefined {
  const score = breakdownOf(match, judgement, side);
  return score && { skill: skillOf(score.lost, score.shots), lost: score.lost, luck: score.luck ?? null };
}

function* sideFields(mode: ReviewMode, side: Side, review: Review): Generator<string> {
  const { shots } = review;
  const { match, judgement } = mode;
  const par = knownPar(rulesOf(match)) ?? readyValue(judgement.par) ?? null;
  const hiding = judgement.hidings[side];
  yield `${fields({
    ...scoreFields(mode, side),
    par,
    hiding:
      hiding.status === 'ready' ? { mean: hiding.value, usual: par } : hiding.status === 'pending' ? undefined : null,
    costliest: review.costliest.map((index) => index + 1),
    moments: review.moments.map((index) => index + 1),
    habits: habitLines(mode, side, review),
  })},"shots":[`;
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
  const yours = readyValue(mode.own);
  const comparison = yours && ownBreakdown(mode) && { ...scoreFields(yours, 0), shots: yours.match.seats[0].shotCount };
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
