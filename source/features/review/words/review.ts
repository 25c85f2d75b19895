import { type Deferred, readyValue } from '../../../common/result';
import { commaList } from '../../../common/text';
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
import { exampleOf, type Review } from '../../../solver/review';
import { sparkline, stretch } from '../../../words/charts';
import { rulesTitle, shotsPhrase } from '../../../words/game';
import { FOR_A_RANDOM_FLEET, formatSigned, percent } from '../../../words/odds';
import { faultSentence, habitAdvice, habitSentence } from '../../../words/reasons';
import { reviewedSides } from '../controls/judging';
import type { ReviewMode } from '../state';

const PLOT_COLUMNS = 68;
export const NO_HABITS = 'No kind of mistake came twice.';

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

function scoresLine({ skill, luck }: Review, deferredPar: Deferred<number>): string {
  const par = readyValue(deferredPar);
  return `Skill ${Math.round(skill)} of 100   Luck ${formatSigned(luck)} hits${par ? `   Par ${par}` : ''}`;
}

/** Packed, since a file may hold a million shots. */
function figuresOf(shots: readonly ReviewedShot[], figure: (shot: ReviewedShot) => number): Float64Array {
  return new Float64Array(shots.length).map((_, index) => figure(shots[index]));
}

/** Each shot's cost, as a share of the greatest, so that a plot peaks at the costliest shot. */
export function costShares({ shots, costliest }: Review): Float64Array {
  const most = Math.max(0.1, shots[costliest.at(0) ?? 0].cost);
  return figuresOf(shots, ({ cost }) => cost / most);
}

/** Who fired a side's shots, at the start of a sentence. */
function shooterName(match: PublicMatch, side: Side): string {
  if (isHotSeat(match) || (side === 1 && match.names?.[side])) return nameOf(match, side);
  return side === playerSide(match) ? 'You' : `The ${nameOf(match, side).toLowerCase()}`;
}

/** For each habit, what was done and what to do instead. */
export function habitParts({ match, own }: ReviewMode, side: Side, review: Review): (readonly [string, string])[] {
  const subject = own.status === 'ready' ? 'They' : shooterName(match, side);
  return review.habits.map((habit) => [
    habitSentence(subject, habit, exampleOf(review, habit) + 1),
    habitAdvice(habit.kind),
  ]);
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

/** Only a person's fleet in a duel is rated. */
export function hidingLines({ match, judgement }: ReviewMode, side: Side): string[] {
  const hiding = readyValue(judgement.hidings[side]);
  if (!hiding) return [];
  const whose = isHotSeat(match) ? `${nameOf(match, side)}'s` : 'your';
  return [
    `The coach needs ${hiding.mean.toFixed(1)} shots on average for ${whose} fleet, and ${hiding.usual.toFixed(1)} for a random one.`,
  ];
}

/** For a friend's file, the review of the player's own game against that fleet. */
export function ownReview({ own }: ReviewMode): Review | undefined {
  return own.status === 'ready' ? readyValue(own.value.judgement.reviews[0]) : undefined;
}

/** A friend's result beside the player's own, as rows of a table. */
export function comparisonLines(mode: ReviewMode): string[] {
  const [theirs, yours] = [readyValue(mode.judgement.reviews[0]), ownReview(mode)];
  if (!theirs || !yours) return [];
  const row = (label: string, figure: (review: Review) => string | number): string =>
    label.padEnd(6) + [theirs, yours].map((review) => String(figure(review)).padStart(8)).join('');
  return [
    row('', (review) => (review === theirs ? 'Theirs' : 'Yours')),
    row('Skill', ({ skill }) => Math.round(skill)),
    row('Luck', ({ luck }) => formatSigned(luck)),
    row('Shots', ({ shots }) => shots.length),
  ];
}

function tableRow(cells: readonly string[]): string {
  const [number, cell, result, chance, best, bestChance, verdict] = cells;
  const row = `${number.padStart(4)}  ${cell.padEnd(5)}${result.padEnd(7)}${chance.padStart(6)}`;
  return `${row}  ${best.padEnd(5)}${bestChance.padStart(6)}  ${verdict}`.trimEnd();
}

function* tableLines(rules: Rules, { shots }: Review): Generator<string> {
  yield tableRow(['Shot', 'Cell', 'Result', 'Chance', 'Best', 'Chance', 'Verdict']);
  for (const [index, shot] of shots.entries()) {
    const [cell, best] = [shot.cell, shot.best].map((each) => cellName(rules, each));
    yield tableRow([
      String(index + 1),
      cell,
      shot.outcome,
      percent(shot.chance),
      best,
      percent(shot.bestChance),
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
  yield `Given up ${plot(costShares(review))}`;
}

function* sideLines(mode: ReviewMode, side: Side, review: Review, isBrief: boolean): Generator<string> {
  const { match } = mode;
  const rules = rulesOf(match);
  const { shots, costliest } = review;
  const who = isHotSeat(match) || side !== playerSide(match) ? `${nameOf(match, side)}, ` : '';
  yield `Review: ${rulesTitle(rules)}, ${who}${shotsPhrase(rules, shots.length)}${isAssisted(match) ? ', assisted' : ''}`;
  if (!isBrief) yield* tableLines(rules, review);
  yield scoresLine(review, mode.judgement.pars[side]);
  yield costliest.length > 0 ? 'Costliest shots:' : 'No shot fell short of the coach.';
  for (const index of costliest) {
    const { cell, chance, best, bestChance } = shots[index];
    yield `  #${index + 1} ${cellName(rules, cell)} ${percent(chance)}, best ${cellName(rules, best)} ${percent(bestChance)}`;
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
