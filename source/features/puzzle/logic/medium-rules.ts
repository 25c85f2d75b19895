import type { Cell } from '../../../engine/cell';
import { type Board, bitCount, lowestBit, type Place } from './board';
import type { Afloat } from './easy-rules';
import { type Finding, NO_CELLS } from './steps';

// `mediumRules` looks at the places where each ship can still lie.
// If the ship of 3 fits only at A1-C1 or B1-D1, then B1 and C1 are ship.

/** The places by length, and for each line the cells that some place along it covers. */
export type Places = { readonly byLength: readonly (readonly Place[])[]; readonly reach: Int32Array };

export function placesOn(board: Board, { left, complete }: Afloat): Places {
  const { puzzle, counts, wholeLines, middles } = board.grid;
  const byLength = left.map((): Place[] => []);
  const reach = new Int32Array(counts.length);
  for (let line = 0; line < counts.length; line++) {
    const ship = board.ship[line];
    const beside = board.shipsBeside(line);
    const free = wholeLines[line] & ~(board.water[line] | complete[line] | beside | (beside << 1) | (beside >>> 1));
    const needed = counts[line] < 0 ? Infinity : counts[line] - bitCount(ship);
    // Bit n of `fits` is set where `length` free cells start at n.
    for (let length = 1, fits = free; length < left.length && fits !== 0; fits &= free >>> length++) {
      if (left[length] === 0 || (length === 1 && line >= puzzle.height)) continue;
      const starts = fits & ~(ship << 1) & ~(ship >>> length) & ~middles[line] & ~(middles[line] >>> (length - 1));
      for (let rest = starts; rest !== 0; rest &= rest - 1) {
        const start = lowestBit(rest);
        const span = ((1 << length) - 1) << start;
        if (length > needed && bitCount(span & ~ship) > needed) continue;
        byLength[length].push(board.placeAt(line, start, length));
        reach[line] |= span;
      }
    }
  }
  return { byLength, reach };
}

function reachRule(board: Board, { left }: Afloat, { reach }: Places): Finding {
  const { width, height } = board.grid.puzzle;
  let water: Cell[] | undefined;
  for (let row = 0; row < height; row++) {
    for (let rest = board.unknownIn(row) & ~reach[row]; rest !== 0; rest &= rest - 1) {
      const column = lowestBit(rest);
      if (reach[height + column] & (1 << row)) continue;
      water ??= [];
      water.push(row * width + column);
    }
  }
  return (
    water && {
      rule: 'out of reach',
      lengths: left.flatMap((count, length) => (count > 0 ? length : [])).reverse(),
      ship: NO_CELLS,
      water,
    }
  );
}

function covers({ top, left, bottom, right }: Place, row: number, column: number): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

/** The unknown cells that all of these places cover, and those that all of them border. */
function sharedBy(board: Board, places: readonly Place[]): { ship: Cell[]; water: Cell[] } | undefined {
  const { width, height } = board.grid.puzzle;
  let [top, left, bottom, right] = [0, 0, height - 1, width - 1];
  for (const place of places) {
    top = Math.max(top, place.top - 1);
    left = Math.max(left, place.left - 1);
    bottom = Math.min(bottom, place.bottom + 1);
    right = Math.min(right, place.right + 1);
    if (top > bottom || left > right) return undefined;
  }
  const shared = { ship: [] as Cell[], water: [] as Cell[] };
  for (let row = top; row <= bottom; row++) {
    for (let rest = board.unknownIn(row) & ((2 << right) - (1 << left)); rest !== 0; rest &= rest - 1) {
      const column = lowestBit(rest);
      let covering = 0;
      for (const place of places) if (covers(place, row, column)) covering++;
      if (covering === 0 || covering === places.length)
        shared[covering === 0 ? 'water' : 'ship'].push(row * width + column);
    }
  }
  return shared.ship.length + shared.water.length > 0 ? shared : undefined;
}

function onlyPlacesRule(board: Board, length: number, places: readonly Place[]): Finding {
  const each = places.flatMap((place) => sharedBy(board, [place]) ?? []);
  const ship = [...new Set(each.flatMap((cells) => cells.ship))];
  const water = [...new Set(each.flatMap((cells) => cells.water))];
  if (ship.some((cell) => water.includes(cell))) return { conflict: 'no room', length };
  return each.length > 0 ? { rule: 'only places', length, places, ship, water } : undefined;
}

export function placesOver({ byLength }: Places, { top, left, cells }: Place): Place[] {
  const over: Place[] = [];
  for (let length = cells.length; length < byLength.length; length++) {
    for (const place of byLength[length]) if (covers(place, top, left)) over.push(place);
  }
  return over;
}

export function mediumRules(board: Board, afloat: Afloat): Finding {
  const { left, open } = afloat;
  const all = placesOn(board, afloat);
  const { byLength } = all;
  for (let length = left.length - 1; length > 0; length--) {
    if (byLength[length].length < left[length]) return { conflict: 'no room', length };
  }
  const overRuns = open.map(({ place }) => placesOver(all, place));
  const stranded = overRuns.findIndex((places) => places.length === 0);
  if (stranded >= 0) return { conflict: 'no ship fits', cells: open[stranded].place.cells };
  for (let length = left.length - 1; length > 0; length--) {
    const found =
      left[length] > 0 && byLength[length].length === left[length] && onlyPlacesRule(board, length, byLength[length]);
    if (found) return found;
  }
  const unreached = reachRule(board, afloat, all);
  if (unreached) return unreached;
  for (const [index, places] of overRuns.entries()) {
    const shared = sharedBy(board, places);
    if (shared)
      return {
        rule: 'shared by its ship',
        run: open[index].place.cells,
        places,
        ship: shared.ship,
        water: shared.water,
      };
  }
  for (let length = left.length - 1; length > 0; length--) {
    const shared = left[length] > 0 && sharedBy(board, byLength[length]);
    if (shared)
      return { rule: 'shared by places', length, places: byLength[length], ship: shared.ship, water: shared.water };
  }
  return undefined;
}
