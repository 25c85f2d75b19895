import { PENDING } from '../../../common/result';
import type { Command, Controls } from '../../../controls/commands';
import { refuseWithReason } from '../../../controls/events';
import {
  ARROWS,
  type Binding,
  HELP_KEY,
  MENU_KEY,
  type NextStep,
  type Press,
  QUIT_KEY,
  stepKeys,
  stepOf,
} from '../../../controls/keys';
import { questionsAbout } from '../../../controls/questions';
import { withBarText, withMode } from '../../../controls/update';
import { type Cell, stepWithin } from '../../../engine/cell';
import { parseCell } from '../../../engine/position';
import { linesThrough, SHIP, UNKNOWN, USUAL_PUZZLE_SIZE, WATER } from '../logic/puzzle';
import {
  type PuzzleEvent,
  type PuzzleMode,
  type PuzzleUpdate,
  type PuzzleWork,
  type SeenPuzzle,
  tellPuzzle,
} from '../state';
import { askAboutPuzzle, puzzleTasks, showSolution } from './hints';
import { dragStroke, fillWithWater, goToMove, lay, layTyped, markAfterToggle, startStroke } from './moves';
import { clockTasks } from './saving';
import { askForPuzzle } from './starting';

export const PUZZLE_STEPS: readonly NextStep[] = [
  { command: 'init', label: 'Another puzzle' },
  { command: 'share', label: 'Challenge a friend' },
];

function onceSolved({ isSolved }: PuzzleMode): 'puzzle solved' | undefined {
  return isSolved ? 'puzzle solved' : undefined;
}

function layCommand(name: string, summary: string, mark: string): Command<PuzzleUpdate, PuzzleMode> {
  return {
    name,
    argument: 'CELLS',
    summary,
    unless: onceSolved,
    run: (state, mode, text) => layTyped(state, mode, mark, text),
  };
}

const COMMANDS: readonly Command<PuzzleUpdate, PuzzleMode>[] = [
  layCommand('ship', 'as in b2, or b2-b4', SHIP),
  layCommand('water', 'the same, or row 3', WATER),
  layCommand('clear', 'make cells unknown again', UNKNOWN),
  {
    name: 'hint',
    label: 'Hint',
    summary: 'where to look; again, why',
    unless: onceSolved,
    run: (state, mode) => askAboutPuzzle(state, mode, 'hint'),
  },
  {
    name: 'check',
    label: 'Check',
    summary: 'whether all is right so far',
    unless: onceSolved,
    run: (state, mode) => askAboutPuzzle(state, mode, 'check'),
  },
  {
    name: 'back',
    label: 'Go back',
    summary: 'to the last sound position',
    unless: ({ soundMoves }) => (soundMoves === undefined ? 'nothing wrong' : undefined),
    run: (state, mode) => goToMove(state, mode, mode.soundMoves ?? 0),
  },
  {
    name: 'undo',
    label: 'Undo',
    summary: 'take back a move',
    unless: onceSolved,
    run: (state, mode) => goToMove(state, mode, mode.game.done - 1),
  },
  {
    name: 'redo',
    label: 'Redo',
    summary: 'make it again',
    unless: onceSolved,
    run: (state, mode) => goToMove(state, mode, mode.game.done + 1),
  },
  { name: 'show', label: 'Show the ships', summary: 'see them, until you move', unless: onceSolved, run: showSolution },
  {
    name: 'init',
    summary: 'another puzzle',
    aliases: ['new', 'new game', 'restart'],
    run: (state, { game: { recipe } }) =>
      askForPuzzle(state, recipe?.level ?? 'easy', recipe?.size ?? USUAL_PUZZLE_SIZE),
  },
  {
    name: 'share',
    label: 'Share',
    summary: 'this puzzle, for a friend',
    run: (state, mode) => tellPuzzle(state, mode, { kind: 'puzzleShared' }),
  },
  ...questionsAbout<PuzzleUpdate, PuzzleMode>({
    sea: ({ game }) => game.puzzle,
    event: ({ game, cells }, topic) => ({ kind: 'puzzleRead', game, cells, topic }),
  }),
];

