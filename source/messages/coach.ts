import { cellName } from '../engine/cell';
import type { Rules } from '../engine/rules';
import { withCommas } from '../engine/text';
import type { Advice } from '../solver/advice';
import type { Choice } from '../solver/choice';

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

export function heatHeading({ layouts }: Advice): string {
  return `Chance of a ship, in percent (${layouts === null ? 'estimate' : `exact, ${layoutsPhrase(layouts)}`}):`;
}

export function parLine(par: number | null): string {
  return par === null ? 'No par: the odds here are only estimates.' : `Par ${par} (the coach's shots).`;
}

function reasonFor({ reason }: Choice, { layouts }: Advice): string {
  switch (reason) {
    case 'certain':
      return 'Every layout has a ship there.';
    case 'endgame':
      return `It played out best over the ${layoutsPhrase(layouts ?? 0)} left.`;
    case 'wounded':
      return 'The likeliest cell, in line with a hit.';
    case 'hottest':
      return 'No cell is likelier.';
    case 'short ships':
      return 'Not the likeliest, but best for finding short ships.';
  }
}

export function hintLine(rules: Rules, advice: Advice, choice: Choice): string {
  if (advice.volley) {
    const shots = advice.volley.map((cell) => `${cellName(rules, cell)} (${percent(advice.chances[cell])})`);
    return `Best volley${advice.layouts === null ? ', by estimate' : ''}: ${shots.join(', ')}.`;
  }
  const [cell] = choice.cells;
  const chance = `${percent(advice.chances[cell])}${advice.layouts === null ? ', estimate' : ''}`;
  return `Best shot: ${cellName(rules, cell)} (${chance}). ${reasonFor(choice, advice)}`;
}
