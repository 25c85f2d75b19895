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
  /** For each layout, the cells of its ships that are still to be hit. */
  private readonly targets: Cell[][];
  /** For each layout and cell, the placement that lies there, plus one. */
  private readonly owners: Uint16Array;
  /** For each placement, its cells that are still to be hit. */
  private readonly unhit: Int8Array;
  private readonly through: number[][];
  private readonly weights: Float64Array;
  private readonly bombed: Uint8Array;
  private readonly heat: Float64Array;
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
    const isUntried = new Set(untried);
    const open = constraints.placements.map(({ ship }) => ship.filter((cell) => isUntried.has(cell)));
    this.area = areaOf(constraints.sea);
    this.targets = layouts.map((layout) => layout.flatMap((number) => open[number]));
    this.owners = new Uint16Array(layouts.length * this.area);
    layouts.forEach((layout, index) => {
      for (const number of layout) for (const cell of open[number]) this.owners[index * this.area + cell] = number + 1;
    });
    this.unhit = Int8Array.from(open.map((cells) => cells.length));
    this.weights = Float64Array.from([0, ...constraints.placements.map(({ ship }) => weigh(ship.length))]);
    this.through = Array.from({ length: this.area }, () => []);
    for (const [number, cells] of open.entries()) for (const cell of cells) this.through[cell].push(number);
    this.bombed = new Uint8Array(this.area);
    this.heat = new Float64Array(this.area);
    this.hitCodes = constraints.placements.map(({ ship }, number) => answerCode(announce, number, ship.length, false));
    this.sinkingCodes = constraints.placements.map(({ ship }, number) =>
      answerCode(announce, number, ship.length, true),
    );
    this.everyLayout = [...layouts.keys()];
  }

  /** The misses over all layouts, when this cell is bombed first and the hottest one from then on. */
  missesAfter(cell: Cell, layouts: readonly number[] = this.everyLayout): number {
    // A shot has few answers, so two short lists are quicker than a map.
    const answers: number[] = [];
    const groups: number[][] = [];
    let misses = 0;
    for (let index = 0; index < layouts.length; index++) {
      const layout = layouts[index];
      const owner = this.owners[layout * this.area + cell] - 1;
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
    for (const group of groups) {
      const next = group.length > 1 ? this.hottest(group) : -1;
      if (next >= 0) misses += this.missesAfter(next, group);
    }
    this.mark(cell, -1);
    return misses;
  }

  private mark(cell: Cell, change: number): void {
    this.bombed[cell] += change;
    const numbers = this.through[cell];
    for (let index = 0; index < numbers.length; index++) this.unhit[numbers[index]] -= change;
  }

  private hottest(layouts: readonly number[]): Cell {
    const { heat, bombed, owners, weights } = this;
    heat.fill(0);
    let best = -1;
    let most = 0;
    for (const layout of layouts) {
      const cells = this.targets[layout];
      for (let index = 0; index < cells.length; index++) {
        const cell = cells[index];
        if (bombed[cell]) continue;
        heat[cell] += weights[owners[layout * this.area + cell]];
        if (heat[cell] > most) {
          most = heat[cell];
          best = cell;
        }
      }
    }
    return best;
  }
}
