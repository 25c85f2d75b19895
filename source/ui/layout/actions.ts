import type { InputAction } from '../../controls/keys';
import type { Style } from '../theme/theme';
import { type Line, type Span, span } from './line';

// What a click on a word or an arrow does.

export const KEY_UP: InputAction = { type: 'press', key: 'up' };
export const KEY_DOWN: InputAction = { type: 'press', key: 'down' };

export function commandSpan(line: string, style: Style): Span {
  return span(line, style, { type: 'command', line });
}

export function clickable(line: Line, action: InputAction | undefined): Line {
  return action ? line.map(({ text, style }) => span(text, style, action)) : line;
}
