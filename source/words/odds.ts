import { pluralize, withCommas } from '../common/text';
import type { Advice } from '../solver/advice';

const WIDEST_MARGIN = 0.2;

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (chance < 0.0005) return '<0.1%';
  return chance >= 0.9995 ? '>99.9%' : `${(100 * chance).toFixed(1)}%`;
}

/** The same for a cell of the heat map, in whole numbers. */
export function cellPercent(chance: number): string {
  if (chance === 0 || chance === 1) return String(100 * chance);
  return chance < 0.005 ? '<1' : String(Math.min(99, Math.round(100 * chance)));
}

function layoutsPhrase(layouts: number): string {
  return `${withCommas(layouts)} ${layouts === 1 ? 'layout' : 'layouts'}`;
}

/** An estimate's margin in whole points, or nothing where it is too wide to be worth a figure. */
export function marginPoints(margin: number): number | undefined {
  return margin > WIDEST_MARGIN ? undefined : Math.ceil(100 * margin);
}

export function estimatePhrase(margin: number): string {
  const points = marginPoints(margin);
  return points ? `estimate, within about ${pluralize(points, 'point')}` : 'rough estimate';
}

export function heatHeading({ layouts, margin }: Advice): string {
  return `Chance of a ship, in percent (${layouts === null ? estimatePhrase(margin) : `exact, ${layoutsPhrase(layouts)}`}):`;
}

export const FOR_A_RANDOM_FLEET = 'These odds are for a fleet placed at random.';