/** A position in the bar, alone or after a move's word, previews the cursor. */
export function puzzleAim({ game, cursor }: PuzzleMode, text: string): Cell {
  const cell = text === '' ? undefined : parseCell(game.puzzle, text.replace(/^\s*(ship|water|clear)\s+/i, ''));
  return cell?.ok ? cell.value : cursor;
}

function solvedKeys(mode: PuzzleMode): Binding<PuzzleUpdate>[] {
  const choose = (state: PuzzleUpdate, chosen: number): PuzzleUpdate => withMode(state, { ...mode, chosen });
  return [...stepKeys(PUZZLE_STEPS, mode.chosen, choose), MENU_KEY, HELP_KEY, QUIT_KEY];
}

function keys(mode: PuzzleMode, session: PuzzleUpdate): Binding<PuzzleUpdate>[] {
  if (mode.isSolved) return solvedKeys(mode);
  const { puzzle } = mode.game;
  const aim = puzzleAim(mode, session.context.barText);
  const [row, column] = linesThrough(puzzle, aim);
  const toggle =
    (mark: string) =>
    (state: PuzzleUpdate): PuzzleUpdate =>
      lay(state, mode, markAfterToggle(mode, aim, mark), [aim]);
  const click =
    (mark: string) =>
    (state: PuzzleUpdate, { cell, item }: Press): PuzzleUpdate =>
      item === undefined ? startStroke(state, mode, cell ?? aim, mark) : fillWithWater(state, mode, item);
  const hint: Binding<PuzzleUpdate> =
    mode.soundMoves === undefined
      ? {
          keys: ['tab'],
          label: 'Tab',
          hint: mode.hint && !mode.hint.isTold ? 'why' : 'hint',
          help: 'a hint; again, its reason',
          does: { command: 'hint' },
        }
      : { keys: ['tab'], label: 'Tab', hint: 'go back', does: { command: 'back' } };
  return [
    {
      keys: ['enter'],
      label: 'Enter',
      hint: 'ship',
      help: 'lay ship, as a click does; again clears',
      shoots: true,
      does: toggle(SHIP),
    },
    {
      keys: [' '],
      label: 'Space',
      hint: 'water',
      help: 'lay water, as a right click does',
      shoots: true,
      does: toggle(WATER),
    },
    hint,
    { keys: ['-'], label: '-', hint: 'undo', help: 'undo', does: { command: 'undo' } },
    { keys: ['+'], label: '+', help: 'redo', does: { command: 'redo' } },
    {
      keys: ['='],
      label: '=',
      help: "fill this row with water; or click the row's count",
      does: (state) => fillWithWater(state, mode, row),
    },
    {
      keys: ['|'],
      label: '|',
      help: 'fill this column with water',
      does: (state) => fillWithWater(state, mode, column),
    },
    {
      keys: ARROWS,
      label: 'arrows',
      help: 'move the cursor',
      does: (state, press) =>
        withMode(aim === mode.cursor ? state : withBarText(state, ''), {
          ...mode,
          cursor: stepWithin(puzzle, aim, stepOf(press)),
        }),
    },
    { keys: ['click'], label: 'click', does: click(SHIP) },
    { keys: ['rightClick'], label: 'right click', does: click(WATER) },
    {
      keys: ['drag'],
      label: 'drag',
      help: 'paint a line',
      does: (state, { cell = aim }) => dragStroke(state, mode, cell),
    },
    {
      keys: ['release'],
      label: 'release',
      does: (state) => (mode.stroke ? withMode(state, { ...mode, stroke: undefined }) : state),
    },
    MENU_KEY,
    HELP_KEY,
    QUIT_KEY,
  ];
}

export const PUZZLE: Controls<PuzzleUpdate, PuzzleMode, PuzzleWork> = {
  commands: COMMANDS,
  keys,
  submit: (state, mode, line) =>
    mode.isSolved ? refuseWithReason(state, 'puzzle solved') : layTyped(state, mode, SHIP, line),
  tasks: (mode, state) => [...puzzleTasks(mode, state), ...clockTasks(mode, state)],
};

/** The solution reaches a screen only while it is shown. */
export function redactPuzzle(mode: PuzzleMode, told: readonly PuzzleEvent[]): SeenPuzzle {
  return { ...mode, solutions: mode.isSolutionShown ? mode.solutions : PENDING, told };
}
