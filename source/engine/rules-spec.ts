import { sortDescending } from '../common/numbers';
import { accept, type Result, refuse } from '../common/result';
import { fold, quote } from '../common/text';
import type { Sea } from './cell';
import {
  type BaseRules,
  fitProblem,
  PRESETS,
  type PresetName,
  presetOf,
  type Rules,
  shipCountProblem,
  sizeProblem,
} from './rules';

export type RandomLengths = { readonly count: number; readonly shortest: number; readonly longest: number };

export type ShipPlan = readonly number[] | RandomLengths;

/** Rules as a player asks for them: the lengths may be left to each deal. */
export type RulesSpec = BaseRules & { readonly ships: ShipPlan };

export function isRandom(ships: ShipPlan): ships is RandomLengths {
  return 'count' in ships;
}

export function specOf(rules: Rules, ships: ShipPlan = rules.lengths): RulesSpec {
  const { width, height, touch, turns, first, announce } = rules;
  return { width, height, touch, turns, first, announce, ships };
}

/** A rule set's sea and ships, under the other rules of this spec. */
export function presetSpec(name: PresetName, others: RulesSpec): RulesSpec {
  const { width, height, touch, lengths } = PRESETS[name];
  return { ...others, width, height, touch, ships: lengths };
}

export function rulesWith(
  { width, height, touch, turns, first, announce }: BaseRules,
  lengths: readonly number[],
): Rules {
  return { width, height, touch, turns, first, announce, lengths: sortDescending(lengths) };
}

/** The spec's rules, with random lengths at their shortest. */
export function smallestRules(spec: RulesSpec): Rules {
  const { ships } = spec;
  return rulesWith(spec, isRandom(ships) ? new Array<number>(ships.count).fill(ships.shortest) : ships);
}

export function specProblem(spec: RulesSpec): string | undefined {
  const { ships } = spec;
  const tooLong = isRandom(ships) ? fitProblem(rulesWith(spec, [ships.longest])) : undefined;
  return tooLong ?? fitProblem(smallestRules(spec));
}

export function planAllows(ships: ShipPlan, lengths: readonly number[]): boolean {
  if (!isRandom(ships)) return ships.join() === sortDescending(lengths).join();
  return (
    lengths.length === ships.count && lengths.every((length) => length >= ships.shortest && length <= ships.longest)
  );
}

export function planName(ships: ShipPlan): string {
  return isRandom(ships) ? `${ships.count}x${ships.shortest}-${ships.longest}` : ships.join(',');
}

export function parseSize(text: string, { bareIsOneRow }: { bareIsOneRow: boolean }): Result<Sea> {
  const parts = /^(\d+)(?:(?: ?(?:[x\xd7*,]|by) ?| )(\d+))?$/.exec(fold(text));
  if (!parts) return refuse(`${quote(text)} is not a size: give columns by rows, such as 8x6, or one number.`);
  const [, columns, rows = bareIsOneRow ? '1' : columns] = parts;
  const sea = { width: Number(columns), height: Number(rows) };
  const problem = sizeProblem(sea);
  return problem ? refuse(problem) : accept(sea);
}

function checkLengths(count: number, lengths: readonly number[]): string | undefined {
  return shipCountProblem(count) ?? (lengths.includes(0) ? 'A ship needs a length of at least 1.' : undefined);
}

export function parseShipPlan(text: string): Result<ShipPlan> {
  const words = fold(text);
  const drawn = /^(\d+) ?[x\xd7*] ?(\d{1,15})(?: ?- ?(\d{1,15}))?$/.exec(words);
  if (drawn) {
    const [count, shortest, longest] = [drawn[1], drawn[2], drawn[3] ?? drawn[2]].map(Number);
    const problem = checkLengths(count, [shortest]);
    if (problem) return refuse(problem);
    if (shortest > longest) return refuse(`The lengths ${shortest}-${longest} run backwards: put the shorter first.`);
    return accept(shortest === longest ? new Array<number>(count).fill(shortest) : { count, shortest, longest });
  }
  if (!/^\d{1,15}(?:(?: ?[,;] ?| )\d{1,15})*,?$/.test(words)) {
    return refuse(`${quote(text)} is not a list of ship lengths: try 4,3,2, or 6x2-4 for six of random length.`);
  }
  const lengths = sortDescending((words.match(/\d+/g) ?? []).map(Number));
  const problem = checkLengths(lengths.length, lengths);
  return problem ? refuse(problem) : accept(lengths);
}

export function presetOfSpec(spec: RulesSpec): PresetName | undefined {
  return isRandom(spec.ships) ? undefined : presetOf(smallestRules(spec));
}
