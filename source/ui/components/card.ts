import type { NextStep } from '../../controls/keys';
import type { Banner } from '../../words/note';
import { clickable, flow, type Line, span, spread } from '../layout/line';
import type { Size } from '../layout/viewport';
import type { StyleName } from '../theme/palettes';
import { listRow } from './choices';

const LABEL_WIDTH = 11;
const STEP_COLUMNS = 37;

export function figure(label: string, value: string, remark: string = ''): Line {
  return [
    span(label.padEnd(LABEL_WIDTH), 'muted'),
    span(value.padEnd(remark ? 3 : 0), 'strong'),
    span(remark && ` ${remark}`, 'muted'),
  ];
}

/** One row a step where there is room, and else their commands side by side. */
export function stepLines(steps: readonly NextStep[], chosen: number | undefined, room: Size): Line[] {
  const hasRows = room.rows >= steps.length;
  const width = Math.min(STEP_COLUMNS, room.columns);
  const hasLabels = hasRows && steps.every(({ label, command }) => label.length + command.length + 4 <= width);
  const pieces = steps.map(({ command, label }, index) => {
    const word = [span(`${command} `, 'accent')];
    const row = hasLabels
      ? listRow(spread([span(label)], word, width - 2), index === chosen, width)
      : listRow(word, index === chosen, command.length + 2, '');
    return clickable(row, { type: 'command', line: command });
  });
  return hasRows ? pieces : flow(pieces, 0, room.columns);
}

const BANNER_STYLES: Readonly<Record<Banner['mood'], StyleName>> = {
  triumph: 'fire',
  win: 'banner',
  plain: 'missMark',
  loss: 'darkSunkMark',
};

export function bannerLines({ text, mood }: Banner, width: number, rows: number): Line[] {
  const style = BANNER_STYLES[mood];
  const line = (words: string): Line => [span(words.padStart((width + words.length) >> 1).padEnd(width), style)];
  return rows > 1
    ? [line(''), line([...text].join(' ').length <= width ? [...text].join(' ') : text), line('')]
    : [line(text)];
}
