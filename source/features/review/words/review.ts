import { readyValue } from '../../../common/result';
import { commaList } from '../../../common/text';
import type { Breakdown } from '../../../controls/judging';
import { breakdownOf, rounded } from '../../../controls/judging';
import { cellName } from '../../../engine/cell';
import type { Rules } from '../../../engine/rules';
import type { Side } from '../../../engine/turns';
import {
  auditOf,
  isAssisted,
  isHotSeat,
  isPlacedByRival,
  nameOf,
  type PublicMatch,
  playerSide,
  rulesOf,
} from '../../../records/match';
import { type Grade, isHit, isPoor, type ReviewedShot } from '../../../solver/grading';
import { MOST_IN_LESSON } from '../../../solver/habits';
import { knownPar } from '../../../solver/par';
import type { Review } from '../../../solver/review';
import { sparkline, stretch } from '../../../words/charts';
import { rulesTitle, shotsPhrase } from '../../../words/game';
import { FOR_A_RANDOM_FLEET, percent } from '../../../words/odds';
import { faultSentence, habitAdvice, habitClause } from '../../../words/reasons';
import { breakdownSentence, luckWords, parWords } from '../../../words/score';
import { reviewedSides } from '../controls/judging';
import type { ReviewMode } from '../state';

const PLOT_COLUMNS = 68;
export const NO_HABITS = 'No shot was a mistake.';

/** The full screen has one word for a poor shot. The table of line mode names the grades as JSON does. */
export const GRADE_WORDS: Readonly<Record<Grade, string>> = {
  best: 'best',
  good: 'good',
  inaccuracy: 'small mistake',
  mistake: 'mistake',
  blunder: 'big mistake',
};

function verdictOf({ grade, lucky, wasted, outcome }: ReviewedShot): string {
  const isLucky = lucky || (isHit(outcome) && isPoor(grade));
  return commaList([grade, isLucky && 'lucky', wasted && 'wasted']);
}

/** Packed, since a file may hold a million shots. */
function figuresOf(shots: readonly ReviewedShot[], figure: (shot: ReviewedShot) => number): Float64Array {
  return new Float64Array(shots.length).map((_, index) => figure(shots[index]));
}

export function costsIn({ shots }: Review): Float64Array {
  return figuresOf(shots, ({ cost }) => cost);
}

/** Who fired a side's shots, as the object of a sentence. */
function shooterName({ match, own }: ReviewMode, side: Side): string {
  if (own.status === 'ready') return 'them';
  if (isHotSeat(match) || (side === 1 && match.names?.[side])) return nameOf(match, side);
  return side === playerSide(match) ? 'you' : `the ${nameOf(match, side).toLowerCase()}`;
}

/** For each of the costliest habits, what it cost and what to do instead. */
export function habitParts(mode: ReviewMode, side: Side, { habits }: Review): (readonly [string, string])[] {
  return habits
    .slice(0, MOST_IN_LESSON)
    .map((habit) => [`${habitClause(shooterName(mode, side), habit)}.`, habitAdvice(habit.kind)]);
}

export function habitLines(mode: ReviewMode, side: Side, review: Review): string[] {
  return habitParts(mode, side, review).map((parts) => parts.join(' '));
}

/** A network duel's grades rest on the rival's answers, which its audit may have found false. */
export function doubtLines(match: PublicMatch): string[] {
  const kind = auditOf(match)?.kind ?? 'verified';
  if (kind === 'verified') return [];
  return [
    `Your rival's answers ${kind === 'forfeit' ? 'were never checked' : 'failed the check'}, and these grades rest on them.`,
  ];
}

export function hidingLines({ match, judgement }: ReviewMode, side: Side): string[] {
  const [mean, par] = [readyValue(judgement.hidings[side]), knownPar(rulesOf(match)) ?? readyValue(judgement.par)];
  if (!mean || !par) return [];
  const whose = isHotSeat(match) ? `${nameOf(match, side)}'s` : 'your';
  return [
    `The coach needs ${Math.round(mean)} shots on average for ${whose} fleet, and ${parWords(rulesOf(match), par)} for a random one.`,
  ];
}

/** For a friend's file, the player's own result against that fleet. */
export function ownBreakdown({ own, judgement }: ReviewMode): Breakdown | undefined {
  const yours = readyValue(own);
  return yours && breakdownOf(yours.match, { ...yours.judgement, par: judgement.par }, 0);
}

