// `packFleet` searches for any legal layout, for seas so full that random tries fail.
// Two ships of 2 fit in a row of 5 without touching only at 0-1 and 3-4.

import { range, sum } from '../common/numbers';
import { type Random, shuffle } from '../common/random';
import { cellAt, columnOf, rowOf } from './cell';
import type { Fleet } from './fleet';
import type { SeaRules } from './rules';
import { type Ship, shipAt } from './ship';

/** Many short tries find a loose fit; the long last one can prove that there is none. */
const STEPS_PER_TRY = [...new Array<number>(40).fill(2500), 100_000];

type Shape = { readonly length: number; readonly vertical: boolean; readonly wide: number; readonly tall: number };

/**
 * Fills the sea from the top left: each free cell either starts a ship or stays water.
 * Without touching, the sea and each ship grow by a row and a column, so that only overlap matters.
 */
class Packer {
  readonly ships: Ship[] = [];
  steps = 0;
  /** How readily a cell stays water, from 0 to 1. */
  looseness = 1;
  private readonly sea: SeaRules;
  private readonly random: Random;
  private readonly height: number;
  /** For each column, the first row that is not yet decided. */
  private readonly skyline: number[];
  private readonly fixedCells = new Set<number>();
  private readonly left: number[];
  private readonly shapes: Shape[];
  private readonly deadEnds = new Set<string>();
  private readonly spareCells: number;

  constructor(sea: SeaRules, lengths: readonly number[], fixed: Fleet, random: Random) {
    const margin = sea.touch ? 0 : 1;
    this.sea = sea;
    this.random = random;
    this.height = sea.height + margin;
    this.skyline = new Array<number>(sea.width + margin).fill(0);
    this.left = range(Math.max(...lengths) + 1).map((length) => lengths.filter((other) => other === length).length);
    this.shapes = [...new Set(lengths)].flatMap((length) => [
      { length, vertical: false, wide: length + margin, tall: 1 + margin },
      ...(length > 1 ? [{ length, vertical: true, wide: 1 + margin, tall: length + margin }] : []),
    ]);
    for (const cell of fixed.flat()) {
      const covered = this.rectangle(rowOf(sea, cell), columnOf(sea, cell), 1 + margin, 1 + margin);
      for (const part of covered) this.fixedCells.add(part);
    }
    const needed = sum(lengths.map((length) => (length + margin) * (1 + margin)));
    this.spareCells = this.skyline.length * this.height - this.fixedCells.size - needed;
  }

  fill(spare: number = this.spareCells): boolean {
    const shipsLeft = sum(this.left);
    if (shipsLeft === 0) return true;
    if (spare < 0 || --this.steps < 0) return false;
    const state = String.fromCharCode(...this.skyline, ...this.left);
    if (this.deadEnds.has(state)) return false;
    const row = Math.min(...this.skyline);
    const column = this.skyline.indexOf(row);
    if (this.fixedCells.has(row * this.skyline.length + column)) return this.leaveWater(column, spare);
    const waterFirst = this.random.fraction() < (this.looseness * spare) / (spare + shipsLeft);
    const found =
      (waterFirst && this.leaveWater(column, spare - 1)) ||
      this.shapesToTry().some((shape) => this.lay(shape, row, column, spare)) ||
      (!waterFirst && this.leaveWater(column, spare - 1));
    if (!found && this.steps >= 0) this.deadEnds.add(state);
    return found;
  }

  /** A tight try lays long ships first, since short ones fill the gaps. */
  private shapesToTry(): Shape[] {
    const shapes = shuffle(this.shapes, this.random);
    return this.looseness > 0 ? shapes : shapes.sort((first, second) => second.length - first.length);
  }

  private leaveWater(column: number, spare: number): boolean {
    this.skyline[column]++;
    const found = this.fill(spare);
    this.skyline[column]--;
    return found;
  }

  private lay(shape: Shape, row: number, column: number, spare: number): boolean {
    if (this.left[shape.length] === 0 || !this.fits(shape, row, column)) return false;
    this.skyline.fill(row + shape.tall, column, column + shape.wide);
    this.left[shape.length]--;
    const found = this.fill(spare);
    this.left[shape.length]++;
    this.skyline.fill(row, column, column + shape.wide);
    if (found) this.ships.push(shipAt(this.sea, cellAt(this.sea, row, column), shape.length, shape.vertical));
    return found;
  }

  private fits({ wide, tall }: Shape, row: number, column: number): boolean {
    if (row + tall > this.height) return false;
    for (let offset = 0; offset < wide; offset++) if (this.skyline[column + offset] !== row) return false;
    return (
      this.fixedCells.size === 0 || !this.rectangle(row, column, wide, tall).some((cell) => this.fixedCells.has(cell))
    );
  }

  private rectangle(row: number, column: number, wide: number, tall: number): number[] {
    return range(wide * tall).map((at) => (row + Math.floor(at / wide)) * this.skyline.length + column + (at % wide));
  }
}

/** A search for fleets too dense to draw. It counts steps, never time, so that seeds repeat. */
export function packFleet(
  sea: SeaRules,
  lengths: readonly number[],
  fixed: Fleet,
  random: Random,
): Fleet | 'impossible' | 'gave up' {
  const packer = new Packer(sea, lengths, fixed, random);
  for (const [attempt, steps] of STEPS_PER_TRY.entries()) {
    packer.steps = steps;
    packer.looseness = Math.max(0, 1 - attempt / 10);
    if (packer.fill()) return packer.ships;
    if (packer.steps >= 0) return 'impossible';
  }
  return 'gave up';
}
