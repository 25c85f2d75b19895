// `listLayouts` writes out the layouts that fit, up to a limit.
// Under mini, a hit at 1 leaves two: 0-3 and 1-4.

import { areaOf, type Cell } from '../../engine/cell';
import { type Constraints, placementsByKind } from './constraints';

const MOST_STEPS = 500_000;

/** Each layout as the numbers of its placements. `complete` is false when the search stopped early. */
export type LayoutList = { readonly layouts: readonly (readonly number[])[]; readonly complete: boolean };

/** A depth-first search: first a ship for each hit, then the other ships in a fixed order. */
class Listing implements LayoutList {
  readonly layouts: number[][] = [];
  complete = true;
  private readonly constraints: Constraints;
  private readonly most: number;
  private readonly overHit: number[][];
  private readonly ofKind: number[][];
  private readonly left: number[];
  /** No allowed placement has a hit in its halo, so a blocked hit is a covered one. */
  private readonly blockers: Int8Array;
  private readonly chosen: number[] = [];
  private steps = 0;

  constructor(constraints: Constraints, most: number) {
    const { placements, hits } = constraints;
    const numbers = [...placements.keys()];
    this.constraints = constraints;
    this.most = most;
    this.overHit = hits.map((hit) => numbers.filter((number) => placements[number].ship.includes(hit)));
    this.ofKind = placementsByKind(constraints);
    this.left = constraints.kinds.map((kind) => kind.count);
    this.blockers = new Int8Array(areaOf(constraints.sea));
  }

  // One function with plain loops: V8 took longer to optimise two that called each other than they took to run.
  extend(firstFree: number): void {
    const { placements, hits } = this.constraints;
    const { left, blockers } = this;
    let hit = 0;
    while (hit < hits.length && blockers[hits[hit]] > 0) hit++;
    let next = 0;
    while (next < left.length && left[next] === 0) next++;
    const isCovered = hit === hits.length;
    if (isCovered && next === left.length) {
      if (this.layouts.length < this.most) this.layouts.push(this.chosen.slice());
      else this.complete = false;
      return;
    }
    const numbers = isCovered ? this.ofKind[next] : this.overHit[hit];
    for (let at = isCovered ? firstFree : 0; at < numbers.length && this.complete; at++) {
      const { ship, blocked, kind } = placements[numbers[at]];
      if (++this.steps > MOST_STEPS) this.complete = false;
      if (!this.complete || left[kind] === 0 || isAnyBlocked(blockers, ship)) continue;
      block(blockers, blocked, 1);
      left[kind]--;
      this.chosen.push(numbers[at]);
      this.extend(isCovered && left[kind] > 0 ? at + 1 : 0);
      this.chosen.pop();
      left[kind]++;
      block(blockers, blocked, -1);
    }
  }
}

function isAnyBlocked(blockers: Int8Array, cells: readonly Cell[]): boolean {
  for (let index = 0; index < cells.length; index++) if (blockers[cells[index]] > 0) return true;
  return false;
}

function block(blockers: Int8Array, cells: readonly Cell[], change: number): void {
  for (let index = 0; index < cells.length; index++) blockers[cells[index]] += change;
}

export function listLayouts(constraints: Constraints, most: number): LayoutList {
  const listing = new Listing(constraints, most);
  listing.extend(0);
  return { layouts: listing.layouts, complete: listing.complete };
}
