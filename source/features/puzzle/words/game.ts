import { sum } from '../../../common/numbers';
import { capitalise, formatList, pluralize } from '../../../common/text';
import type { Topic } from '../../../controls/events';
import type { Pause } from '../../../controls/work';
import { type Cell, cellName } from '../../../engine/cell';
import type { ShipStatus } from '../../../engine/observation';
import { spanName } from '../../../engine/ship';
import { runsInWords } from '../../../words/description';
import { COMMON_OBJECTIONS } from '../../../words/events';
import { admissions } from '../../../words/game';
import { type Note, note, refusal } from '../../../words/note';
import { seedOption } from '../../../words/replay';
import type { Assessment } from '../logic/hints';
import { withPlainWater } from '../logic/plain-water';
import { completeShips, isSolved, shipCellsIn } from '../logic/position';
import {
  type Cells,
  cellsInLine,
  isShipMark,
  lineName,
  linesThrough,
  type Puzzle,
  USUAL_PUZZLE_SIZE,
} from '../logic/puzzle';
import type { Solutions } from '../logic/search';
import type { Conflict } from '../logic/steps';
import type { PuzzleGame } from '../records/game';
import { secondsOf } from '../records/statistics';
import type { PuzzleEvent, PuzzleMode, PuzzleObjection, PuzzleView, PuzzleWork } from '../state';
import { conflictClause, hintSentence, markName } from './hints';

export const PUZZLE_PROMPT = 'Enter a move, "hint", "show", "init" or "quit": ';
export const SHORT_PUZZLE_PROMPT = 'Enter a move: ';

/** Each fits the narrowest window. */
export const PUZZLE_RULES = ['Ships never touch, even at a corner.', "A number counts its line's ship cells."];

export const PUZZLE_KEYS = 'Enter lays ship, and Space water.';
export const PUZZLE_MOVES = 'Type "ship b2", "ship b2-b4", "water b2", "water row 3" or "clear b2".';
export const PUZZLE_MARKS = 'Marks: . unknown, - or ~ water, @ ship, o a ship of 1, < > ^ v its ends, # a middle.';

export function puzzleTitle({ puzzle, recipe, daily }: PuzzleGame): string {
  const size = `${puzzle.width}x${puzzle.height}`;
  return `${daily ? `Daily puzzle ${daily.date}` : 'Puzzle'}: ${recipe ? `${recipe.level}, ${size}` : size}`;
}

export function puzzleGoal({ lengths }: Puzzle): string {
  return `Find ${pluralize(lengths.length, 'ship')}, of ${formatList(lengths, 'and')}.`;
}

export function durationWords(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return minutes > 0 ? `${minutes} min ${seconds % 60} s` : `${seconds} s`;
}

export const SEEN_BEFORE = 'seen before';

export function solvedLine(game: PuzzleGame): string {
  return `Solved in ${[durationWords(secondsOf(game)), ...admissions(game.verdict, game.assists, SEEN_BEFORE)].join(', ')}.`;
}

/** The lines name no cell. The result comes last, since line mode ends with these lines. */
export function puzzleShareLines({ game, cells }: Pick<PuzzleView, 'game' | 'cells'>): string[] {
  const { recipe, daily, puzzle } = game;
  const size = recipe && recipe.size !== USUAL_PUZZLE_SIZE ? ` --size ${recipe.size}` : '';
  const command = daily ? `daily ${daily.date}` : recipe && `${recipe.level}${size} ${seedOption(recipe.seed)}`;
  return [
    `Battleship ${puzzleTitle(game).toLowerCase()}`,
    ...(command ? [`battleship puzzle ${command}`] : []),
    ...(isSolved(puzzle, cells) ? [solvedLine(game)] : []),
  ];
}

export function conflictSentence(puzzle: Puzzle, conflict: Conflict): string {
  return `${capitalise(conflictClause(puzzle, conflict))}.`;
}

function doubtSentence({ isFleetAssumed, lengths }: Puzzle, count: Solutions['count']): string {
  if (count === null)
    return 'The search gave up, so this puzzle may have no solution, or several. You can still play it.';
  const subject = isFleetAssumed ? `The file gives no fleet. With the usual one, ${lengths.join()}, it` : 'This puzzle';
  return count === 0
    ? `${subject} has no solution. Check it against the page.`
    : `${subject} has more than one solution. Any of them solves it.`;
}

function assessmentNote(puzzle: Puzzle, assessment: Assessment, asked: 'hint' | 'check'): Note {
  if (assessment.kind === 'impossible') return note(doubtSentence(puzzle, 0), 'refusal');
  if (assessment.kind === 'unknown') {
    const outcome = asked === 'hint' ? 'and no rule gives a step here' : 'so this position cannot be checked';
    return note(`The search gave up, ${outcome}.`, 'refusal');
  }
  if (assessment.kind !== 'wrong') return note('All is right so far.', 'triumph');
  return note(
    asked === 'hint' ? 'There is a slip. Another hint says where.' : 'Something is wrong. "hint" says where.',
    'refusal',
  );
}

export function foundShips({ puzzle }: PuzzleGame, cells: Cells): ShipStatus[] {
  const found = completeShips(puzzle, withPlainWater(puzzle, cells));
  return puzzle.lengths.map((length, index) => {
    const ship = found.filter((other) => other.length === length).at(index - puzzle.lengths.indexOf(length));
    return { length, isSunk: ship !== undefined, ship };
  });
}

