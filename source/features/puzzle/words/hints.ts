import { inChunks } from '../../../common/numbers';
import { asciiJson, capitalise, formatList, pluralize } from '../../../common/text';
import { type Cell, cellName, rowOf, type Sea } from '../../../engine/cell';
import { spanName } from '../../../engine/ship';
import type { Place } from '../logic/board';
import { allSteps } from '../logic/hints';
import { type Cells, lineName, type Puzzle, UNKNOWN, WATER } from '../logic/puzzle';
import { levelOf } from '../logic/reasoning';
import type { Solutions } from '../logic/search';
import { basisOf, type Conflict, type PuzzleStep } from '../logic/steps';

function cellList(sea: Sea, cells: readonly Cell[]): string {
  return formatList(
    cells.map((cell) => cellName(sea, cell)),
    'and',
  );
}

function areAll(sea: Sea, cells: readonly Cell[], what: string): string {
  return `${cellList(sea, cells)} ${cells.length === 1 ? 'is' : 'are'} ${what}`;
}

/** "B2 is ship, and C2 and C3 are water". */
function conclusion(sea: Sea, { ship, water }: PuzzleStep): string {
  return [ship.length > 0 && areAll(sea, ship, 'ship'), water.length > 0 && areAll(sea, water, 'water')]
    .filter((part) => part)
    .join(', and ');
}

const SHAPE_NAMES: Readonly<Record<string, string>> = {
  o: 'a ship of 1',
  '<': 'the left end of a ship',
  '>': 'the right end of a ship',
  '^': 'the top end of a ship',
  v: 'the bottom end of a ship',
  '#': 'the middle of a ship',
};

export function markName(mark: string): string {
  return SHAPE_NAMES[mark] ?? (mark === UNKNOWN ? 'unknown' : mark === WATER ? 'water' : 'ship');
}

/** A clause, in the present tense. */
export function conflictClause(puzzle: Puzzle, conflict: Conflict): string {
  switch (conflict.conflict) {
    case 'too many':
      return `${lineName(puzzle, conflict.line)} has more than its ${puzzle.counts[conflict.line]}`;
    case 'too few':
      return `${lineName(puzzle, conflict.line)} cannot reach its ${puzzle.counts[conflict.line]}`;
    case 'touching':
      return `ships touch at ${cellList(puzzle, conflict.cells)}`;
    case 'shape':
      return `${cellList(puzzle, conflict.cells)} cannot be ${markName(puzzle.givens[conflict.cells[0]])}`;
    case 'no ship fits':
      return `no ship that is left fits over ${cellName(puzzle, conflict.cells[0])}`;
    case 'ship too many':
      return puzzle.lengths.includes(conflict.length)
        ? `there are too many ships of ${conflict.length}`
        : `there is a ship of ${conflict.length}, and the fleet has none`;
    case 'no room':
      return `there is too little room for the ships of ${conflict.length}`;
  }
}

function placeList(sea: Sea, places: readonly Place[]): string {
  return places.length > 4
    ? pluralize(places.length, 'place')
    : formatList(places.map(({ cells }) => spanName(sea, cells)));
}

/** One link of a supposition's chain, in few words. */
function linkClause(puzzle: Puzzle, step: PuzzleStep): string {
  if (step.rule === 'line is full') return `the rest of ${lineName(puzzle, step.line)} is water`;
  if (step.rule === 'corners') return 'the corners are water';
  if (step.ship.length > 0) return areAll(puzzle, step.ship, 'ship');
  return step.water.length > 3 ? `${step.water.length} more cells are water` : conclusion(puzzle, step);
}

