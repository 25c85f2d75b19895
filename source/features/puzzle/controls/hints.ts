import { type Deferred, readyValue, toDeferred, UNAVAILABLE } from '../../../common/result';
import { refuseWithReason } from '../../../controls/events';
import { withMode } from '../../../controls/update';
import type { Assessment } from '../logic/hints';
import type { Solutions } from '../logic/search';
import { type PuzzleStatistics, type PuzzleSummary, puzzleStatistics } from '../records/statistics';
import { type PuzzleMode, type PuzzleTask, type PuzzleUpdate, task, tellPuzzle } from '../state';
import { withSolutions } from './starting';

// The help that a player can ask for in a puzzle. All of it is assistance.

export function askAboutPuzzle(state: PuzzleUpdate, mode: PuzzleMode, asked: 'hint' | 'check'): PuzzleUpdate {
  if (asked === 'check' || !mode.hint) return withMode(state, { ...mode, asked, wantsReason: mode.asked === 'hint' });
  const hint = { ...mode.hint, isTold: true };
  const told = { ...mode, hint, cursor: hint.step.ship.at(0) ?? hint.step.water[0] };
  return tellPuzzle(withMode(state, told), told, { kind: 'puzzleHint', ...hint });
}

export function showSolution(state: PuzzleUpdate, mode: PuzzleMode): PuzzleUpdate {
  const solution = readyValue(mode.solutions)?.first;
  if (!solution) return refuseWithReason(state, 'no solution known');
  const shown = { ...mode, isSolutionShown: !mode.isSolutionShown };
  return tellPuzzle(withMode(state, shown), shown, { kind: 'puzzleShown', solution });
}

function takeAssessment(
  state: PuzzleUpdate,
  before: PuzzleMode,
  asked: 'hint' | 'check',
  assessment: Assessment,
): PuzzleUpdate {
  const mode = { ...before, asked: undefined };
  if (assessment.kind === 'step') {
    const hint = { step: assessment.step, isTold: false };
    if (mode.wantsReason) return askAboutPuzzle(state, { ...mode, hint }, 'hint');
    return tellPuzzle(withMode(state, { ...mode, hint }), mode, { kind: 'puzzleHint', ...hint });
  }
  const soundMoves = asked === 'hint' && assessment.kind === 'wrong' ? assessment.soundMoves : mode.soundMoves;
  return tellPuzzle(withMode(state, { ...mode, soundMoves }), mode, { kind: 'puzzleJudged', assessment, asked });
}

export function puzzleTasks(mode: PuzzleMode, state: PuzzleUpdate): PuzzleTask[] {
  const { game, asked, solutions } = mode;
  const { id, puzzle, moves, done: count } = game;
  if (mode.isSolved) {
    const take = (standing: Deferred<PuzzleStatistics>): PuzzleUpdate => withMode(state, { ...mode, standing });
    const done = (puzzles: readonly PuzzleSummary[]): PuzzleUpdate =>
      take(toDeferred(puzzleStatistics(puzzles, state.context.now.today)));
    const listing = task(
      `${id} solved`,
      'background',
      { kind: 'listPuzzles' },
      { done, failed: () => take(UNAVAILABLE) },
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
  const done = (assessment: Assessment): PuzzleUpdate => takeAssessment(state, mode, asked, assessment);
  return [
    task(`${id} ${asked} ${mode.cells}`, 'awaited', work, {
      done,
      failed: () => withMode(state, { ...mode, asked: undefined }),
    }),
  ];
}
