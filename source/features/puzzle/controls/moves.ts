import { accept } from '../../../common/result';
import { fold } from '../../../common/text';
import { refuseWithReason, refuseWithText, tell } from '../../../controls/events';
import { clearMessages, showGame, withMode } from '../../../controls/update';
import { type Cell, cellsOf, columnOf, rowOf, stepWithin } from '../../../engine/cell';
import { parseCell, parseLane } from '../../../engine/position';
import { parseSpans, shipBetween } from '../../../engine/ship';
import { withPlainWater } from '../logic/plain-water';
import { isSolved, type PuzzleMove, shipCellsIn } from '../logic/position';
import { cellsInLine, isShipMark, SHIP, UNKNOWN, WATER } from '../logic/puzzle';
import type { PuzzleStep } from '../logic/steps';
import { cellsOfGame, type PuzzleGame } from '../records/game';
import { withMove, withRoomForMove } from '../records/moves';
import { type PuzzleMode, type PuzzleUpdate, shownCells, tellPuzzle } from '../state';
import { withClock } from './saving';

export function positionOf(game: PuzzleGame): Pick<PuzzleMode, 'game' | 'cells' | 'evident' | 'isSolved'> {
  const cells = cellsOfGame(game);
  return { game, cells, evident: withPlainWater(game.puzzle, cells), isSolved: isSolved(game.puzzle, cells) };
}

/** Any change to the position withdraws the hint, and hides the solution. */
function withGame(state: PuzzleUpdate, before: PuzzleMode, change: Partial<PuzzleGame>): PuzzleMode {
  const { time } = state.context.now;
  const clocked = withClock(before, time);
  const { trialFrom, ...changed } = { ...clocked.game, ...change, times: { ...before.game.times, played: time } };
  // An undo past the start of a trial takes that start with it.
  const game = { ...changed, trialFrom: trialFrom && Math.min(trialFrom, changed.done) };
  const cleared = { hint: undefined, asked: undefined, slip: undefined, isSolutionShown: false };
  return { ...clocked, ...cleared, ...positionOf(game) };
}

function afterChange(
  before: PuzzleUpdate,
  mode: PuzzleMode,
  move: PuzzleMove | 'undo' | 'redo' | 'drop',
): PuzzleUpdate {
  const state = clearMessages(showGame(before, { ...mode, stroke: undefined }));
  // A solved puzzle is announced once it has its verdict.
  return mode.isSolved ? tell(state, { kind: 'won' }) : tellPuzzle(state, mode, { kind: 'puzzleMoved', move });
}

/** Lays a mark on those of the cells that are not given. A move that changes nothing is not kept. */
export function lay(state: PuzzleUpdate, mode: PuzzleMode, mark: string, wanted: readonly Cell[]): PuzzleUpdate {
  const { puzzle } = mode.game;
  const differs = (cell: Cell): boolean => (isShipMark(mode.cells[cell]) ? SHIP : mode.cells[cell]) !== mark;
  const cells = wanted.filter((cell) => puzzle.givens[cell] === UNKNOWN && differs(cell));
  if (cells.length === 0) {
    const stays = withMode(state, mode);
    return wanted.some(differs)
      ? refuseWithReason(stays, 'given cell')
      : tellPuzzle(stays, mode, { kind: 'puzzleMoved', move: { mark, cells: wanted } });
  }
  const move = { mark, cells };
  return afterChange(state, withGame(state, mode, withMove(mode.game, move)), move);
}

/** The same mark again clears the cell. */
export function markAfterToggle({ cells }: PuzzleMode, cell: Cell, mark: string): string {
  return cells[cell] === mark ? UNKNOWN : mark;
}

/** Fills the rest of a line: with ship where it needs all of that, and otherwise with water. */
export function fillLine(state: PuzzleUpdate, mode: PuzzleMode, line: number): PuzzleUpdate {
  const { puzzle } = mode.game;
  const shown = shownCells(mode, state.context.preferences);
  const open = cellsInLine(puzzle, line).filter((cell) => shown[cell] === UNKNOWN);
  return lay(state, mode, shipCellsIn(puzzle, shown, line) + open.length === puzzle.counts[line] ? SHIP : WATER, open);
}

/** One move, so that one undo brings all back. */
export function clearAll(state: PuzzleUpdate, mode: PuzzleMode): PuzzleUpdate {
  const { game, cells } = mode;
  const laid = cellsOf(game.puzzle).filter((cell) => cells[cell] !== game.puzzle.givens[cell]);
  if (laid.length === 0) return refuseWithReason(state, 'nothing laid');
  return tellPuzzle(lay(state, mode, UNKNOWN, laid), mode, { kind: 'puzzleCleared', restoredBy: 'undo' });
}

