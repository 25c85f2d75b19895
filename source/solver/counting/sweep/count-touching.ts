// `countTouching` counts layouts of ships that may touch, by sweeping the sea and merging alike partial layouts.
// Ships of 2 and 1 have 12 layouts in a row of 5.

import { sum } from '../../../common/numbers';
import type { Progress } from '../../../common/progress';
import { stage } from '../../../common/progress';
import type { Cell } from '../../../engine/cell';
import { areaOf, cellAt, columnOf, rowOf } from '../../../engine/cell';
import { isVertical } from '../../../engine/ship';
import type { Constraints, Tally } from '../constraints';
import type { Spot, Start } from './lanes';
import { linesOf } from './lanes';
import type { Profile } from './profiles';
import { emptyProfile, shortened, withShip } from './profiles';
import type { Slot } from './tape';
import { Tape } from './tape';

const NO_WAY = -1;
const UNKNOWN = -2;
const MOST_LANES_IN_TABLE = 10;
/** What making a profile costs, in the tape's steps for each lane. */
const STEPS_PER_LANE = 110;
/** A step of this sweep costs about a third of one in `countApart`, so its share of the budget is tripled. */
const BUDGET_FACTOR = 3;

/** A final state of a sweep: its counts, and how many ships crossed its lines. */
type End = { readonly slot: Slot; readonly started: number };

// Profiles are shared between sweeps, so line numbers must be unique across them.
let linesSwept = 0;

/** A transfer-matrix count, line by line, of the layouts in which at most `mostCrossing` ships cross the lines. */
class Sweep {
  private readonly tape: Tape;
  private readonly mostCrossing: number;
  private readonly firstLine = ++linesSwept;
  private line = this.firstLine;
  private live: Profile[] = [];
  /** The live profiles that may still start a ship. */
  private unfilled: Profile[] = [];

  constructor(tape: Tape, mostCrossing: number) {
    this.tape = tape;
    this.mostCrossing = mostCrossing;
  }

  run(lines: readonly Spot[][], progress: Progress): End[] {
    const origin = this.tape.origin();
    this.tape.copy(origin, this.slotToWrite(emptyProfile(lines[0].length)));
    for (const [index, spots] of lines.entries()) {
      progress(index / lines.length);
      this.tape.budget.pace((index + 1) / lines.length);
      for (const [lane, spot] of spots.entries()) this.startShips(lane, spot.crossing);
      this.finishLine(insideCounter(this.tape, spots, origin));
    }
    return this.live.map(({ slot, started }) => ({ slot, started }));
  }

  private startShips(lane: number, starts: readonly Start[]): void {
    if (starts.length === 0) return;
    const { tape, unfilled } = this;
    for (let index = 0, count = unfilled.length; index < count; index++) {
      const profile = unfilled[index];
      if (profile.crossed & (1 << lane)) continue;
      for (let start = 0; start < starts.length; start++) {
        const { placement, length } = starts[start];
        if (!tape.hasRoom(profile.slot, placement)) continue;
        profile.wasRead = true;
        tape.lay(profile.slot, this.slotToWrite(withShip(profile, lane, length)), placement);
      }
    }
  }

  private finishLine(waysInside: (crossed: number) => Slot): void {
    const profiles = this.live;
    const slots = profiles.map((profile) => profile.slot);
    this.line = ++linesSwept;
    this.live = [];
    this.unfilled = [];
    for (let index = 0; index < profiles.length; index++) {
      const inside = waysInside(profiles[index].crossed);
      if (inside !== NO_WAY) this.tape.join(slots[index], inside, this.slotToWrite(shortened(profiles[index])));
    }
  }

  private slotToWrite(profile: Profile): Slot {
    if (profile.line !== this.line) {
      // Charged even if an earlier count made the profile, so that the budget does not depend on what came before.
      if (profile.line < this.firstLine) this.tape.budget.spend(STEPS_PER_LANE * Math.max(10, profile.reach.length));
      profile.line = this.line;
      profile.slot = this.tape.newSlot();
      this.live.push(profile);
      if (profile.started < this.mostCrossing) this.unfilled.push(profile);
    } else if (profile.wasRead) {
      const earlier = profile.slot;
      profile.slot = this.tape.newSlot();
      this.tape.copy(earlier, profile.slot);
    }
    profile.wasRead = false;
    return profile.slot;
  }
}

