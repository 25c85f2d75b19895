import { range, sum } from '../../common/numbers';
import type { Kind } from './constraints';

/** A list in order of the ships that its entries hold. `from[n]` is its first entry with n ships or more. */
export type Graded = { readonly entries: Int32Array; readonly from: Int32Array };

/** Numbers every part of a fleet in mixed radix, one digit a kind: 0 is no ship and `size - 1` is all of them. */
export type SubFleets = {
  readonly size: number;
  /** What one more ship of each kind adds to the number. */
  readonly strides: readonly number[];
  /** For each kind, the sub-fleets that have room for one more. */
  readonly withRoom: readonly Graded[];
  /** For each sub-fleet in turn: its number, how many others can join it, and those others. */
  pairs(): Graded;
};

export function subFleetCount(kinds: readonly Kind[]): number {
  return kinds.reduce((product, kind) => product * (kind.count + 1), 1);
}

/** What one more ship of each kind adds to a sub-fleet's number. */
export function stridesOf(kinds: readonly Kind[]): number[] {
  return kinds.map((_, kind) => subFleetCount(kinds.slice(0, kind)));
}

export function pairCount(kinds: readonly Kind[]): number {
  return kinds.reduce((product, { count }) => (product * (count + 1) * (count + 2)) / 2, 1);
}

export function subFleetsOf(kinds: readonly Kind[]): SubFleets {
  const size = subFleetCount(kinds);
  const strides = stridesOf(kinds);
  const digit = (subFleet: number, kind: number): number =>
    Math.floor(subFleet / strides[kind]) % (kinds[kind].count + 1);
  const room = (subFleet: number, kind: number): number => kinds[kind].count - digit(subFleet, kind);
  const byShips = range(sum(kinds.map((kind) => kind.count)) + 1).map((): number[] => []);
  for (const subFleet of range(size)) byShips[sum(kinds.map((_, kind) => digit(subFleet, kind)))].push(subFleet);

  function graded(add: (subFleet: number, entries: number[]) => void): Graded {
    const entries: number[] = [];
    const from = byShips.map((subFleets) => {
      const start = entries.length;
      for (const subFleet of subFleets) add(subFleet, entries);
      return start;
    });
    return { entries: Int32Array.from(entries), from: Int32Array.from(from) };
  }

  function addPairs(subFleet: number, entries: number[]): void {
    const partners = [0];
    for (const [kind, stride] of strides.entries()) {
      const more = partners.length * room(subFleet, kind);
      for (let at = 0; at < more; at++) partners.push(partners[at] + stride);
    }
    entries.push(subFleet, partners.length, ...partners);
  }

  let pairs: Graded | undefined;
  return {
    size,
    strides,
    withRoom: kinds.map((_, kind) => graded((subFleet, entries) => room(subFleet, kind) > 0 && entries.push(subFleet))),
    pairs(): Graded {
      pairs ??= graded(addPairs);
      return pairs;
    },
  };
}
