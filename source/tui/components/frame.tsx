import type { ReactElement } from 'react';
import { range } from '../../engine/numbers';
import { blank, clip, fit, type Line, span, widthOf } from '../line';
import type { Size } from '../viewport';
import { Rows } from './rows';

/** The sides beyond which there is more to see. */
export type More = {
  readonly up?: boolean;
  readonly down?: boolean;
  readonly left?: boolean;
  readonly right?: boolean;
};

type Props = {
  readonly size: Size;
  readonly title: Line;
  readonly lines: readonly Line[];
  readonly footer?: Line;
  readonly more?: More;
  readonly padding?: number;
};

/** The width left for a frame's padded lines. */
export function innerWidth(columns: number): number {
  return columns - 4;
}

/** The width left for a frame's title or footer. */
export function labelWidth(columns: number): number {
  return columns - 6;
}

function edge(corners: string, label: Line, arrow: string | undefined, columns: number): Line {
  const text = label.length > 0 ? [blank(1), ...clip(label, labelWidth(columns)), blank(1)] : [];
  return [
    span(`${corners[0]}─`, 'muted'),
    ...text,
    span('─'.repeat(columns - 4 - widthOf(text)), 'muted'),
    arrow ? span(arrow, 'accent') : span('─', 'muted'),
    span(corners[1], 'muted'),
  ];
}

/** A border with a title and a footer set into it, which Ink's own border has no room for. */
export function Frame({ size, title, lines, footer = [], more = {}, padding = 1 }: Props): ReactElement {
  const inner = size.rows - 2;
  const side = (row: number, arrow: string, isMore: boolean | undefined): Line[number] =>
    isMore && row === Math.floor(inner / 2) ? span(arrow, 'accent') : span('│', 'muted');
  const rows = range(inner).map((row) => [
    side(row, '◀', more.left),
    blank(padding),
    ...fit(lines.at(row) ?? [], size.columns - 2 - 2 * padding),
    blank(padding),
    side(row, '▶', more.right),
  ]);
  const top = edge('╭╮', title, more.up ? '▲' : undefined, size.columns);
  return <Rows lines={[top, ...rows, edge('╰╯', footer, more.down ? '▼' : undefined, size.columns)]} />;
}
