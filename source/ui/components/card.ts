import type { NextStep } from '../../controls/keys';
import { clickable, flow, type Line, span } from '../layout/line';
import type { Size } from '../layout/viewport';
import type { StyleName } from '../theme/palettes';

const LABEL_WIDTH = 11;
const STEP_COLUMNS = 29;
const COMMAND_COLUMNS = 8;

export function figure(label: string, value: string, remark: string = ''): Line {
  return [
    span(label.padEnd(LABEL_WIDTH), 'muted'),
    span(value.padEnd(remark ? 3 : 0), 'strong'),
    span(remark && ` ${remark}`, 'muted'),
  ];
}

/** One row a step where there is room, and else their commands side by side. */
export function stepLines(steps: readonly NextStep[], chosen: number | undefined, room: Size): Line[] {
  const pointer = (index: number): string => (index === chosen ? '›' : ' ');
  const style = (index: number, usual: StyleName): StyleName => (index === chosen ? 'selected' : usual);
  const commandColumns = Math.max(COMMAND_COLUMNS, ...steps.map(({ command }) => command.length + 1));
  const labelColumns = Math.max(...steps.map(({ label }) => label.length + 3));
  const pieces = steps.map(({ command, label }, index) => {
    const text = `${pointer(index)} ${label}`.padEnd(Math.min(STEP_COLUMNS, room.columns - commandColumns));
    const row = [span(text, style(index, 'strong')), span(command.padEnd(commandColumns), style(index, 'accent'))];
    const word = [span(`${pointer(index)}${command} `, style(index, 'accent'))];
    const isRoomy = room.rows >= steps.length && room.columns >= labelColumns + commandColumns;
    return clickable(isRoomy ? row : word, { type: 'command', line: command });
  });
  return room.rows >= steps.length ? pieces : flow(pieces, 0, room.columns);
}

export function bannerLines({ text, isWin }: { text: string; isWin: boolean }, width: number, rows: number): Line[] {
  const style = isWin ? 'banner' : 'darkSunkMark';
  const line = (words: string): Line => [span(words.padStart((width + words.length) >> 1).padEnd(width), style)];
  return rows > 1
    ? [line(''), line([...text].join(' ').length <= width ? [...text].join(' ') : text), line('')]
    : [line(text)];
}
