import { type Deferred, readyValue, settled, UNAVAILABLE } from '../../../engine/result';
import type { Verdict } from '../../../puzzle/hints';
import type { Solutions } from '../../../puzzle/search';
import { type PuzzleStatistics, puzzleStatistics } from '../../../records/puzzle-statistics';
import { tellPuzzle, withSolutions } from '../../games/puzzles';
import { declined } from '../../outbox';
import type { PuzzleMode, Session } from '../../state';
import { type Task, task } from '../../tasks/task';
import type { PuzzleListing } from '../../tasks/work';
import { withMode } from '../stack';
import { withPuzzleAssist } from './moves';

// The help that a player can ask for in a puzzle. All of it is assistance.

export function askAboutPuzzle(state: Session, mode: PuzzleMode, asked: 'hint' | 'check'): Session {
  const assisted = withPuzzleAssist(state, mode, asked);
  if (asked === 'check' || !mode.hint)
    return withMode(state, { ...assisted, asked, wantsReason: mode.asked === 'hint' });
  const hint = { ...mode.hint, isTold: true };
  const told = { ...assisted, hint, cursor: hint.step.ship.at(0) ?? hint.step.water[0] };
  return tellPuzzle(withMode(state, told), told, { kind: 'puzzleHint', ...hint });
}

export function showSolution(state: Session, mode: PuzzleMode): Session {
  const solution = readyValue(mode.solutions)?.first;
  if (!solution) return declined(state, 'no solution known');
  const shown = { ...withPuzzleAssist(state, mode, 'show'), isSolutionShown: !mode.isSolutionShown };
  return tellPuzzle(withMode(state, shown), shown, { kind: 'puzzleShown', solution });
}

function takeVerdict(state: Session, before: PuzzleMode, asked: 'hint' | 'check', verdict: Verdict): Session {
  const mode = { ...before, asked: undefined };
  if (verdict.kind === 'step') {
    const hint = { step: verdict.step, isTold: false };
    if (mode.wantsReason) return askAboutPuzzle(state, { ...mode, hint }, 'hint');
    return tellPuzzle(withMode(state, { ...mode, hint }), mode, { kind: 'puzzleHint', ...hint });
  }
  const soundMoves = asked === 'hint' && verdict.kind === 'wrong' ? verdict.soundMoves : mode.soundMoves;
  return tellPuzzle(withMode(state, { ...mode, soundMoves }), mode, { kind: 'puzzleJudged', verdict, asked });
}

export function puzzleTasks(mode: PuzzleMode, state: Session): Task[] {
  const { game, asked, solutions } = mode;
  const { id, puzzle, moves, done: count } = game;
  if (mode.isSolved) {
    const take = (standing: Deferred<PuzzleStatistics>): Session => withMode(state, { ...mode, standing });
    const done = ({ puzzles }: PuzzleListing): Session => take(settled(puzzleStatistics(puzzles, state.now.today)));
    const listing = task(
      `${id} solved`,
      'background',
      { kind: 'puzzles', date: undefined },
      { done, failed: () => take(UNAVAILABLE) },
    );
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
  const done = (verdict: Verdict): Session => takeVerdict(state, mode, asked, verdict);
  return [
    task(`${id} ${asked} ${mode.cells}`, 'awaited', work, {
      done,
      failed: () => withMode(state, { ...mode, asked: undefined }),
    }),
  ];
}