/** Lays the step's ship, and those of its water cells that do not then appear by themselves. */
export function layStep(state: PuzzleUpdate, mode: PuzzleMode, { ship, water }: PuzzleStep): PuzzleUpdate {
  const { puzzle, moves, done } = mode.game;
  const laid = ship.length > 0 ? [{ mark: SHIP, cells: ship }] : [];
  const before = withGame(state, mode, { moves: [...moves.slice(0, done), ...laid], done: done + laid.length });
  const shown = shownCells(before, state.context.preferences);
  const rest = water.filter((cell) => shown[cell] === UNKNOWN);
  return rest.length > 0 && !isSolved(puzzle, before.cells)
    ? lay(state, before, WATER, rest)
    : afterChange(state, before, laid[0]);
}

export function setTrial(state: PuzzleUpdate, mode: PuzzleMode, { isBegun }: { isBegun: boolean }): PuzzleUpdate {
  const next = withGame(state, mode, { trialFrom: isBegun ? mode.game.done : undefined });
  return tellPuzzle(withMode(state, next), next, { kind: 'puzzleTrial', isBegun });
}

/** The trial's moves are undone, so `redo` can bring them back. */
export function dropTrial(state: PuzzleUpdate, mode: PuzzleMode): PuzzleUpdate {
  return afterChange(
    state,
    withGame(state, mode, { done: mode.game.trialFrom ?? mode.game.done, trialFrom: undefined }),
    'drop',
  );
}

export function goToMove(state: PuzzleUpdate, mode: PuzzleMode, done: number): PuzzleUpdate {
  const isRedo = done > mode.game.done;
  if (done < 0 || done > mode.game.moves.length)
    return refuseWithReason(state, isRedo ? 'nothing to redo' : 'nothing to undo');
  const cursor = mode.game.moves[isRedo ? done - 1 : done].cells.at(-1) ?? mode.cursor;
  return afterChange(state, withGame(state, { ...mode, cursor }, { done }), isRedo ? 'redo' : 'undo');
}

/** Any other move ends a stroke, since a drag replaces the moves that were made after it began. */
function withStroke(state: PuzzleUpdate, stroke: PuzzleMode['stroke']): PuzzleUpdate {
  const mode = state.modes.at(0);
  return mode ? withMode(state, { ...mode, stroke }) : state;
}

export function startStroke(state: PuzzleUpdate, mode: PuzzleMode, cell: Cell, kind: string): PuzzleUpdate {
  const mark = markAfterToggle(mode, cell, kind);
  const game = withRoomForMove(mode.game);
  return withStroke(lay(state, { ...mode, game, cursor: cell }, mark, [cell]), { from: cell, mark, done: game.done });
}

/** A drag paints a straight line from where it began, as one move. After its first cell it skips marked cells, unless it is clearing. */
export function dragStroke(state: PuzzleUpdate, mode: PuzzleMode, to: Cell): PuzzleUpdate {
  const { stroke, game } = mode;
  if (!stroke) return state;
  const { puzzle } = game;
  const { from, mark, done } = stroke;
  const [rows, columns] = [rowOf(puzzle, to) - rowOf(puzzle, from), columnOf(puzzle, to) - columnOf(puzzle, from)];
  const cursor = stepWithin(
    puzzle,
    from,
    Math.abs(rows) > Math.abs(columns) ? { rows, columns: 0 } : { rows: 0, columns },
  );
  const line = shipBetween(puzzle, from, cursor);
  if (!line.ok || cursor === mode.cursor) return state;
  const before = withGame(state, { ...mode, cursor }, { moves: game.moves.slice(0, done), done });
  const cells = line.value.filter((cell) => cell === from || mark === UNKNOWN || before.cells[cell] === UNKNOWN);
  return withStroke(lay(state, before, mark, cells), stroke);
}

/** `b2`, `b2-b4`, several of those, or `row 3` and `column c`. Water on a whole line fills only its rest. */
export function layTyped(state: PuzzleUpdate, mode: PuzzleMode, mark: string, text: string): PuzzleUpdate {
  if (mark === UNKNOWN && fold(text) === 'all') return clearAll(state, mode);
  const { puzzle } = mode.game;
  const one = parseCell(puzzle, text);
  const [, axis, name] = (!one.ok && /^(row|col)(?:umn)? ?(.*)$/.exec(fold(text))) || [];
  if (axis) {
    const lane = parseLane(puzzle, axis === 'row' ? 'row' : 'column', name);
    if (!lane.ok) return refuseWithText(state, lane.error);
    return lay(
      state,
      mode,
      mark,
      lane.value.cells.filter((cell) => mark === UNKNOWN || mode.cells[cell] === UNKNOWN),
    );
  }
  const spans = one.ok ? accept([[one.value]]) : parseSpans(puzzle, text.replace(/\band\b/gi, ' '));
  if (!spans.ok) return refuseWithText(state, spans.error);
  const cells = [...new Set(spans.value.flat())];
  return lay(state, { ...mode, cursor: cells[cells.length - 1] }, mark, cells);
}
