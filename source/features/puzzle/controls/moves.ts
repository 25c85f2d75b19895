import { accept } from '../../../common/result';
import { fold } from '../../../common/text';
import { refuseWithReason, refuseWithText, tell } from '../../../controls/events';
import { clearMessages, showGame, withMode } from '../../../controls/update';
import { type Cell, columnOf, rowOf, stepWithin } from '../../../engine/cell';
import { parseCell, parseLane } from '../../../engine/position';
import { parseSpans, shipBetween } from '../../../engine/ship';
import { isSolved, type PuzzleMove } from '../logic/position';
import { cellsInLine, isShipMark, SHIP, UNKNOWN, WATER } from '../logic/puzzle';
import { cellsOfGame, type PuzzleGame } from '../records/game';
import { type PuzzleMode, type PuzzleUpdate, tellPuzzle } from '../state';
import { withClock } from './saving';

/** Any change to the position withdraws the hint, and hides the solution. */
function withGame(state: PuzzleUpdate, before: PuzzleMode, change: Partial<PuzzleGame>): PuzzleMode {
  const { time } = state.context.now;
  const clocked = withClock(before, time);
  const game = { ...clocked.game, ...change, times: { ...before.game.times, played: time } };
  const cells = cellsOfGame(game);
  const cleared = { hint: undefined, asked: undefined, soundMoves: undefined, isSolutionShown: false };
  return { ...clocked, ...cleared, game, cells, isSolved: isSolved(game.puzzle, cells) };
}

function afterChange(before: PuzzleUpdate, mode: PuzzleMode, move: PuzzleMove | 'undo' | 'redo'): PuzzleUpdate {
  const state = clearMessages(showGame(before, { ...mode, stroke: undefined }));
  // A solved puzzle is announced once it has its verdict.
  return mode.isSolved ? tell(state, { kind: 'won' }) : tellPuzzle(state, mode, { kind: 'puzzleMoved', move });
}

/** Lays a mark on those of the cells that are not given. A move that changes nothing is not kept. */
export function lay(state: PuzzleUpdate, mode: PuzzleMode, mark: string, wanted: readonly Cell[]): PuzzleUpdate {
  const { puzzle, moves, done } = mode.game;
  const differs = (cell: Cell): boolean => (isShipMark(mode.cells[cell]) ? SHIP : mode.cells[cell]) !== mark;
  const cells = wanted.filter((cell) => puzzle.givens[cell] === UNKNOWN && differs(cell));
  if (cells.length === 0) {
    const stays = withMode(state, mode);
    return wanted.some(differs)
      ? refuseWithReason(stays, 'given cell')
      : tellPuzzle(stays, mode, { kind: 'puzzleMoved', move: { mark, cells: wanted } });
  }
  const move = { mark, cells };
  return afterChange(state, withGame(state, mode, { moves: [...moves.slice(0, done), move], done: done + 1 }), move);
}

/** The same mark again clears the cell. */
export function markAfterToggle({ cells }: PuzzleMode, cell: Cell, mark: string): string {
  return cells[cell] === mark ? UNKNOWN : mark;
}

export function fillWithWater(state: PuzzleUpdate, mode: PuzzleMode, line: number): PuzzleUpdate {
  return lay(
    state,
    mode,
    WATER,
    cellsInLine(mode.game.puzzle, line).filter((cell) => mode.cells[cell] === UNKNOWN),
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
  return withStroke(lay(state, { ...mode, cursor: cell }, mark, [cell]), { from: cell, mark, done: mode.game.done });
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
