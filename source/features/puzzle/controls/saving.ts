import { clamp } from '../../../common/numbers';
import { pause } from '../../../controls/task';
import { withMode } from '../../../controls/update';
import type { PuzzleGame } from '../records/game';
import { type PuzzleMode, type PuzzleTask, type PuzzleUpdate, tellPuzzle } from '../state';

const MILLISECONDS_BETWEEN_TICKS = 5000;

/** A longer gap than this between two counts means that the process was stopped or the machine asleep. */
const LONGEST_GAP = 2 * MILLISECONDS_BETWEEN_TICKS;

/** Adds the time since it was last counted. The clock of a solved puzzle has stopped. */
export function withClock(mode: PuzzleMode, time: string): PuzzleMode {
  if (mode.isSolved || mode.clockedAt === undefined) return mode;
  const passed = clamp(Date.parse(time) - Date.parse(mode.clockedAt), 0, LONGEST_GAP);
  return { ...mode, clockedAt: time, game: { ...mode.game, milliseconds: mode.game.milliseconds + passed } };
}

export function tickClock(state: PuzzleUpdate): PuzzleUpdate {
  const mode = state.modes.at(0);
  return mode && !mode.isSolved ? withMode(state, withClock(mode, state.context.now.time)) : state;
}

/** The clock runs only while the puzzle is in sight. */
export function runOrStopClock(state: PuzzleUpdate, mode: PuzzleMode, isInSight: boolean): PuzzleUpdate {
  const { time } = state.context.now;
  return withMode(state, { ...withClock(mode, time), clockedAt: isInSight ? time : undefined });
}

/** The clock is saved as it runs, so that a second window, or a run after a crash, starts from the time spent. */
export function clockTasks({ game, isSolved, clockedAt }: PuzzleMode, state: PuzzleUpdate): PuzzleTask[] {
  const tick = (): PuzzleUpdate => tickClock(state);
  return isSolved || clockedAt === undefined
    ? []
    : [pause(`${game.id} clock`, 'timer', MILLISECONDS_BETWEEN_TICKS, tick)];
}

/** Goes on with the puzzle as it was stored. A solved one is announced when its verdict comes. */
export function adoptPuzzle(state: PuzzleUpdate, game: PuzzleGame): PuzzleUpdate {
  const [before] = state.modes;
  const clockedAt =
    before.clockedAt && game.milliseconds > before.game.milliseconds ? state.context.now.time : before.clockedAt;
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
