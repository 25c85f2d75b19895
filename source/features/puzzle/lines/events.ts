import { capitalise, formatList } from '../../../common/text';
import { cellName, cellsOf, isOneRow, type Sea } from '../../../engine/cell';
import { spanName } from '../../../engine/ship';
import { BRIEF_INTRODUCTION } from '../../../words/game';
import { gridLines } from '../../../words/seas';
import { conflictsIn, type PuzzleMove, shipsIn } from '../logic/position';
import { PLAIN_WATER, shapesOf, UNKNOWN } from '../logic/puzzle';
import { lastPartOf } from '../logic/steps';
import type { PuzzleEvent, PuzzleView } from '../state';
import {
  conflictSentence,
  PUZZLE_MARKS,
  PUZZLE_MOVES,
  PUZZLE_RULES,
  puzzleGoal,
  puzzleNotes,
  puzzleShareLines,
  puzzleTitle,
} from '../words/game';
import { markName } from '../words/hints';

function boardLines({
  game: { puzzle },
  cells,
  shown = cells,
}: Omit<PuzzleView, 'shown'> & Partial<PuzzleView>): string[] {
  const marks = [...cells].map((mark, cell) => (mark === shown[cell] ? mark : PLAIN_WATER));
  const counts = puzzle.counts.map((count) => String(count ?? '?'));
  const width = counts.slice(puzzle.height).some(({ length }) => length > 1) || isOneRow(puzzle) ? 3 : 2;
  const [header, ...rows] = gridLines(puzzle, marks, width);
  const columns = counts.slice(puzzle.height).map((count) => count.padStart(width));
  return [header, ...rows.map((row, index) => `${row}  ${counts[index]}`), columns.join('').padStart(header.length)];
}

/** With `--brief`, the counts and the given cells take the board's place. */
function boardInWords({ game: { puzzle } }: PuzzleView): string[] {
  const counts = puzzle.counts.map((count) => count ?? 'unknown');
  const givens = cellsOf(puzzle).flatMap((cell) =>
    puzzle.givens[cell] === UNKNOWN ? [] : `${cellName(puzzle, cell)} is ${markName(puzzle.givens[cell])}`,
  );
  return [
    `Rows, from the top: ${counts.slice(0, puzzle.height).join(', ')}.`,
    `Columns, from the left: ${counts.slice(puzzle.height).join(', ')}.`,
    `Given: ${givens.join('; ') || 'nothing'}.`,
    BRIEF_INTRODUCTION,
  ];
}

function moveInWords(sea: Sea, move: PuzzleMove | 'undo' | 'redo' | 'drop'): string {
  if (typeof move === 'string') return { undo: 'Undone.', redo: 'Redone.', drop: 'The trial is dropped.' }[move];
  return `${capitalise(markName(move.mark))}: ${move.cells.map((cell) => cellName(sea, cell)).join(', ') || 'no more cells'}.`;
}

/** All that line mode prints of a puzzle's event. */
export function puzzleLines(event: PuzzleEvent, isBrief: boolean): string[] {
  const sentences = puzzleNotes(event).map(({ text }) => text);
  if (event.kind === 'declined') return sentences;
  const { game, cells } = event;
  const { puzzle } = game;
  switch (event.kind) {
    case 'puzzleOpened': {
      const rules = event.isFirst ? [...PUZZLE_RULES, PUZZLE_MOVES] : [];
      const board = isBrief ? boardInWords(event) : [...(event.isFirst ? [PUZZLE_MARKS] : []), ...boardLines(event)];
      return [`${puzzleTitle(game)}. ${puzzleGoal(puzzle)}`, ...rules, ...sentences, ...board];
    }
    case 'puzzleMoved':
      return [
        ...(isBrief ? [moveInWords(puzzle, event.move)] : boardLines(event)),
        ...conflictsIn(puzzle, event.shown).map((conflict) => conflictSentence(puzzle, conflict)),
      ];
    case 'puzzleShown':
      return [
        ...(isBrief ? [] : boardLines({ game, cells: shapesOf(puzzle, event.solution) })),
        `The ships lie at ${formatList(
          event.solution.map((ship) => spanName(puzzle, ship)),
          'and',
        )}.`,
      ];
    case 'puzzleSolved':
      return [
        ...(isBrief ? [] : boardLines({ game, cells: shapesOf(puzzle, shipsIn(puzzle, cells)) })),
        ...puzzleShareLines(event),
      ];
    case 'puzzleHint':
      if (event.part === lastPartOf(event.step)) return sentences;
      return [
        `${sentences[0]} "hint" again gives the ${event.part < lastPartOf(event.step) - 1 ? 'next case' : 'step'}.`,
      ];
    case 'puzzleRead':
      return event.topic === 'board' ? boardLines(event) : sentences;
    default:
      return sentences;
  }
}
