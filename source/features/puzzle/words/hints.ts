import { range } from '../../../common/numbers';
import { capitalise, formatList, pluralize } from '../../../common/text';
import { type Cell, cellName, rowOf, type Sea } from '../../../engine/cell';
import { spanName } from '../../../engine/ship';
import type { Place } from '../logic/board';
import { type Cells, lineName, type Puzzle, UNKNOWN, WATER } from '../logic/puzzle';
import {
  type ByCases,
  basisOf,
  type Conflict,
  directCases,
  lastPartOf,
  type PuzzleStep,
  type Supposition,
  supposedIn,
  suppositionIn,
} from '../logic/steps';
import type { PuzzleHint } from '../state';

/** A short sentence lists no more places than this. */
const MOST_SPANS = 4;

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
    case 'places fail':
      return `too few of the places left for a ship of ${conflict.length} keep to the rules`;
    case 'no room':
      return `there is too little room for the ships of ${conflict.length}`;
  }
}

function placeList(sea: Sea, places: readonly Place[]): string {
  return places.length > MOST_SPANS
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

function supposedClause(puzzle: Puzzle, { ship, water }: Supposition, isCase: boolean): string {
  if (isCase) return `it lies at ${spanName(puzzle, ship)}`;
  return ship.length > 0 ? areAll(puzzle, ship, 'ship') : areAll(puzzle, water, 'water');
}

/** What is supposed, each step that follows, and how it ends, as clauses. */
export function suppositionClauses(puzzle: Puzzle, step: PuzzleStep, supposition: Supposition): string[] {
  const { chain, end } = supposition;
  return [
    `suppose ${supposedClause(puzzle, supposition, step.rule === 'cases')}`,
    ...chain.map((link) => linkClause(puzzle, link)),
    end ? conflictClause(puzzle, end) : conclusion(puzzle, step),
  ];
}

function suppositionSentences(puzzle: Puzzle, step: PuzzleStep, supposition: Supposition, isShort: boolean): string {
  const [supposed, ...rest] = suppositionClauses(puzzle, step, supposition);
  const [links, end] = [rest.slice(0, -1), rest.at(-1)];
  const then =
    isShort && links.length > 0
      ? `Soon ${end}`
      : `Then ${[...links, links.length > 0 ? `and ${end}` : end].join(', ')}`;
  return `${capitalise(supposed)}. ${then}`;
}

function subjectName(puzzle: Puzzle, { length, run }: ByCases): string {
  return run ? `the ship at ${spanName(puzzle, run)}` : `a ship of ${length}`;
}

function casesOpening(puzzle: Puzzle, step: ByCases): string {
  return `${capitalise(subjectName(puzzle, step))} fits in ${pluralize(step.cases.length, 'place')}`;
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
      return `A ship of ${step.length} must lie at ${step.places.length > MOST_SPANS ? 'one of ' : ''}${placeList(puzzle, step.places)}`;
    case 'shared by its ship':
      return `The ship at ${spanName(puzzle, step.run)} must lie at ${step.places.length > MOST_SPANS ? 'one of ' : ''}${placeList(puzzle, step.places)}`;
    case 'supposition':
      return suppositionSentences(puzzle, step, supposedIn(step), isShort);
    case 'cases': {
      const left = step.cases.flatMap(({ ship, end }) => (end ? [] : spanName(puzzle, ship)));
      const broken = step.cases.length - left.length;
      const all = `the ${step.cases.length} places for ${subjectName(puzzle, step)}`;
      if (broken === 0) return `All of ${all} give the same`;
      const rest = left.length > 1 ? `the other ${left.length} give the same` : `only ${left[0]} is left`;
      return `Of ${all}, ${broken} ${broken === 1 ? 'breaks' : 'break'} a rule, and ${rest}`;
    }
    case 'search':
      return 'No rule settles this. A search tried every other choice, and none works';
    case 'choice':
      return 'No rule settles this, and more than one layout may fit. Take one of them';
  }
}

/** The step with its reason. A short one leaves out the middle of a supposition. */
function stepSentence(puzzle: Puzzle, step: PuzzleStep, isShort: boolean = false): string {
  return `${reason(puzzle, step, isShort)}${['supposition', 'cases', 'search', 'choice'].includes(step.rule) ? '. So' : ', so'} ${conclusion(puzzle, step)}.`;
}

/** Where to look, without the step. */
function clueSentence(puzzle: Puzzle, before: Cells, step: PuzzleStep): string {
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
    case 'cases':
      return `${casesOpening(puzzle, step)}. Try each of them.`;
    case 'supposition':
      return `Try each possibility at ${cellList(puzzle, [...step.ship, ...step.water])}, and see what follows.`;
    case 'search':
    case 'choice':
      return `No simple step is left. Look at ${lineName(puzzle, rowOf(puzzle, step.ship[0]))}.`;
  }
}

/** The places that need no reasoning, which come after those that do. */
function directSentence(puzzle: Puzzle, step: PuzzleStep & ByCases, isShort: boolean): string {
  const spans = directCases(step).map(({ ship }) => spanName(puzzle, ship));
  const all = step.cases.length;
  const heading = spans.length > 1 ? `Places ${all - spans.length + 1} to ${all}` : `Place ${all}`;
  const where = isShort && spans.length > MOST_SPANS ? 'any of them' : formatList(spans);
  return `${heading} of ${all}, for ${subjectName(puzzle, step)}. If it lies at ${where}, then at once ${conclusion(puzzle, step)}.`;
}

/** One part of a hint. A short one leaves out the middle of a supposition. */
export function hintSentence(puzzle: Puzzle, before: Cells, hint: PuzzleHint, isShort: boolean = false): string {
  const { step, part } = hint;
  if (step.rule === 'cases' && part > 0 && part < lastPartOf(step)) {
    const supposition = suppositionIn(step, part);
    if (!supposition) return directSentence(puzzle, step, isShort);
    const heading = `Place ${part} of ${step.cases.length}, for ${subjectName(puzzle, step)}`;
    return `${heading}. ${suppositionSentences(puzzle, step, supposition, isShort)}.`;
  }
  return part === 0 ? clueSentence(puzzle, before, step) : stepSentence(puzzle, step, isShort);
}

/** All the parts of a hint but its clue. */
export function wholeReason(puzzle: Puzzle, step: PuzzleStep): string {
  const parts = range(lastPartOf(step)).map((part) => hintSentence(puzzle, puzzle.givens, { step, part: part + 1 }));
  return [...(step.rule === 'cases' ? [`${casesOpening(puzzle, step)}.`] : []), ...parts].join(' ');
}
