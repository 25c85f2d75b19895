// `Endgame` searches all ways of bombing a short list of layouts, for the one with the fewest shots on average.
// For the 17 layouts of mini, that is 108/17 shots.

import { sum } from '../common/numbers';
import { areaOf, type Cell } from '../engine/cell';
import type { Rules } from '../engine/rules';
import type { Constraints } from './counting/constraints';

const MISS = 0;
const HIT = 1;

/** A number for each thing that can be announced of a shot at this placement. */
function answerCode(announce: Rules['announce'], number: number, length: number, sinks: boolean): number {
  if (announce === 'none' || (!sinks && announce !== 'hits')) return HIT;
  return sinks ? -1 - (announce === 'span' ? number : length) : HIT + length;
}

/**
 * Plays a short list of layouts to the end, all at once: each shot splits the list by its answer.
 * Every layout takes the same number of hits, so only misses are counted.
 */
export class Endgame {
  private readonly area: number;
  /** How many cells each layout has that are still to be hit. */
  private readonly width: number;
  /** The target cells, layout after layout, and what each one counts for. */
  private readonly targets: Uint16Array;
  private readonly weights: Float32Array;
  /** For each cell and layout, the placement that lies there, plus one. */
  private readonly owners: Uint16Array;
  /** For each placement, its cells that are still to be hit. */
  private readonly unhit: Int8Array;
  private readonly through: number[][];
  /** For each cell, where its heat starts: below any heat once it is bombed. */
  private readonly baseHeat: Float32Array;
  private readonly heat: Float32Array;
  private readonly hitCodes: number[];
  private readonly sinkingCodes: number[];
  private readonly everyLayout: number[];

  constructor(
    constraints: Constraints,
    layouts: readonly (readonly number[])[],
    untried: readonly Cell[],
    weigh: (length: number) => number,
    announce: Rules['announce'],
  ) {
    const { placements } = constraints;
    const isUntried = new Set(untried);
    const open = placements.map(({ ship }) => ship.filter((cell) => isUntried.has(cell)));
    this.area = areaOf(constraints.sea);
    this.width = sum(layouts[0].map((number) => open[number].length));
    this.targets = new Uint16Array(layouts.length * this.width);
    this.weights = new Float32Array(this.targets.length);
    this.owners = new Uint16Array(layouts.length * this.area);
    this.everyLayout = [...layouts.keys()];
    const weights = placements.map(({ ship }) => weigh(ship.length));
    for (let index = 0; index < layouts.length; index++) this.enter(index, layouts[index], open, weights);
    this.unhit = Int8Array.from(open.map((cells) => cells.length));
    this.through = Array.from({ length: this.area }, () => []);
    for (const [number, cells] of open.entries()) for (const cell of cells) this.through[cell].push(number);
    this.baseHeat = new Float32Array(this.area);
    this.heat = new Float32Array(this.area);
    this.hitCodes = placements.map(({ ship }, number) => answerCode(announce, number, ship.length, false));
    this.sinkingCodes = placements.map(({ ship }, number) => answerCode(announce, number, ship.length, true));
  }

  private enter(index: number, layout: readonly number[], open: readonly Cell[][], weights: readonly number[]): void {
    let at = index * this.width;
    for (let ship = 0; ship < layout.length; ship++) {
      const number = layout[ship];
      for (let part = 0; part < open[number].length; part++) {
        const cell = open[number][part];
        this.owners[cell * this.everyLayout.length + index] = number + 1;
        this.targets[at] = cell;
        this.weights[at++] = weights[number];
      }
    }
  }

  /** The misses over all layouts, when this cell is bombed first and the hottest one from then on. */
  missesAfter(cell: Cell, layouts: readonly number[] = this.everyLayout): number {
    // A shot has few answers, so two short lists are quicker than a map.
    const answers: number[] = [];
    const groups: number[][] = [];
    const start = cell * this.everyLayout.length;
    let misses = 0;
    for (let index = 0; index < layouts.length; index++) {
      const layout = layouts[index];
      const owner = this.owners[start + layout] - 1;
      const answer = owner < 0 ? MISS : this.unhit[owner] > 1 ? this.hitCodes[owner] : this.sinkingCodes[owner];
      let group = 0;
      while (group < answers.length && answers[group] !== answer) group++;
      if (group < answers.length) groups[group].push(layout);
      else {
        answers.push(answer);
        groups.push([layout]);
      }
      if (answer === MISS) misses++;
    }
    if (groups.length === layouts.length) return misses;
    this.mark(cell, 1);
    for (let group = 0; group < groups.length; group++) {
      const next = groups[group].length > 1 ? this.hottest(groups[group]) : -1;
      if (next >= 0) misses += this.missesAfter(next, groups[group]);
    }
    this.mark(cell, -1);
    return misses;
  }

  private mark(cell: Cell, change: number): void {
    this.baseHeat[cell] = change > 0 ? -Infinity : 0;
    const numbers = this.through[cell];
    for (let index = 0; index < numbers.length; index++) this.unhit[numbers[index]] -= change;
  }

  private hottest(layouts: readonly number[]): Cell {
    const { heat, targets, weights, width } = this;
    heat.set(this.baseHeat);
    let best = -1;
    let most = 0;
    for (let index = 0; index < layouts.length; index++) {
      for (let at = layouts[index] * width, end = at + width; at < end; at++) {
        const cell = targets[at];
        const total = heat[cell] + weights[at];
        heat[cell] = total;
        if (total > most) {
          most = total;
          best = cell;
        }
      }
    }
    return best;
  }
}
