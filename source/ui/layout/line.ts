import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { sum } from '../../common/numbers';
import type { InputAction } from '../../controls/keys';
import type { StyleName } from '../theme/palettes';
import type { Style } from '../theme/theme';

const MOST_BOLD_WORDS = 4;

/** Text in one style. A click on it dispatches its action. */
export type Span = { readonly text: string; readonly style: Style; readonly action?: InputAction };

/** One row of the screen. */
export type Line = readonly Span[];

export function span(text: string, style: Style = 'plain', action?: InputAction): Span {
  return { text, style, action };
}

export function blank(width: number, style: Style = 'plain'): Span {
  return span(' '.repeat(Math.max(0, width)), style);
}

export function widthOf(line: Line): number {
  return sum(line.map(({ text }) => stringWidth(text)));
}

/** As much of the start of the text as fits. */
function headOf(text: string, width: number): string {
  const characters = [...text].slice(0, Math.max(0, width));
  while (characters.length > 0 && stringWidth(characters.join('')) > width) characters.pop();
  return characters.join('');
}

export function tailOf(text: string, width: number): string {
  const reversed = (characters: string): string => [...characters].reverse().join('');
  return reversed(headOf(reversed(text), width));
}

export function clip(line: Line, width: number): Line {
  let left = width;
  return line.map((part) => {
    const partWidth = stringWidth(part.text);
    const clipped = partWidth <= left ? part : { ...part, text: headOf(part.text, left) };
    left -= partWidth;
    return clipped;
  });
}

/** Exactly `width` wide. */
export function fit(line: Line, width: number): Line {
  const spare = width - widthOf(line);
  return spare < 0 ? fit(clip(line, width), width) : [...line, blank(spare)];
}

/** One line at each end. The right one is whole even when the left is not. */
export function spread(left: Line, right: Line, width: number): Line {
  return [...fit(left, Math.max(0, width - widthOf(right) - 1)), blank(1), ...right];
}

export function joinLines(lines: readonly Line[], gap: Span): Line {
  return lines.flatMap((line, index) => (index > 0 ? [gap, ...line] : line));
}

/** The first of these that fits, or else the last. */
export function firstThatFits(lines: readonly Line[], width: number): Line {
  return lines.find((line) => widthOf(line) <= width) ?? lines[lines.length - 1];
}

/** Puts whole pieces side by side while they fit. */
export function flow(pieces: readonly Line[], gap: number, width: number): Line[] {
  const lines: Line[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last && widthOf(last) + gap + widthOf(piece) <= width)
      lines[lines.length - 1] = [...last, blank(gap), ...piece];
    else lines.push(piece);
  }
  return lines;
}

/** Bold marks a few words at most, so a longer text keeps only its style's colour. */
export function styleFor(text: string, style: StyleName): Style {
  return style === 'plain' || text.split(' ', MOST_BOLD_WORDS + 1).length <= MOST_BOLD_WORDS ? style : `${style} thin`;
}

export function wrap(text: string, width: number, style: StyleName = 'plain'): Line[] {
  const lines = stringWidth(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
  return lines.map((line) => [span(line, styleFor(text, style))]);
}

export function sideBySide(left: readonly Line[], leftWidth: number, right: readonly Line[]): Line[] {
  const rows = Math.max(left.length, right.length);
  return Array.from({ length: rows }, (_, row) => [...fit(left.at(row) ?? [], leftWidth), ...(right.at(row) ?? [])]);
}

export function centre(line: Line, width: number): Line {
  return [blank(Math.floor((width - widthOf(line)) / 2)), ...line];
}

/** Joins neighbours of one style, since Ink's work grows with the number of spans. */
export function mergeSpans(line: Line): Span[] {
  const spans: { text: string; style: Style }[] = [];
  for (const { text, style } of line) {
    const last = spans.at(-1);
    if (last?.style === style) last.text += text;
    else if (text !== '') spans.push({ text, style });
  }
  return spans;
}

export function actionAt(line: Line, column: number): InputAction | undefined {
  return line.find((_, index) => widthOf(line.slice(0, index + 1)) > column)?.action;
}

export const KEY_UP: InputAction = { type: 'press', key: 'up' };
export const KEY_DOWN: InputAction = { type: 'press', key: 'down' };

export function commandSpan(line: string, style: Style): Span {
  return span(line, style, { type: 'command', line });
}

export function clickable(line: Line, action: InputAction | undefined): Line {
  return action ? line.map(({ text, style }) => span(text, style, action)) : line;
}
