import type { Command, LineKind } from '../../../controls/commands';
import { askingInDaily, question } from '../../../controls/confirmation';
import { questionsAbout } from '../../../controls/questions';
import { goTo } from '../../../controls/update';
import { SHIP, UNKNOWN, USUAL_PUZZLE_SIZE, WATER } from '../logic/puzzle';
import { type PuzzleMode, type PuzzleObjection, type PuzzleUpdate, tellPuzzle, viewOf } from '../state';
import { RESTART_QUESTION } from '../words/game';
import { askAboutPuzzle, showSolution, toldStep } from './hints';
import { clearAll, dropTrial, goToMove, layStep, layTyped, setTrial } from './moves';
import { askForPuzzle } from './starting';

function onceSolved({ isSolved }: PuzzleMode): 'puzzle solved' | undefined {
  return isSolved ? 'puzzle solved' : undefined;
}

function withoutTrial(mode: PuzzleMode): PuzzleObjection | undefined {
  return onceSolved(mode) ?? (mode.game.trialFrom === undefined ? 'no trial' : undefined);
}

/** For a puzzle from a file, "restart" may well mean the same puzzle, so the full screen asks first. */
function anotherPuzzle(
  state: PuzzleUpdate,
  { game: { recipe }, isSolved }: PuzzleMode,
  _: string,
  kind: LineKind,
): PuzzleUpdate {
  if (recipe || isSolved || kind === 'answer')
    return askForPuzzle(state, recipe?.level ?? 'easy', recipe?.size ?? USUAL_PUZZLE_SIZE);
  return goTo(
    state,
    question(RESTART_QUESTION, { label: 'start over', command: 'reset' }, { label: 'another', command: 'init' }),
  );
}

function layCommand(name: string, summary: string, mark: string): Command<PuzzleUpdate, PuzzleMode> {
  return {
    name,
    argument: 'CELLS',
    needsArgument: true,
    summary,
    unless: onceSolved,
    run: (state, mode, text) => layTyped(state, mode, mark, text),
  };
}

export const BOARD_COMMANDS: readonly Command<PuzzleUpdate, PuzzleMode>[] = [
  layCommand('ship', 'as in b2, or b2-b4', SHIP),
  layCommand('water', 'the same, or row 3', WATER),
  layCommand('clear', 'make cells unknown, or all', UNKNOWN),
  {
    name: 'hint',
    label: 'Hint',
    summary: 'where to look; again, why',
    unless: onceSolved,
    run: askingInDaily('Take a hint', 'hint', (state, mode) => askAboutPuzzle(state, mode, 'hint')),
  },
  {
    name: 'apply',
    summary: "make the hint's move",
    unless: (mode) => (toldStep(mode) ? undefined : 'no hint told'),
    run(state, mode) {
      const step = toldStep(mode);
      return step ? layStep(state, mode, step) : state;
    },
  },
  {
    name: 'check',
    label: 'Check',
    summary: 'whether all is right so far',
    unless: onceSolved,
    run: askingInDaily('Check the position', 'check', (state, mode) => askAboutPuzzle(state, mode, 'check')),
  },
  {
    name: 'back',
    label: 'Go back',
    summary: 'to the last sound position',
    unless: ({ slip }) => (slip ? undefined : 'nothing wrong'),
    run: (state, mode) =>
      tellPuzzle(goToMove(state, mode, mode.slip?.soundMoves ?? 0), mode, {
        kind: 'puzzleCleared',
        restoredBy: 'redo',
      }),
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
  {
    name: 'try',
    label: 'Try a guess',
    summary: 'begin a trial, in its own colour',
    unless: (mode) => onceSolved(mode) ?? (mode.game.trialFrom === undefined ? undefined : 'in a trial'),
    run: (state, mode) => setTrial(state, mode, { isBegun: true }),
  },
  {
    name: 'keep',
    label: 'Keep it',
    summary: "accept the trial's marks",
    unless: withoutTrial,
    run: (state, mode) => setTrial(state, mode, { isBegun: false }),
  },
  { name: 'drop', label: 'Drop it', summary: "remove the trial's marks", unless: withoutTrial, run: dropTrial },
  { name: 'reset', label: 'Start over', summary: 'clear all; undo brings it back', unless: onceSolved, run: clearAll },
  {
    name: 'show',
    label: 'Show the ships',
    summary: 'see them, until you move',
    unless: onceSolved,
    run: askingInDaily('Show the ships', 'show', showSolution),
  },
  {
    name: 'init',
    summary: 'another puzzle',
    aliases: ['new', 'new game', 'restart'],
    run: anotherPuzzle,
  },
  {
    name: 'share',
    label: 'Share',
    summary: 'this puzzle, for a friend',
    run: (state, mode) => tellPuzzle(state, mode, { kind: 'puzzleShared' }),
  },
  ...questionsAbout<PuzzleUpdate, PuzzleMode>({
    sea: ({ game }) => game.puzzle,
    event: (mode, topic, state) => ({ kind: 'puzzleRead', ...viewOf(state, mode), topic }),
  }),
];
