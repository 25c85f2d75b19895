import { PENDING, toDeferred } from '../../../common/result';
import { unknownWord } from '../../../common/spelling';
import { fold } from '../../../common/text';
import type { Command } from '../../../controls/commands';
import { refuseWithText } from '../../../controls/events';
import { showGame, withMode } from '../../../controls/update';
import { nextSeed } from '../../../engine/seed';
import { dailyBegunAt, parseDailyDate, weekdayOf } from '../../../records/calendar';
import { parseReference } from '../formats/reference';
import { dailyRecipe, type MadePuzzle } from '../logic/making';
import { PUZZLE_LEVELS, PUZZLE_SIZES, type Puzzle, type PuzzleLevel, USUAL_PUZZLE_SIZE } from '../logic/puzzle';
import type { Solutions } from '../logic/search';
import { newPuzzleGame, type PuzzleGame } from '../records/game';
import type { StoredPuzzle } from '../records/kind';
import { type PuzzleMode, type PuzzleRequest, type PuzzleTask, type PuzzleUpdate, task, tellPuzzle } from '../state';
import { positionOf } from './moves';
import { tickClock } from './saving';

// How a puzzle is asked for and opened.

/** Says so where the puzzle has no solution, or several. */
export function withSolutions(state: PuzzleUpdate, mode: PuzzleMode, solutions: Solutions): PuzzleUpdate {
  const known = withMode(state, { ...mode, solutions: toDeferred(solutions) });
  return solutions.count === 1 ? known : tellPuzzle(known, mode, { kind: 'puzzleDoubtful', count: solutions.count });
}

export function openPuzzle(
  before: PuzzleUpdate,
  game: PuzzleGame,
  { isFirst }: { isFirst: boolean },
  solutions?: Solutions,
): PuzzleUpdate {
  const mode: PuzzleMode = {
    kind: 'puzzle',
    ...positionOf(game),
    solutions: PENDING,
    isSolutionShown: false,
    cursor: game.moves[game.done - 1]?.cells.at(-1) ?? 0,
    clockedAt: before.context.now.time,
    standing: PENDING,
  };
  const state = showGame(
    { ...before, request: undefined, nextGame: { id: game.id, daily: game.daily, announcesOldGame: true } },
    mode,
  );
  if (mode.isSolved) return game.verdict ? tellPuzzle(state, mode, { kind: 'puzzleSolved' }) : state;
  const told = tellPuzzle(state, mode, { kind: 'puzzleOpened', isFirst, isResumed: game.moves.length > 0 });
  return solutions ? withSolutions(told, mode, solutions) : told;
}

export function beginPuzzle(
  state: PuzzleUpdate,
  puzzle: Puzzle,
  solutions: Solutions | undefined,
  request: Partial<PuzzleRequest>,
): PuzzleUpdate {
  const { recipe, date, isFirst = false } = request;
  const daily = date === undefined ? undefined : dailyBegunAt(date, state.context.now);
  const game = { ...newPuzzleGame(state.context.nextId, puzzle, state.context.now.time), recipe, daily };
  return openPuzzle(state, game, { isFirst }, solutions);
}

export function openMadePuzzle(
  state: PuzzleUpdate,
  request: PuzzleRequest,
  { puzzle, solution }: MadePuzzle,
): PuzzleUpdate {
  return beginPuzzle(state, puzzle, { count: 1, first: solution }, request);
}

export function dailyPuzzleRequest(date: string): PuzzleRequest {
  return { recipe: dailyRecipe(date, weekdayOf(date)), date };
}

/** After a puzzle of ours, the next seed follows from its own. */
export function askForPuzzle(state: PuzzleUpdate, level: PuzzleLevel, size: number): PuzzleUpdate {
  const last = state.modes.at(0)?.game;
  const seed = nextSeed((!last?.daily && last?.recipe?.seed) || `puzzle ${state.context.nextId}`);
  return { ...state, request: { recipe: { level, size, seed } } };
}

/** `puzzle`, with a level and a size in either order, `daily` and a date, or a link. */
export function puzzleCommand(state: PuzzleUpdate, text: string): PuzzleUpdate {
  const linked = parseReference(text);
  if (linked) return linked.ok ? beginPuzzle(state, linked.value, undefined, {}) : refuseWithText(state, linked.error);
  const words = text === '' ? [] : fold(text).split(' ');
  if (words[0] === 'daily') {
    const date = parseDailyDate(words.slice(1).join(' ') || undefined, state.context.now);
    if (!date.ok) return refuseWithText(state, date.error);
    const shown = state.modes.at(0);
    const isOnlyHere = !state.context.isSaving || state.context.isUnsaved;
    // A stored one is read again, since another window may have moved in it.
    return shown?.game.daily?.date === date.value && isOnlyHere
      ? showGame(state, shown)
      : { ...tickClock(state), request: dailyPuzzleRequest(date.value) };
  }
  const level = PUZZLE_LEVELS.find((known) => words.includes(known));
  const size = PUZZLE_SIZES.find((known) => words.includes(`${known}`) || words.includes(`${known}x${known}`));
  const other = words.find((word) => word !== level && word !== `${size}` && word !== `${size}x${size}`);
  const known = [...PUZZLE_LEVELS, 'daily', ...PUZZLE_SIZES.map(String)];
  if (other && known.includes(other.replace(/^(\d+)x\1$/, '$1')))
    return refuseWithText(state, 'Give one level and one size, as in "puzzle hard 8", or "puzzle daily" and a date.');
  if (other) return refuseWithText(state, unknownWord('level or size', other, known));
  return askForPuzzle(state, level ?? 'easy', size ?? state.size ?? USUAL_PUZZLE_SIZE);
}

export function puzzleRequestTasks(state: PuzzleUpdate): PuzzleTask[] {
  const request = state.request;
  if (!request) return [];
  const key = JSON.stringify(request.recipe);
  const withoutRequest = { ...state, request: undefined };
  const failed = (): PuzzleUpdate => withoutRequest;
  if (request.isFirst !== undefined) {
    const done = (made: MadePuzzle): PuzzleUpdate => openMadePuzzle(state, request, made);
    return [task(key, 'awaited', { kind: 'makePuzzle', recipe: request.recipe }, { done, failed })];
  }
  const done = ({ found, unseen = request.recipe, isFirst }: StoredPuzzle): PuzzleUpdate =>
    found
      ? openPuzzle(state, found, { isFirst })
      : { ...state, request: { ...request, recipe: unseen, isFirst: isFirst && !state.modes.at(0) } };
  // A run that stores nothing makes the same puzzles whatever is stored.
  const recipe = request.date === undefined && state.context.isSaving ? request.recipe : undefined;
  return [task(key, 'awaited', { kind: 'findPuzzle', date: request.date, recipe }, { done, failed })];
}

/** The puzzle's commands that work on every screen. */
export const PUZZLE_COMMANDS: readonly Command<PuzzleUpdate>[] = [
  {
    name: 'puzzle',
    argument: '[LEVEL]',
    choices: [...PUZZLE_LEVELS, 'daily'],
    summary: 'solitaire, with no luck',
    run: (state, _, text) => puzzleCommand(state, text),
  },
];
