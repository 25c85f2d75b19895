import { pause } from '../../../controls/task';
import { withMode } from '../../../controls/update';
import type { PuzzleGame } from '../records/game';
import { type PuzzleMode, type PuzzleTask, type PuzzleUpdate, tellPuzzle } from '../state';

const MILLISECONDS_BETWEEN_TICKS = 5000;

/** Adds the time since it was last counted. The clock of a solved puzzle has stopped. */
export function withClock(mode: PuzzleMode, time: string): PuzzleMode {
  if (mode.isSolved) return mode;
  const passed = Math.max(0, Date.parse(time) - Date.parse(mode.clockedAt));
  return { ...mode, clockedAt: time, game: { ...mode.game, milliseconds: mode.game.milliseconds + passed } };
}

export function tickClock(state: PuzzleUpdate): PuzzleUpdate {
  const mode = state.modes.at(0);
  return mode && !mode.isSolved ? withMode(state, withClock(mode, state.context.now.time)) : state;
}

/** The clock is saved as it runs, so that a second window, or a run after a crash, starts from the time spent. */
export function clockTasks({ game, isSolved }: PuzzleMode, state: PuzzleUpdate): PuzzleTask[] {
  return isSolved || !state.context.isSaving
    ? []
    : [pause(`${game.id} clock`, 'timer', MILLISECONDS_BETWEEN_TICKS, () => tickClock(state))];
}

/** Goes on with the puzzle as it was stored. A solved one is announced when its verdict comes. */
export function adoptPuzzle(state: PuzzleUpdate, game: PuzzleGame): PuzzleUpdate {
  const [before] = state.modes;
  const clockedAt = game.milliseconds > before.game.milliseconds ? state.context.now.time : before.clockedAt;
  const mode = { ...before, game, clockedAt };
  const next = withMode(state, mode);
  return game.verdict && !before.game.verdict ? tellPuzzle(next, mode, { kind: 'puzzleSolved' }) : next;
}

/** Notes in the game the help that is about to be shown. */
export function notePuzzleHelp(state: PuzzleUpdate, mode: PuzzleMode): PuzzleUpdate {
  const { game } = mode;
  const fresh = ([mode.asked, mode.isSolutionShown && 'show'] as const).flatMap((assist) =>
    assist && !game.assists.includes(assist) ? assist : [],
  );
  if (mode.isSolved || fresh.length === 0) return state;
  const times = { ...game.times, played: state.context.now.time };
  return withMode(state, { ...mode, game: { ...game, assists: [...game.assists, ...fresh], times } });
}
