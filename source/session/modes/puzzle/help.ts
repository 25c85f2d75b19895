import { type Deferred, readyValue, settled, UNAVAILABLE } from '../../../common/result';
import type { Assessment } from '../../../puzzle/hints';
import type { Solutions } from '../../../puzzle/search';
import type { Listing } from '../../../records/choosing';
import { type PuzzleStatistics, puzzleStatistics } from '../../../records/puzzle-statistics';
import { tellPuzzle, withSolutions } from '../../games/puzzles';
import { declined } from '../../outbox';
import type { PuzzleMode, Session } from '../../state';
import { type Task, task } from '../../tasks/task';
import { withMode } from '../stack';

// The help that a player can ask for in a puzzle. All of it is assistance.

export function askAboutPuzzle(state: Session, mode: PuzzleMode, asked: 'hint' | 'check'): Session {
  if (asked === 'check' || !mode.hint) return withMode(state, { ...mode, asked, wantsReason: mode.asked === 'hint' });
  const hint = { ...mode.hint, isTold: true };
  const told = { ...mode, hint, cursor: hint.step.ship.at(0) ?? hint.step.water[0] };
  return tellPuzzle(withMode(state, told), told, { kind: 'puzzleHint', ...hint });
}

export function showSolution(state: Session, mode: PuzzleMode): Session {
  const solution = readyValue(mode.solutions)?.first;
  if (!solution) return declined(state, 'no solution known');
  const shown = { ...mode, isSolutionShown: !mode.isSolutionShown };
  return tellPuzzle(withMode(state, shown), shown, { kind: 'puzzleShown', solution });
}

function takeAssessment(state: Session, before: PuzzleMode, asked: 'hint' | 'check', assessment: Assessment): Session {
  const mode = { ...before, asked: undefined };
  if (assessment.kind === 'step') {
    const hint = { step: assessment.step, isTold: false };
    if (mode.wantsReason) return askAboutPuzzle(state, { ...mode, hint }, 'hint');
    return tellPuzzle(withMode(state, { ...mode, hint }), mode, { kind: 'puzzleHint', ...hint });
  }
  const soundMoves = asked === 'hint' && assessment.kind === 'wrong' ? assessment.soundMoves : mode.soundMoves;
  return tellPuzzle(withMode(state, { ...mode, soundMoves }), mode, { kind: 'puzzleJudged', assessment, asked });
}

export function puzzleTasks(mode: PuzzleMode, state: Session): Task[] {
  const { game, asked, solutions } = mode;
  const { id, puzzle, moves, done: count } = game;
  if (mode.isSolved) {
    const take = (standing: Deferred<PuzzleStatistics>): Session => withMode(state, { ...mode, standing });
    const done = ({ puzzles }: Listing): Session => take(settled(puzzleStatistics(puzzles, state.now.today)));
    const listing = task(`${id} solved`, 'background', { kind: 'list' }, { done, failed: () => take(UNAVAILABLE) });
    return mode.standing.status === 'pending' ? [listing] : [];
  }
  if (solutions.status !== 'ready') {
    const done = (found: Solutions): Session => withSolutions(state, mode, found);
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
  const done = (assessment: Assessment): Session => takeAssessment(state, mode, asked, assessment);
  return [
    task(`${id} ${asked} ${mode.cells}`, 'awaited', work, {
      done,
      failed: () => withMode(state, { ...mode, asked: undefined }),
    }),
  ];
}
