import { PENDING, settled } from '../../common/result';
import { unknownWord } from '../../common/spelling';
import { fold } from '../../common/text';
import { nextSeed } from '../../engine/seed';
import { dailyRecipe, type MadePuzzle } from '../../puzzle/making';
import { isSolved } from '../../puzzle/position';
import { PUZZLE_LEVELS, PUZZLE_SIZES, type Puzzle, type PuzzleLevel, USUAL_PUZZLE_SIZE } from '../../puzzle/puzzle';
import type { Solutions } from '../../puzzle/search';
import { parseDailyDate, weekdayOf } from '../../records/calendar';
import { cellsOfGame, newPuzzleGame, type PuzzleGame } from '../../records/puzzle-game';
import type { PuzzleEvent, PuzzleView } from '../events';
import { puzzleMode, withMode } from '../modes/stack';
import { refused, tell } from '../outbox';
import type { PuzzleMode, PuzzleRequest, Session } from '../state';
import { pause, type Task, task } from '../tasks/task';
import type { StoredPuzzle } from '../tasks/work';
import { leaveGameFor, nextId } from './starting';

// How a puzzle is asked for and opened, and its clock.

const MILLISECONDS_BETWEEN_TICKS = 5000;

/** An event less the fields that every one has. */
type Details<Event = PuzzleEvent> = Event extends PuzzleView ? Omit<Event, keyof PuzzleView> : never;

export function tellPuzzle(state: Session, { game, cells }: PuzzleMode, event: Details): Session {
  return tell(state, { kind: 'puzzle', event: { game, cells, ...event } });
}

/** Adds the time since it was last counted. The clock of a solved puzzle has stopped. */
export function withClock(mode: PuzzleMode, time: string): PuzzleMode {
  if (mode.isSolved) return mode;
  const passed = Math.max(0, Date.parse(time) - Date.parse(mode.clockedAt));
  return { ...mode, clockedAt: time, game: { ...mode.game, milliseconds: mode.game.milliseconds + passed } };
}

export function tickClock(state: Session): Session {
  const mode = puzzleMode(state);
  return mode && !mode.isSolved ? withMode(state, withClock(mode, state.now.time)) : state;
}

/** The clock is saved as it runs, so that a second window, or a run after a crash, starts from the time spent. */
export function clockTasks({ game, isSolved }: PuzzleMode, state: Session): Task[] {
  return isSolved || !state.saving.isOn
    ? []
    : [pause(`${game.id} clock`, 'timer', MILLISECONDS_BETWEEN_TICKS, () => tickClock(state))];
}

/** Says so where the puzzle has no solution, or several. */
export function withSolutions(state: Session, mode: PuzzleMode, solutions: Solutions): Session {
  const known = withMode(state, { ...mode, solutions: settled(solutions) });
  return solutions.count === 1 ? known : tellPuzzle(known, mode, { kind: 'puzzleDoubtful', count: solutions.count });
}

export function openPuzzle(before: Session, game: PuzzleGame, isFirst: boolean, solutions?: Solutions): Session {
  const cells = cellsOfGame(game);
  const mode: PuzzleMode = {
    kind: 'puzzle',
    game,
    cells,
    isSolved: isSolved(game.puzzle, cells),
    solutions: PENDING,
    isSolutionShown: false,
    cursor: game.moves[game.done - 1]?.cells.at(-1) ?? 0,
    clockedAt: before.now.time,
    standing: PENDING,
  };
  const state = { ...leaveGameFor(before, game), modes: [mode] };
  if (mode.isSolved) return game.verdict ? tellPuzzle(state, mode, { kind: 'puzzleSolved' }) : state;
  const told = tellPuzzle(state, mode, { kind: 'puzzleOpened', isFirst, isResumed: game.moves.length > 0 });
  return solutions ? withSolutions(told, mode, solutions) : told;
}

export function beginPuzzle(
  state: Session,
  puzzle: Puzzle,
  solutions: Solutions | undefined,
  request: Partial<PuzzleRequest>,
): Session {
  const { recipe, date, isFirst = false } = request;
  const daily = date === undefined ? undefined : { date, begunOnDate: date >= state.now.today };
  const game = { ...newPuzzleGame(nextId(state), puzzle, state.now.time), recipe, daily };
  return openPuzzle({ ...state, gamesBegun: state.gamesBegun + 1 }, game, isFirst, solutions);
}

export function takeMadePuzzle(state: Session, request: PuzzleRequest, { puzzle, solution }: MadePuzzle): Session {
  return beginPuzzle(state, puzzle, { count: 1, first: solution }, request);
}

export function dailyPuzzleRequest(date: string): PuzzleRequest {
  return { recipe: dailyRecipe(date, weekdayOf(date)), date };
}

/** After a puzzle of ours, the next seed follows from its own. */
export function askForPuzzle(state: Session, level: PuzzleLevel, size: number): Session {
  const last = puzzleMode(state)?.game;
  const seed = nextSeed((!last?.daily && last?.recipe?.seed) || `puzzle ${nextId(state)}`);
  return { ...state, puzzleRequest: { recipe: { level, size, seed } } };
}

/** `puzzle`, with a level and a size in either order, or `daily` and a date. */
export function puzzleCommand(state: Session, text: string): Session {
  const words = text === '' ? [] : fold(text).split(' ');
  if (words[0] === 'daily') {
    const date = parseDailyDate(words.slice(1).join(' ') || undefined, state.now);
    if (!date.ok) return refused(state, date.error);
    const shown = puzzleMode(state);
    const isOnlyHere = !state.saving.isOn || state.saving.failedId !== undefined;
    // A stored one is read again, since another window may have moved in it.
    return shown?.game.daily?.date === date.value && isOnlyHere
      ? { ...state, modes: [shown] }
      : { ...tickClock(state), puzzleRequest: dailyPuzzleRequest(date.value) };
  }
  const level = PUZZLE_LEVELS.find((known) => words.includes(known));
  const size = PUZZLE_SIZES.find((known) => words.includes(`${known}`) || words.includes(`${known}x${known}`));
  const other = words.find((word) => word !== level && word !== `${size}` && word !== `${size}x${size}`);
  const known = [...PUZZLE_LEVELS, 'daily', ...PUZZLE_SIZES.map(String)];
  if (other && known.includes(other.replace(/^(\d+)x\1$/, '$1')))
    return refused(state, 'Give one level and one size, as in "puzzle hard 8", or "puzzle daily" and a date.');
  if (other) return refused(state, unknownWord('level or size', other, known));
  return askForPuzzle(state, level ?? 'easy', size ?? state.puzzleSize ?? USUAL_PUZZLE_SIZE);
}

export function puzzleRequestTasks(state: Session): Task[] {
  const request = state.puzzleRequest;
  if (!request) return [];
  const key = JSON.stringify(request.recipe);
  const withoutRequest = { ...state, puzzleRequest: undefined };
  const failed = (): Session => withoutRequest;
  if (request.isFirst !== undefined) {
    const done = (made: MadePuzzle): Session => takeMadePuzzle(state, request, made);
    return [task(key, 'awaited', { kind: 'makePuzzle', recipe: request.recipe }, { done, failed })];
  }
  const done = ({ found, isFirst }: StoredPuzzle): Session =>
    found
      ? openPuzzle(state, found, isFirst)
      : { ...state, puzzleRequest: { ...request, isFirst: isFirst && !puzzleMode(state) } };
  return [task(key, 'awaited', { kind: 'findPuzzle', date: request.date }, { done, failed })];
}
