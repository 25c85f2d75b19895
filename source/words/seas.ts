import { inChunks, range } from '../common/numbers';
import { columnName, isOneRow, type Sea } from '../engine/cell';
import { marksOf, type Observation } from '../engine/observation';
import type { SeenSeat } from '../records/match';
import type { Advice } from '../solver/advice';
import { MARK_SYMBOLS } from './game';
import { cellPercent, heatHeading } from './odds';

/** `marks` is for a one-row sea. `brief` prints no grid unasked, since a screen reader would speak every dot. */
export type LineStyle = { readonly marks: boolean; readonly brief: boolean };

const PERCENT_WIDTH = 4;

export function gridLines(sea: Sea, cells: readonly string[], width: number): string[] {
  const line = (label: string, texts: readonly string[]): string =>
    texts.reduce((line, text) => line + text.padStart(width), label.padStart(isOneRow(sea) ? 0 : 2));
  const columns = range(sea.width).map((column) => columnName(sea, column));
  const rows = inChunks(cells, sea.width).map((texts, row) => line(isOneRow(sea) ? '' : String(row + 1), texts));
  return [line('', columns), ...rows];
}

export function oceanLines(title: string, { sees, shown }: Pick<SeenSeat, 'sees' | 'shown'>): string[] {
  const symbols = marksOf(sees, shown).map((mark) => MARK_SYMBOLS[mark]);
  return [title, ...gridLines(sees.rules, symbols, isOneRow(sees.rules) ? 3 : 2)];
}

export function heatLines({ rules, answers }: Observation, advice: Advice): string[] {
  const cells = advice.chances.map(cellPercent);
  for (const { cell, outcome } of answers) cells[cell] = MARK_SYMBOLS[outcome];
  return [heatHeading(advice), ...gridLines(rules, cells, PERCENT_WIDTH)];
}

/** What a screen would keep open, line mode prints once. It then closes the mode, or gives the command in `closedBy`. */
export type Printout = { readonly lines: Iterable<string>; readonly isOffered?: boolean; readonly closedBy?: string };