/** The ways to lay ships inside one line, off the crossed lanes and over its other hits. */
function insideCounter(tape: Tape, spots: readonly Spot[], origin: Slot): (crossed: number) => Slot {
  const known = spots.map(() => new Map<number, Slot>());
  // Bit 0 of `crossed` is this lane. Only a one-row sea has more than 31 lanes, and nothing crosses it.
  function from(lane: number, crossed: number): Slot {
    if (lane === spots.length) return origin;
    let slot = known[lane].get(crossed);
    if (slot === undefined) {
      slot = crossed & 1 ? from(lane + 1, crossed >>> 1) : count(lane, crossed);
      known[lane].set(crossed, slot);
    }
    return slot;
  }
  function count(lane: number, crossed: number): Slot {
    const water = spots[lane].hit ? NO_WAY : from(lane + 1, crossed >>> 1);
    let slot = NO_WAY;
    for (const { placement, length } of spots[lane].inside) {
      const rest = crossed & ((1 << length) - 1) ? NO_WAY : from(lane + length, crossed >>> length);
      if (rest === NO_WAY) continue;
      if (slot === NO_WAY) slot = tape.newSlot();
      tape.lay(rest, slot, placement);
    }
    if (slot === NO_WAY) return water;
    if (water !== NO_WAY) tape.copy(water, slot);
    return slot;
  }
  // Every profile of the line asks, so on the usual seas the answers stand in an array.
  const slots = new Int32Array(1 << Math.min(spots.length, MOST_LANES_IN_TABLE)).fill(UNKNOWN);
  return (crossed) => {
    if (crossed >= slots.length) return from(0, crossed);
    if (slots[crossed] === UNKNOWN) slots[crossed] = from(0, crossed);
    return slots[crossed];
  };
}

/**
 * Of n ships, either at most K lie horizontally or at most n - 1 - K lie vertically, never both.
 * One sweep counts each case, and in each only a few ships cross the line.
 */
export function countTouching(constraints: Constraints, progress: Progress, effort: number): Tally {
  const ships = sum(constraints.kinds.filter((kind) => kind.length > 1).map((kind) => kind.count));
  const anyVertical = constraints.placements.some(({ ship }) => isVertical(constraints.sea, ship));
  const mostHorizontal = anyVertical ? Math.floor(ships / 2) : -1;
  const mostVertical = ships - 1 - mostHorizontal;
  const mirror = anyVertical && !constraints.weights ? mirrorOf(constraints) : undefined;
  const tape = new Tape(constraints, BUDGET_FACTOR * effort);
  const sweep = (mostCrossing: number, { byRows }: { byRows: boolean }, part: Progress): End[] =>
    mostCrossing < 0 ? [] : new Sweep(tape, mostCrossing).run(linesOf(constraints, byRows), part);
  const first = sweep(mostHorizontal, { byRows: false }, stage(progress, 0, 0.3));
  // Where the position is its own mirror image, the first sweep has already met the images of the second case.
  const second = mirror
    ? first.filter((end) => end.started <= mostVertical)
    : sweep(mostVertical, { byRows: true }, stage(progress, 0.3, 0.5));
  const ends = [...first, ...second].map((end) => end.slot);
  const tally = tape.tally(ends, stage(progress, 0.5, 1));
  return mirror ? averageWithMirror(tally, mirror) : tally;
}

/** Each placement's image across the diagonal, if the whole position is its own image. */
function mirrorOf({ sea, placements, hits }: Constraints): number[] | undefined {
  const image = (cell: Cell): Cell => cellAt(sea, columnOf(sea, cell), rowOf(sea, cell));
  if (sea.width !== sea.height || !hits.every((hit) => hits.includes(image(hit)))) return undefined;
  const ends = (first: Cell, last: Cell): number => first * areaOf(sea) + last;
  const numbers = new Map(placements.map(({ ship }, number) => [ends(ship[0], ship[ship.length - 1]), number]));
  const mirror = placements.map(({ ship }) => numbers.get(ends(image(ship[0]), image(ship[ship.length - 1]))) ?? -1);
  return mirror.includes(-1) ? undefined : mirror;
}

/** For a tally in which some layouts stood in for their images: a placement and its image are used alike. */
function averageWithMirror({ layouts, uses }: Tally, mirror: readonly number[]): Tally {
  return { layouts, uses: uses.map((count, number) => count / 2 + uses[mirror[number]] / 2) };
}
