// biome-ignore-all lint/suspicious/noControlCharactersInRegex: frames carry escape sequences
// `Painter` writes only what differs between two frames.
// From "Shots 1" to "Shots 2" it moves the cursor, and writes "2".

import { groupBy } from '../../common/numbers';
import { isNarrow } from './narrow';

const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';
const ERASE_RIGHT = '\x1b[K';
const STYLE = /\x1b\[([\d;]*)m/;
/** Moving the cursor costs about as many bytes as writing this many cells again. */
const SHORTEST_SKIP = 5;

/** The codes that are in force. An empty one is the terminal's own. */
type Pen = {
  readonly weight: string;
  readonly inverse: string;
  readonly foreground: string;
  readonly background: string;
};

const PLAIN: Pen = { weight: '', inverse: '', foreground: '', background: '' };
const OFF: Pen = { weight: '22', inverse: '27', foreground: '39', background: '49' };
const ATTRIBUTES = ['weight', 'inverse', 'foreground', 'background'] as const;

type Cells = { readonly text: string; readonly pens: readonly Pen[] };

/** Text for one place, in one pen. */
type Stroke = { readonly row: number; readonly column: number; readonly pen: Pen; text: string };

/** Ink sets one attribute a sequence. */
function cellsOf(line: string): Cells {
  const pens: Pen[] = [];
  let pen = PLAIN;
  let text = '';
  for (const [index, part] of line.split(STYLE).entries()) {
    if (index % 2 === 0) {
      for (let cell = 0; cell < part.length; cell++) pens.push(pen);
      text += part;
    } else {
      const attribute = /^(4|10)\d/.test(part)
        ? 'background'
        : /^[39]\d/.test(part)
          ? 'foreground'
          : /7$/.test(part)
            ? 'inverse'
            : 'weight';
      pen = { ...pen, [attribute]: part === OFF[attribute] ? '' : part };
    }
  }
  return { text, pens };
}

/** A space shows only its background. */
function drawAlike(character: string, first: Pen, second: Pen): boolean {
  if (first.background !== second.background || first.inverse !== second.inverse) return false;
  return (
    (character === ' ' && !first.inverse) || (first.foreground === second.foreground && first.weight === second.weight)
  );
}

function strokesFor(row: number, before: Cells, after: Cells): Stroke[] {
  const strokes: Stroke[] = [];
  const text = after.text.padEnd(before.text.length);
  const penAt = (column: number): Pen => after.pens[column] ?? PLAIN;
  for (let column = 0; column < text.length; column++) {
    const character = text[column];
    if (character === (before.text[column] ?? ' ') && drawAlike(character, before.pens[column] ?? PLAIN, penAt(column)))
      continue;
    const last = strokes.at(-1);
    const end = last ? last.column + last.text.length : 0;
    const more = column - end < SHORTEST_SKIP ? text.slice(end, column + 1) : '';
    if (last && more && [...more].every((next, at) => drawAlike(next, last.pen, penAt(end + at)))) last.text += more;
    else strokes.push({ row, column, pen: penAt(column), text: character });
  }
  return strokes;
}

/** The shorter way from one pen to another: by their differences, or from a reset. */
function penChange(from: Pen | undefined, to: Pen): string {
  const anew = ['0', ...ATTRIBUTES.map((name) => to[name]).filter((code) => code)].join(';');
  if (!from || (from.weight && to.weight && from.weight !== to.weight)) return `\x1b[${anew}m`;
  const changes = ATTRIBUTES.filter((name) => from[name] !== to[name])
    .map((name) => to[name] || OFF[name])
    .join(';');
  return changes && `\x1b[${changes.length < anew.length ? changes : anew}m`;
}

function moveTo(row: number, column: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}

/** Turns Ink's whole frames into the changes between them, at absolute positions, so that nothing ever scrolls. */
export class Painter {
  private lines: readonly string[] = [];
  /** The terminal's, which is left as it is between frames. */
  private pen: Pen | undefined;

  /** Makes the next frame a whole one. */
  forget(): void {
    this.lines = [];
    this.pen = undefined;
  }

  changesFor(frame: string, rows: number): string {
    const given = frame.split('\n');
    const lines = Array.from({ length: rows }, (_, row) => given.at(row) ?? '');
    const strokes: Stroke[] = [];
    let output = '';
    for (const [row, line] of lines.entries()) {
      const before = this.lines.at(row);
      if (line === before) continue;
      const cells = before === undefined ? undefined : [cellsOf(before), cellsOf(line)];
      // Terminals disagree on the width of other characters, so a line with any is written whole.
      if (cells && isNarrow(cells[0].text + cells[1].text)) strokes.push(...strokesFor(row, cells[0], cells[1]));
      else output += this.switchPen(PLAIN) + moveTo(row, 0) + line + ERASE_RIGHT;
    }
    this.lines = lines;
    output += this.draw(strokes);
    return output && BEGIN_UPDATE + output + END_UPDATE;
  }

  private switchPen(pen: Pen): string {
    const change = penChange(this.pen, pen);
    this.pen = pen;
    return change;
  }

  /** A style change costs more bytes than a cursor move, so text is grouped by style, cheapest change first. */
  private draw(strokes: readonly Stroke[]): string {
    const byPen = groupBy(strokes, ({ pen }) => penChange(undefined, pen));
    let output = '';
    let cursor = '';
    for (const groups = [...byPen.values()]; groups.length > 0; ) {
      const costs = groups.map(([{ pen }]) => penChange(this.pen, pen).length);
      for (const { row, column, pen, text } of groups.splice(costs.indexOf(Math.min(...costs)), 1)[0]) {
        output += (cursor === moveTo(row, column) ? '' : moveTo(row, column)) + this.switchPen(pen) + text;
        cursor = moveTo(row, column + text.length);
      }
    }
    return output;
  }
}
