import { columnName, isOneRow, type Sea } from '../engine/cell';
import { type Game, marksOf } from '../engine/game';
import { inChunks, range } from '../engine/numbers';
import type { Answer } from '../engine/observation';
import { cellPercent, heatHeading } from '../session/words/coach';
import { MARK_SYMBOLS } from '../session/words/game';
import type { Advice } from '../solver/advice';

const PERCENT_WIDTH = 4;

function gridLines(sea: Sea, cells: readonly string[], width: number): string[] {
  const line = (label: string, texts: readonly string[]): string =>
    label.padStart(isOneRow(sea) ? 0 : 2) + texts.map((text) => text.padStart(width)).join('');
  const columns = range(sea.width).map((column) => columnName(sea, column));
  const rows = inChunks(cells, sea.width).map((texts, row) => line(isOneRow(sea) ? '' : String(row + 1), texts));
  return [line('', columns), ...rows];
}

export function oceanLines(title: string, game: Game, showShips: boolean): string[] {
  const symbols = marksOf(game, showShips).map((mark) => MARK_SYMBOLS[mark]);
  return [title, ...gridLines(game.rules, symbols, isOneRow(game.rules) ? 3 : 2)];
}

export function heatLines(sea: Sea, answers: readonly Answer[], advice: Advice): string[] {
  const cells = advice.chances.map(cellPercent);
  for (const { cell, outcome } of answers) cells[cell] = MARK_SYMBOLS[outcome];
  return [heatHeading(advice), ...gridLines(sea, cells, PERCENT_WIDTH)];
}
