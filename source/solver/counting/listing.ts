import { areaOf } from '../../engine/cell';
import { type Constraints, placementsByKind } from './constraints';

const MOST_STEPS = 500_000;

/** Each layout as the numbers of its placements. `complete` is false when the search stopped early. */
export type LayoutList = { readonly layouts: readonly (readonly number[])[]; readonly complete: boolean };

/** Lists up to `most` layouts: first a ship for each hit, then the other ships in a fixed order. */
export function listLayouts(constraints: Constraints, most: number): LayoutList {
  const { placements, hits } = constraints;
  const numbers = [...placements.keys()];
  const overHit = hits.map((hit) => numbers.filter((number) => placements[number].ship.includes(hit)));
  const ofKind = placementsByKind(constraints);
  const left = constraints.kinds.map((kind) => kind.count);
  // No allowed placement has a hit in its halo, so a blocked hit is a covered one.
  const blockers = new Int8Array(areaOf(constraints.sea));
  const chosen: number[] = [];
  const layouts: number[][] = [];
  let steps = 0;
  let complete = true;

  function tryPlacement(number: number, firstFree: number): void {
    const { ship, blocked, kind } = placements[number];
    if (++steps > MOST_STEPS) complete = false;
    if (!complete || left[kind] === 0 || ship.some((cell) => blockers[cell] > 0)) return;
    for (const cell of blocked) blockers[cell]++;
    left[kind]--;
    chosen.push(number);
    extend(left[kind] > 0 ? firstFree : 0);
    chosen.pop();
    left[kind]++;
    for (const cell of blocked) blockers[cell]--;
  }

  function extend(firstFree: number): void {
    const hit = hits.findIndex((cell) => blockers[cell] === 0);
    const kind = left.findIndex((count) => count > 0);
    if (hit >= 0) for (const number of overHit[hit]) tryPlacement(number, 0);
    else if (kind >= 0) for (let at = firstFree; at < ofKind[kind].length; at++) tryPlacement(ofKind[kind][at], at + 1);
    else if (layouts.length < most) layouts.push([...chosen]);
    else complete = false;
  }

  extend(0);
  return { layouts, complete };
}
