import { type Deferred, readyValue, toDeferred, UNAVAILABLE } from '../../../common/result';
import { refuseWithReason } from '../../../controls/events';
import { withMode } from '../../../controls/update';
import type { Assessment } from '../logic/hints';
import type { Solutions } from '../logic/search';
import { lastPartOf, type PuzzleStep } from '../logic/steps';
import { type PuzzleStatistics, type PuzzleSummary, puzzleStatistics } from '../records/statistics';
import { type PuzzleHint, type PuzzleMode, type PuzzleTask, type PuzzleUpdate, task, tellPuzzle } from '../state';
import { withSolutions } from './starting';

// The help that a player can ask for in a puzzle. All of it is assistance.

/** The next part of the hint. At the end it stays on the step. */
function tellMore(state: PuzzleUpdate, mode: PuzzleMode, { step, part }: PuzzleHint): PuzzleUpdate {
  const hint = { step, part: Math.min(part + 1, lastPartOf(step)) };
  const cursor = hint.part === lastPartOf(step) ? (step.ship.at(0) ?? step.water[0]) : mode.cursor;
  const told = { ...mode, hint, cursor };
  return tellPuzzle(withMode(state, told), told, { kind: 'puzzleHint', ...hint });
}

export function askAboutPuzzle(state: PuzzleUpdate, mode: PuzzleMode, asked: 'hint' | 'check'): PuzzleUpdate {
  const { hint, slip, game } = mode;
  if (asked === 'hint' && hint) return tellMore(state, mode, hint);
  if (asked === 'check' || !slip) return withMode(state, { ...mode, asked, wantsReason: mode.asked === 'hint' });
  const named = { ...mode, slip: { ...slip, isNamed: true }, cursor: slip.cell };
  return tellPuzzle(withMode(state, named), named, {
    kind: 'puzzleSlip',
    cell: slip.cell,
    movesSince: game.done - slip.soundMoves,
  });
}

/** The step, once all of its hint has been told. */
export function toldStep({ hint }: PuzzleMode): PuzzleStep | undefined {
  return hint && hint.part === lastPartOf(hint.step) ? hint.step : undefined;
}

export function showSolution(state: PuzzleUpdate, mode: PuzzleMode): PuzzleUpdate {
  const solution = readyValue(mode.solutions)?.first;
  if (!solution) return refuseWithReason(state, 'no solution known');
  const shown = { ...mode, isSolutionShown: !mode.isSolutionShown };
  return tellPuzzle(withMode(state, shown), shown, { kind: 'puzzleShown', solution });
}

function applyAssessment(
  state: PuzzleUpdate,
  before: PuzzleMode,
  asked: 'hint' | 'check',
  assessment: Assessment,
): PuzzleUpdate {
  const mode = { ...before, asked: undefined };
  const hint = assessment.kind === 'step' ? { step: assessment.step, part: 0 } : undefined;
  const slip = asked === 'hint' && assessment.kind === 'wrong' ? { ...assessment, isNamed: false } : undefined;
  const next = { ...mode, hint: hint ?? mode.hint, slip: slip ?? mode.slip };
  if (mode.wantsReason && (hint || slip)) return askAboutPuzzle(state, next, 'hint');
  return tellPuzzle(
    withMode(state, next),
    next,
    hint ? { kind: 'puzzleHint', ...hint } : { kind: 'puzzleJudged', assessment, asked },
  );
}

export function puzzleTasks(mode: PuzzleMode, state: PuzzleUpdate): PuzzleTask[] {
  const { game, asked, solutions } = mode;
  const { id, puzzle, moves, done: count } = game;
  if (mode.isSolved) {
    const settle = (standing: Deferred<PuzzleStatistics>): PuzzleUpdate => withMode(state, { ...mode, standing });
    const done = (puzzles: readonly PuzzleSummary[]): PuzzleUpdate =>
      settle(toDeferred(puzzleStatistics(puzzles, state.context.now)));
    const listing = task(
      `${id} solved`,
      'background',
      { kind: 'listPuzzles' },
      { done, failed: () => settle(UNAVAILABLE) },
    );
    return mode.standing.status === 'pending' ? [listing] : [];
  }
  if (solutions.status !== 'ready') {
    const done = (found: Solutions): PuzzleUpdate => withSolutions(state, mode, found);
    return [
      task(
        id,
        'awaited',
        { kind: 'solvePuzzle', puzzle },
        { done, failed: () => done({ count: null, first: undefined }) },
      ),
    ];
  }
  if (!asked) return [];
  const work = {
    kind: 'judgePuzzle',
    puzzle,
    solutions: solutions.value,
    moves: moves.slice(0, count),
    wantsStep: asked === 'hint',
  } as const;
  const done = (assessment: Assessment): PuzzleUpdate => applyAssessment(state, mode, asked, assessment);
  return [
    task(`${id} ${asked} ${mode.cells}`, 'awaited', work, {
      done,
      failed: () => withMode(state, { ...mode, asked: undefined }),
    }),
  ];
}
