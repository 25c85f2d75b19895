import { sum } from '../../../common/numbers';
import type { Cell } from '../../../engine/cell';
import { withHalo } from '../../../engine/ship';
import type { Board, Place } from './board';
import { type Afloat, afloatOn } from './easy-rules';
import { placesOn, placesOver } from './medium-rules';
import { SHIP, WATER } from './puzzle';
import { deduce } from './reasoning';
import type { ByCases, Conflict, Finding, PuzzleCase, PuzzleStep } from './steps';
import { needsTelling } from './steps';

// `stepByCases` tries each place where one ship can lie, and keeps what holds in all that do not break a rule.
// If A1-C1 breaks a rule, and B1-D1 and C1-E1 do not, then C1 and D1 are ship.

/** A person can go through this many places of one ship, and follow each for this many steps. */
const MOST_CASES = 12;
const MOST_STEPS = 20;

type Subject = Pick<ByCases, 'length' | 'run'> & { readonly places: readonly Place[] };

/** A case followed as far as it goes, with the board after each of its steps. The first has only the ship laid. */
type Followed = PuzzleCase & { readonly boards: readonly Board[] };

function subjectsOn(board: Board, afloat: Afloat): Subject[] {
  const all = placesOn(board, afloat);
  return [
    ...afloat.open.map(({ place }) => ({ run: place.cells, places: placesOver(all, place) })),
    ...all.byLength.map((places, length) => ({ length, places })).reverse(),
  ].filter(({ places }) => places.length > 1 && places.length <= MOST_CASES);
}

/** Within a case, the ships of some length may have places left, and yet too few that break no rule. */
function tooFewPlaces(board: Board): Conflict | undefined {
  const afloat = afloatOn(board);
  if ('conflict' in afloat) return afloat;
  const { byLength } = placesOn(board, afloat);
  const length = byLength.findLastIndex((places, each) => {
    let needed = afloat.left[each];
    if (places.length > MOST_CASES) return false;
    for (const place of places) if (needed > 0 && !follow(board, place).end) needed--;
    return needed > 0;
  });
  return length < 0
    ? undefined
    : { conflict: 'places fail', length, cells: [...new Set(byLength[length].flatMap(({ cells }) => cells))] };
}

/** `whenStuck` has a last look where the medium rules find no more. */
function follow(start: Board, place: Place, whenStuck?: (board: Board) => Conflict | undefined): Followed {
  const board = start.copy();
  const halo = withHalo(board.grid.puzzle, place.cells).filter((cell) => !place.cells.includes(cell));
  board.apply({ ship: place.cells, water: halo });
  const boards = [board.copy()];
  const chain: PuzzleStep[] = [];
  const next = (): Finding => deduce(board, true) ?? whenStuck?.(board);
  let found = next();
  for (; found && 'rule' in found && chain.length < MOST_STEPS; found = next()) {
    chain.push(found);
    board.apply(found);
    boards.push(board.copy());
  }
  return { ship: place.cells, chain, boards, end: found && 'conflict' in found ? found : undefined };
}

/** The case up to where the cell has this mark, or else up to its conflict. Nothing where it gets to neither. */
function cutAt(followed: Followed, cell: Cell, mark: string): Followed | undefined {
  const { ship, chain, boards, end } = followed;
  const steps = boards.findIndex((board) => board.at(cell) === mark);
  if (steps < 0) return end && followed;
  return { ship, chain: chain.slice(0, steps), boards: boards.slice(0, steps + 1), end: undefined };
}

/** How much there is to tell. A place that settles the cell at once is only listed. */
function effortOf(cases: readonly Followed[]): number {
  return sum(cases.map((each) => (needsTelling(each) ? 3 + each.chain.length : 1)));
}

function stepFrom(board: Board, { length, run }: Subject, cases: readonly Followed[]): PuzzleStep {
  const ends = cases.flatMap(({ boards, end }) => (end ? [] : boards[boards.length - 1]));
  const settled = (mark: string): Cell[] =>
    board.unknownCells().filter((cell) => ends.every((last) => last.at(cell) === mark));
  return {
    rule: 'cases',
    length,
    run,
    cases: cases.map(({ ship, chain, end }) => ({ ship, chain, end })),
    ship: settled(SHIP),
    water: settled(WATER),
  };
}

/** The step by cases that is shortest to tell. The board must be one on which the medium rules find nothing. */
export function stepByCases(board: Board): PuzzleStep | undefined {
  const afloat = afloatOn(board);
  if ('conflict' in afloat) return undefined;
  let best: { subject: Subject; cases: Followed[]; effort: number } | undefined;
  for (const subject of subjectsOn(board, afloat)) {
    const whole = subject.places.map((place) => follow(board, place, tooFewPlaces));
    for (const cell of board.unknownCells()) {
      for (const mark of [SHIP, WATER]) {
        const cases = whole.flatMap((followed) => cutAt(followed, cell, mark) ?? []);
        const effort = effortOf(cases);
        const isProof = cases.length === whole.length && cases.some(({ end }) => !end);
        if (isProof && effort < (best?.effort ?? Infinity)) best = { subject, cases, effort };
      }
    }
  }
  return best && stepFrom(board, best.subject, best.cases);
}
