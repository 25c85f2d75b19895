import { cellName } from '../engine/cell';
import { type Rules, rulesKey } from '../engine/rules';
import { isAssisted, isHotSeat, type PublicMatch, rulesOf } from '../records/match';
import type { SideReview } from '../session/work';
import type { ReviewedShot } from '../solver/review';
import { perColumn, sparkline, squeezed } from './charts';
import { percent } from './coach';
import { nameOf } from './duel';
import { rulesTitle, shotsPhrase } from './game';

const PLOT_COLUMNS = 68;

export const NO_COSTLY_SHOT = 'No shot fell short of the coach.';

export function signed(value: number): string {
  const rounded = Math.abs(value).toFixed(1);
  return `${value < 0 && rounded !== '0.0' ? '-' : '+'}${rounded}`;
}

export function verdictOf(shot: ReviewedShot): string {
  const verdicts = [shot.best === shot.cell && 'best', shot.lucky && 'lucky', shot.wasted && 'wasted'];
  return verdicts.filter((verdict) => verdict).join(', ');
}

export function scoresLine({ skill, luck, par }: SideReview): string {
  return `Skill ${Math.round(skill)} of 100   Luck ${signed(luck)} hits   Par ${par}`;
}

export function costLine(rules: Rules, { shots }: SideReview, index: number): string {
  const { cell, chance, best, bestChance } = shots[index];
  return `#${index + 1} ${cellName(rules, cell)} ${percent(chance)}, best ${cellName(rules, best)} ${percent(bestChance)}`;
}

/** A cost is drawn as its share of the coach's chance. */
export function plotOf({ shots }: SideReview, measure: 'chance' | 'cost', columns: number): string {
  const values = shots.map((shot) => (measure === 'chance' ? shot.chance : shot.cost / shot.bestChance));
  return sparkline(squeezed(values, columns));
}

function reviewTitle(match: PublicMatch, { side, shots }: SideReview): string {
  const rules = rulesOf(match);
  const who = isHotSeat(match) ? `${nameOf(match, side)}, ` : '';
  return `Review: ${rulesTitle(rules)}, ${who}${shotsPhrase(rules, shots.length)}${isAssisted(match) ? ', assisted' : ''}`;
}

function tableRow(cells: readonly string[]): string {
  const [number, cell, result, chance, best, bestChance, verdict] = cells;
  const row = `${number.padStart(4)}  ${cell.padEnd(5)}${result.padEnd(7)}${chance.padStart(6)}`;
  return `${row}  ${best.padEnd(5)}${bestChance.padStart(6)}  ${verdict}`.trimEnd();
}

export function reviewLines(match: PublicMatch, review: SideReview): string[] {
  const rules = rulesOf(match);
  const rows = review.shots.map((shot, index) => [
    String(index + 1),
    cellName(rules, shot.cell),
    shot.outcome,
    percent(shot.chance),
    cellName(rules, shot.best),
    percent(shot.bestChance),
    verdictOf(shot),
  ]);
  const shared = perColumn(review.shots.length, PLOT_COLUMNS);
  const costliest = review.costliest.map((index) => `  ${costLine(rules, review, index)}`);
  return [
    reviewTitle(match, review),
    ...[['Shot', 'Cell', 'Result', 'Chance', 'Best', 'Chance', 'Verdict'], ...rows].map(tableRow),
    scoresLine(review),
    ...(costliest.length > 0 ? ['Costliest shots:', ...costliest] : [NO_COSTLY_SHOT]),
    ...(shared > 1 ? [`In the plots, a column is the mean of ${shared} shots.`] : []),
    `Chance   ${plotOf(review, 'chance', PLOT_COLUMNS)}`,
    `Given up ${plotOf(review, 'cost', PLOT_COLUMNS)}`,
  ];
}

function sideJson(rules: Rules, { shots, skill, luck, par, costliest }: SideReview): object {
  return {
    skill,
    luck,
    par,
    costliest: costliest.map((index) => index + 1),
    shots: shots.map(({ cell, outcome, chance, best, bestChance, cost, lucky, wasted }) => ({
      cell: cellName(rules, cell),
      result: outcome,
      chance,
      best: cellName(rules, best),
      bestChance,
      cost,
      lucky,
      wasted,
    })),
  };
}

export function reviewJson(match: PublicMatch, reviews: readonly SideReview[]): object {
  const rules = rulesOf(match);
  const [first, second] = reviews.map((review) => sideJson(rules, review));
  return { rules: rulesKey(rules), seed: match.seed, assisted: isAssisted(match), ...first, secondPlayer: second };
}
