import { rememberingLast } from '../common/memo';
import { inChunks, range } from '../common/numbers';
import type { LetterAxis } from '../engine/cell';
import { columnName, isOneRow, isTransposed, type Sea, transposed } from '../engine/cell';
import type { Fleet } from '../engine/fleet';
import { marksOf, type Observation } from '../engine/observation';
import type { SeenSeat } from '../records/match';
import type { Advice } from '../solver/advice';
import { MARK_SYMBOLS } from './game';
import { cellPercent, heatHeading } from './odds';

/** `marks` is for a one-row sea. `brief` prints no grid unasked, since a screen reader would speak every dot. */
export type LineStyle = { readonly marks: boolean; readonly brief: boolean; readonly letters?: LetterAxis };

const PERCENT_WIDTH = 4;

export function gridLines(sea: Sea, cells: readonly string[], width: number, letters?: LetterAxis): string[] {
  const line = (label: string, texts: readonly string[]): string =>
    texts.reduce((line, text) => line + text.padStart(width), label.padStart(isOneRow(sea) ? 0 : 2));
  const columns = range(sea.width).map((column) => columnName(sea, column));
  if (isTransposed(sea, letters)) {
    const numbers = range(sea.height).map((row) => String(row + 1));
    const lettered = inChunks(transposed(sea, cells), sea.height).map((texts, row) => line(columns[row], texts));
    return [line('', numbers), ...lettered];
  }
  const rows = inChunks(cells, sea.width).map((texts, row) => line(isOneRow(sea) ? '' : String(row + 1), texts));
  return [line('', columns), ...rows];
}

function drawOcean(sees: Observation, shown: Fleet, letters?: LetterAxis): string[] {
  const symbols = marksOf(sees, shown).map((mark) => MARK_SYMBOLS[mark]);
  return gridLines(sees.rules, symbols, isOneRow(sees.rules) || letters === 'rows' ? 3 : 2, letters);
}

/** A repeated shot leaves the sea as it was, and a long input is mostly repeats. */
const plainOcean = rememberingLast((sees: Observation) => drawOcean(sees, []));

export function oceanLines(
  title: string,
  { sees, shown }: Pick<SeenSeat, 'sees' | 'shown'>,
  letters?: LetterAxis,
): string[] {
  return [title, ...(shown.length === 0 && !letters ? plainOcean(sees) : drawOcean(sees, shown, letters))];
}

export function heatLines({ rules, answers }: Observation, advice: Advice, letters?: LetterAxis): string[] {
  const cells = advice.chances.map(cellPercent);
  for (const { cell, outcome } of answers) cells[cell] = MARK_SYMBOLS[outcome];
  return [heatHeading(advice), ...gridLines(rules, cells, PERCENT_WIDTH, letters)];
}

/** What a screen would keep open, line mode prints once. It then closes the mode, or gives the command in `closedBy`. */
export type Printout = { readonly lines: Iterable<string>; readonly isOffered?: boolean; readonly closedBy?: string };