function reason(puzzle: Puzzle, step: PuzzleStep, isShort: boolean): string {
  switch (step.rule) {
    case 'line is full':
    case 'line needs all': {
      const [name, count] = [
        capitalise(lineName(puzzle, step.line)),
        pluralize(puzzle.counts[step.line] ?? 0, 'ship cell'),
      ];
      if (step.rule === 'line needs all') return `${name} has just enough room left for its ${count}`;
      return puzzle.counts[step.line] === 0 ? `${name} has no ship cells` : `${name} already has its ${count}`;
    }
    case 'corners':
      return 'Ships never touch, even at a corner';
    case 'given shape': {
      const isMiddle = puzzle.givens[step.cell] === '#';
      return `${cellName(puzzle, step.cell)} is ${markName(puzzle.givens[step.cell])}${isMiddle ? ' that can run only one way' : ''}`;
    }
    case 'must grow':
      return `No ship of ${step.run.length} is left, and ${spanName(puzzle, step.run)} can grow only one way`;
    case 'out of reach':
      return step.lengths.length > 0
        ? `No ship that is left (of ${formatList(step.lengths)}) can reach there`
        : 'Every ship is found';
    case 'only places': {
      const spans = formatList(
        step.places.map(({ cells }) => spanName(puzzle, cells)),
        'and',
      );
      return step.places.length === 1
        ? `The last ship of ${step.length} fits only at ${spans}`
        : `The ${step.places.length} ships of ${step.length} that are left fit only at ${spans}`;
    }
    case 'shared by places':
      return `A ship of ${step.length} must lie at ${step.places.length > 4 ? 'one of ' : ''}${placeList(puzzle, step.places)}`;
    case 'shared by its ship':
      return `The ship at ${spanName(puzzle, step.run)} must lie at ${step.places.length > 4 ? 'one of ' : ''}${placeList(puzzle, step.places)}`;
    case 'supposition': {
      const supposed = step.ship.length > 0 ? areAll(puzzle, step.ship, 'water') : areAll(puzzle, step.water, 'ship');
      const links = isShort ? [] : step.chain.map((link) => `${linkClause(puzzle, link)}, `);
      return `Suppose ${supposed}. ${isShort && step.chain.length > 0 ? 'Soon' : 'Then'} ${links.join('')}${links.length > 0 ? 'and ' : ''}${conflictClause(puzzle, step.end)}`;
    }
    case 'search':
      return 'No rule settles this. A search tried every other choice, and none works';
    case 'choice':
      return 'No rule settles this, and more than one layout may fit. Take one of them';
  }
}

/** The step with its reason. A short one leaves out the middle of a supposition. */
export function stepSentence(puzzle: Puzzle, step: PuzzleStep, isShort: boolean = false): string {
  return `${reason(puzzle, step, isShort)}${['supposition', 'search', 'choice'].includes(step.rule) ? '. So' : ', so'} ${conclusion(puzzle, step)}.`;
}

/** Where to look, without the step. */
export function clueSentence(puzzle: Puzzle, before: Cells, step: PuzzleStep): string {
  switch (step.rule) {
    case 'line is full':
    case 'line needs all':
      return `Look at ${lineName(puzzle, step.line)} and its count.`;
    case 'corners':
      return `Look at the corners of ${cellName(puzzle, basisOf(puzzle, before, step)[0])}.`;
    case 'given shape':
      return `Look at the shape of ${cellName(puzzle, step.cell)}.`;
    case 'must grow':
    case 'shared by its ship':
      return `Look at how the ship at ${spanName(puzzle, step.run)} can lie.`;
    case 'out of reach':
      return `Look in ${lineName(puzzle, rowOf(puzzle, step.water[0]))} for a cell that no ship can reach.`;
    case 'only places':
    case 'shared by places':
      return `Look at where a ship of ${step.length} can still lie.`;
    case 'supposition':
      return `Try each possibility at ${cellList(puzzle, [...step.ship, ...step.water])}, and see what follows.`;
    case 'search':
    case 'choice':
      return `No simple step is left. Look at ${lineName(puzzle, rowOf(puzzle, step.ship[0]))}.`;
  }
}

export function puzzleJson(puzzle: Puzzle, solutions: Solutions): string {
  const { width, height, counts, lengths, givens } = puzzle;
  const names = (cells: readonly Cell[]): string[] => cells.map((cell) => cellName(puzzle, cell));
  const ships = solutions.first?.toSorted((one, other) => other.length - one.length || one[0] - other[0]);
  return asciiJson({
    rows: counts.slice(0, height),
    columns: counts.slice(height),
    ships: lengths,
    grid: inChunks([...givens], width).map((row) => row.join('')),
    solutions: solutions.count,
    solution: ships?.map((ship) => spanName(puzzle, ship)) ?? null,
    level: solutions.count === 1 ? levelOf(puzzle) : null,
    steps: allSteps(puzzle, solutions).map((step) => ({
      ship: names(step.ship),
      water: names(step.water),
      rule: step.rule,
      why: stepSentence(puzzle, step),
    })),
  });
}
