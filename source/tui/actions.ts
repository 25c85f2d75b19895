import type { Action } from '../session/reducer';
import { type Line, type Span, span } from './layout/line';
import type { Style } from './theme';

// What a click on a word or an arrow does.

export const KEY_UP: Action = { type: 'press', key: 'up' };
export const KEY_DOWN: Action = { type: 'press', key: 'down' };

export function commandSpan(line: string, style: Style): Span {
  return span(line, style, { type: 'command', line });
}

export function clickable(line: Line, action: Action | undefined): Line {
  return action ? line.map(({ text, style }) => span(text, style, action)) : line;
}
