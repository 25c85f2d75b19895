// biome-ignore-all lint/suspicious/noControlCharactersInRegex: frames carry escape sequences
import { isNarrow } from './narrow';

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const RESET = '\x1b[m';
const ERASE_RIGHT = '\x1b[K';
const STYLE = /\x1b\[([\d;]*)m/;
/** Moving the cursor costs about as many bytes as writing this many cells again. */
const SHORTEST_SKIP = 8;

type Cells = { readonly text: string; readonly styles: readonly string[] };

/** Ink sets one attribute a sequence. */
function cellsOf(line: string): Cells {
  const attributes = { weight: '', ink: '', paper: '' };
  const styles: string[] = [];
  let text = '';
  for (const [index, part] of line.split(STYLE).entries()) {
    if (index % 2 === 0) {
      const style = attributes.weight + attributes.ink + attributes.paper;
      for (let cell = 0; cell < part.length; cell++) styles.push(style);
      text += part;
    } else {
      const attribute = /^(4|10)\d/.test(part) ? 'paper' : /^[39]\d/.test(part) ? 'ink' : 'weight';
      attributes[attribute] = ['22', '39', '49'].includes(part) ? '' : `;${part}`;
    }
  }
  return { text, styles };
}

function moveTo(row: number, column: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

function changedCells(row: number, before: Cells, after: Cells): string {
  let output = '';
  let written = -SHORTEST_SKIP;
  let style = '';
  for (let column = 0; column < after.text.length; column++) {
    if (after.text[column] === before.text[column] && after.styles[column] === before.styles[column]) continue;
    if (column - written >= SHORTEST_SKIP) {
      output += moveTo(row, column);
      written = column;
    }
    for (; written <= column; written++) {
      if (after.styles[written] !== style) output += `\x1b[0${after.styles[written]}m`;
      style = after.styles[written];
      output += after.text[written];
    }
  }
  const isShorter = after.text.length < before.text.length;
  return output + (style ? RESET : '') + (isShorter ? moveTo(row, after.text.length) + ERASE_RIGHT : '');
}

function changedLine(row: number, before: string | undefined, after: string): string {
  if (before === after) return '';
  // Terminals disagree on the width of other characters, so a line with any is written whole.
  if (before !== undefined) {
    const [old, next] = [cellsOf(before), cellsOf(after)];
    if (isNarrow(old.text + next.text)) return changedCells(row, old, next);
  }
  return moveTo(row, 0) + after + ERASE_RIGHT;
}

/** Turns Ink's whole frames into the changes between them, at absolute positions, so that nothing ever scrolls. */
export class Painter {
  private lines: readonly string[] = [];

  /** Makes the next frame a whole one. */
  forget(): void {
    this.lines = [];
  }

  changesFor(frame: string, rows: number): string {
    const given = frame.split('\n');
    const lines = Array.from({ length: rows }, (_, row) => given.at(row) ?? '');
    const changes = lines.map((line, row) => changedLine(row, this.lines.at(row), line)).join('');
    this.lines = lines;
    return changes && BEGIN_UPDATE + changes + END_UPDATE;
  }
}