/** Runs of one mark are said once. */
function lineSentence({ game: { puzzle }, shown: cells }: PuzzleView, line: number): string {
  const count = puzzle.counts[line];
  const runs = runsInWords(puzzle, cellsInLine(puzzle, line), (cell) => markName(cells[cell]));
  return `${capitalise(lineName(puzzle, line))} has ${shipCellsIn(puzzle, cells, line)}${count === null ? ', and no count' : ` of ${count}`}: ${runs}.`;
}

function description(view: PuzzleView, topic: Topic): string[] {
  const { game, cells } = view;
  const { puzzle } = game;
  if (topic === 'board') return [];
  if (topic === 'fleet') {
    const ships = foundShips(game, cells);
    const left = ships.filter(({ ship }) => !ship).map(({ length }) => length);
    const found = ships.flatMap(({ ship }) => (ship ? spanName(puzzle, ship) : []));
    return [`Complete: ${formatList(found, 'and') || 'none'}. Still to find: ${formatList(left, 'and') || 'none'}.`];
  }
  if (topic !== 'status')
    return [lineSentence(view, linesThrough(puzzle, topic.cells[0])[topic.axis === 'row' ? 0 : 1])];
  const needs = puzzle.counts.flatMap((count, line) => {
    const more = (count ?? 0) - shipCellsIn(puzzle, cells, line);
    return more > 0 ? `${lineName(puzzle, line)}, ${more}` : [];
  });
  return [
    `${[...cells].filter(isShipMark).length} of ${sum(puzzle.lengths)} ship cells are laid.${needs.length > 0 ? ` Still needed: ${needs.join('; ')}.` : ''}`,
  ];
}

/** The sentences that both front ends say. */
const OBJECTIONS: Readonly<Record<PuzzleObjection, string>> = {
  ...COMMON_OBJECTIONS,
  'puzzle solved': 'This puzzle is solved. "init" makes another.',
  'nothing to redo': 'There is nothing to redo.',
  'nothing laid': 'Nothing is laid yet.',
  'no hint told': 'There is no step to make. Ask for "hint" until it gives one.',
  'in a trial': 'A trial has begun. "keep" or "drop" ends it.',
  'no trial': 'There is no trial. "try" begins one.',
  'given cell': 'That is given, so it cannot be changed.',
  'no solution known': 'No solution of this puzzle is known.',
  'nothing wrong': 'There is nothing to go back to. "hint" says whether you have gone wrong.',
};

export function puzzleNotes(event: PuzzleEvent): Note[] {
  if (event.kind === 'declined') return refusal(OBJECTIONS[event.objection]);
  const { game, cells, shown } = event;
  const { puzzle } = game;
  switch (event.kind) {
    case 'puzzleOpened':
      return event.isResumed ? [note(`Resumed after ${pluralize(game.done, 'move')}.`)] : [];
    case 'puzzleMoved':
    case 'puzzleSolved':
    case 'puzzleShown':
      return [];
    case 'puzzleShared':
      return puzzleShareLines(event).map((text) => note(text, 'to copy'));
    case 'puzzleDoubtful':
      return [note(doubtSentence(puzzle, event.count), 'warning')];
    case 'puzzleHint':
      return [note(hintSentence(puzzle, shown, event), 'heading')];
    case 'puzzleSlip':
      return [
        note(
          `${cellName(puzzle, event.cell)} is not ${markName(cells[event.cell])}. Mend it, or "back" undoes ${pluralize(event.movesSince, 'move')}, to before the slip.`,
          'refusal',
        ),
      ];
    case 'puzzleCleared':
      return [note(`The marks are taken back. "${event.restoredBy}" restores them.`)];
    case 'puzzleTrial':
      return [
        note(
          event.isBegun
            ? 'A trial has begun. "keep" accepts its marks, and "drop" removes them.'
            : 'The trial is kept.',
        ),
      ];
    case 'puzzleJudged':
      return [assessmentNote(puzzle, event.assessment, event.asked)];
    case 'puzzleRead':
      return description(event, event.topic).map((text) => note(text));
  }
}

export function puzzleHelp(mode: PuzzleMode): string[] {
  return [
    `${puzzleGoal(mode.game.puzzle)} ${PUZZLE_RULES.join(' ')} It is solved once the ships are right, with or without the water.`,
    'Marks: . unknown, @ ship, - water, ~ water that follows, ≈ given water, ! a broken rule. After a hint, a check or show, a puzzle sets no record.',
  ];
}

export const PUZZLE_WORK_WORDS: Readonly<Record<Exclude<PuzzleWork, Pause>['kind'], string>> = {
  makePuzzle: 'Making the puzzle',
  solvePuzzle: 'Checking the puzzle',
  judgePuzzle: 'Looking at the puzzle',
  findPuzzle: 'Reading the stored puzzles',
  listPuzzles: 'Reading the stored puzzles',
};

export const RESTART_QUESTION = 'This puzzle is from a file. Start it over, or leave it for one of ours?';

/** What the row and the column of a cell still need, from the fullest to the barest. */
export function lineNeeds(puzzle: Puzzle, cells: Cells, cell: Cell): string[] {
  const needs = linesThrough(puzzle, cell).flatMap((line) => {
    const count = puzzle.counts[line];
    if (count === null) return [];
    const more = count - shipCellsIn(puzzle, cells, line);
    return `${lineName(puzzle, line)} ${more > 0 ? `needs ${more}` : more === 0 ? 'is done' : `is ${-more} over`}`;
  });
  const whole = capitalise(needs.join(', '));
  return [whole, whole.replace('column', 'col'), whole.replace('column ', '')];
}
