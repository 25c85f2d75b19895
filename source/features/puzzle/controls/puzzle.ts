import { PENDING } from '../../../common/result';
import type { Controls } from '../../../controls/commands';
import { refuseWithReason } from '../../../controls/events';
import {
  ARROWS,
  type Binding,
  HELP_KEY,
  MENU_KEY,
  type Press,
  QUIT_KEY,
  stepKeys,
  stepOf,
} from '../../../controls/keys';
import { withBarText, withMode } from '../../../controls/update';
import { type Cell, stepWithin } from '../../../engine/cell';
import { parseCell } from '../../../engine/position';
import { linesThrough, SHIP, WATER } from '../logic/puzzle';
import type { PuzzleEvent, PuzzleMode, PuzzleUpdate, PuzzleWork, SeenPuzzle } from '../state';
import { BOARD_COMMANDS } from './commands';
import { puzzleTasks, toldStep } from './hints';
import { dragStroke, fillLine, lay, layTyped, markAfterToggle, startStroke } from './moves';
import { puzzleSteps } from './next-steps';
import { clockTasks } from './saving';

/** A position in the bar, alone or after a move's word, previews the cursor. */
export function puzzleAim({ game, cursor }: PuzzleMode, text: string): Cell {
  const cell = text === '' ? undefined : parseCell(game.puzzle, text.replace(/^\s*(ship|water|clear)\s+/i, ''));
  return cell?.ok ? cell.value : cursor;
}

function solvedKeys(mode: PuzzleMode, { context }: PuzzleUpdate): Binding<PuzzleUpdate>[] {
  const choose = (state: PuzzleUpdate, chosen: number): PuzzleUpdate => withMode(state, { ...mode, chosen });
  return [...stepKeys(puzzleSteps(mode.game, context.now.today), mode.chosen, choose), MENU_KEY, HELP_KEY, QUIT_KEY];
}

function hintKey(mode: PuzzleMode): Binding<PuzzleUpdate> {
  const { hint, slip } = mode;
  const key = { keys: ['tab'], label: 'Tab', help: 'a hint; again, why; again, make the move' } as const;
  if (toldStep(mode)) return { ...key, hint: 'do it', does: { command: 'apply' } };
  if (slip?.isNamed) return { ...key, does: { command: 'hint' } };
  const more = hint ? (hint.part > 0 ? 'next' : 'why') : slip && 'where';
  return { ...key, hint: more || 'hint', does: { command: 'hint' } };
}

function keys(mode: PuzzleMode, session: PuzzleUpdate): Binding<PuzzleUpdate>[] {
  if (mode.isSolved) return solvedKeys(mode, session);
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
      item === undefined ? startStroke(state, mode, cell ?? aim, mark) : fillLine(state, mode, item);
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
      isEssential: true,
      help: 'lay water, as a right click does',
      shoots: true,
      does: toggle(WATER),
    },
    hintKey(mode),
    {
      keys: ['=', '|'],
      label: '= |',
      hint: 'fill',
      help: 'fill this row, or this column; or click its count',
      does: (state, { key }) => fillLine(state, mode, key === '=' ? row : column),
    },
    { keys: ['-'], label: '-', hint: 'undo', help: 'undo', does: { command: 'undo' } },
    { keys: ['+'], label: '+', help: 'redo', does: { command: 'redo' } },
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
  commands: BOARD_COMMANDS,
  keys,
  submit: (state, mode, line) =>
    mode.isSolved ? refuseWithReason(state, 'puzzle solved') : layTyped(state, mode, SHIP, line),
  tasks: (mode, state) => [...puzzleTasks(mode, state), ...clockTasks(mode, state)],
};

/** The solution reaches a screen only while it is shown. */
export function redactPuzzle(mode: PuzzleMode, told: readonly PuzzleEvent[]): SeenPuzzle {
  return { ...mode, solutions: mode.isSolutionShown ? mode.solutions : PENDING, told };
}