/** A friend's result beside the player's own, as rows of a table. */
export function comparisonLines(mode: ReviewMode): string[] {
  const [theirs, yours] = [breakdownOf(mode.match, mode.judgement, 0), ownBreakdown(mode)];
  if (!theirs || !yours) return [];
  const row = (label: string, figures: readonly (string | number)[]): string =>
    label.padEnd(6) + figures.map((figure) => String(figure).padStart(8)).join('');
  const both = [theirs, yours].map(rounded);
  return [
    row('', ['Theirs', 'Yours']),
    row(
      'Shots',
      both.map(({ shots }) => shots),
    ),
    row(
      'Lost',
      both.map(({ lost }) => lost),
    ),
    row(
      'Luck',
      both.map(({ luck }) => (luck === undefined ? '-' : luckWords(luck))),
    ),
  ];
}

function tableRow(cells: readonly string[]): string {
  const [number, cell, result, chance, best, bestChance, cost, verdict] = cells;
  const row = `${number.padStart(4)}  ${cell.padEnd(5)}${result.padEnd(7)}${chance.padStart(6)}`;
  return `${row}  ${best.padEnd(5)}${bestChance.padStart(6)}${cost.padStart(6)}  ${verdict}`.trimEnd();
}

function* tableLines(rules: Rules, { shots }: Review): Generator<string> {
  yield tableRow(['Shot', 'Cell', 'Result', 'Chance', 'Best', 'Chance', 'Lost', 'Verdict']);
  for (const [index, shot] of shots.entries()) {
    const [cell, best] = [shot.cell, shot.best].map((each) => cellName(rules, each));
    yield tableRow([
      String(index + 1),
      cell,
      shot.outcome,
      percent(shot.chance),
      best,
      percent(shot.bestChance),
      shot.cost > 0 ? shot.cost.toFixed(2) : '',
      verdictOf(shot),
    ]);
    if (shot.why) yield `      ${faultSentence(rules, shot, shot.why)}`;
  }
}

function* plotLines(review: Review): Generator<string> {
  const { shots } = review;
  const plot = (values: Float64Array): string => sparkline(stretch(values, Math.min(values.length, PLOT_COLUMNS)));
  if (shots.length > PLOT_COLUMNS) yield 'In the plots, a column that stands for several shots shows the highest.';
  yield `Chance   ${plot(figuresOf(shots, ({ chance }) => chance))}`;
  yield `Lost     ${plot(costsIn(review))}`;
}

function* sideLines(mode: ReviewMode, side: Side, review: Review, isBrief: boolean): Generator<string> {
  const { match } = mode;
  const rules = rulesOf(match);
  const { shots, moments } = review;
  const who = isHotSeat(match) || side !== playerSide(match) ? `${nameOf(match, side)}, ` : '';
  yield `Review: ${rulesTitle(rules)}, ${who}${shotsPhrase(rules, shots.length)}${isAssisted(match) ? ', assisted' : ''}`;
  if (!isBrief) yield* tableLines(rules, review);
  const breakdown = breakdownOf(match, mode.judgement, side);
  if (breakdown) yield breakdownSentence(rules, breakdown);
  if (review.habits.length === 0) yield NO_HABITS;
  if (moments.length > 0) yield 'Shots to learn from:';
  for (const index of moments) {
    const { cell, cost, better } = shots[index];
    yield `  #${index + 1} ${cellName(rules, cell)} lost ${cost.toFixed(2)}; better was ${cellName(rules, better)}`;
    const { why } = shots[index];
    if (isBrief && why) yield `  ${faultSentence(rules, shots[index], why)}`;
  }
  if (!isBrief) yield* plotLines(review);
  yield* habitLines(mode, side, review);
  yield* hidingLines(mode, side);
}

/** A line at a time, since a file may hold a million repeats. By ear it has no table and no plots. */
export function* reviewLines(mode: ReviewMode, isBrief: boolean): Generator<string> {
  for (const side of reviewedSides(mode.match)) {
    const review = readyValue(mode.judgement.reviews[side]);
    if (review) yield* sideLines(mode, side, review, isBrief);
  }
  yield* doubtLines(mode.match);
  if (isPlacedByRival(mode.match)) yield FOR_A_RANDOM_FLEET;
  yield* comparisonLines(mode);
}
