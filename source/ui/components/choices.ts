import type { InputAction } from '../../controls/keys';
import { blank, clickable, firstThatFits, fit, joinLines, type Line, span, wrap } from '../layout/line';
import type { Size } from '../layout/viewport';

const LABEL_WIDTH = 15;
/** The room that is kept for the advice under a form. */
const ADVICE_COLUMNS = 120;

/** A row of any list or form. The selected one has a pointer, and one colour from end to end. */
export function listRow(line: Line, isSelected: boolean, width: number, gap: string = ' '): Line {
  const row = fit([span(`${isSelected ? '›' : ' '}${gap}`, 'plain', line.at(0)?.action), ...line], width);
  return isSelected ? row.map((part) => ({ ...part, style: 'selected' })) : row;
}

/** One line of a form. Without choices its value is typed, and without a value it is a button. */
export type Field = {
  readonly label: string;
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly remark?: string;
};

/** A narrow window shows only the value, and a click on it takes the next. */
function fieldLine(
  { label, value, choices = [], remark = '' }: Field,
  item: number,
  hasFocus: boolean,
  width: number,
): Line {
  const click = (choice?: number): InputAction => ({ type: 'press', key: 'click', item, choice });
  if (value === undefined) {
    const text = `${hasFocus ? '›' : ' '} ${label} `;
    const gap = blank(LABEL_WIDTH + 1 - text.length);
    return clickable([span(text, hasFocus ? 'selected' : 'strong'), gap, span(remark, 'muted')], click());
  }
  const chosen = (action: InputAction): Line => [span(`‹${value}›`, hasFocus ? 'selected' : 'strong', action)];
  const all = (choices.includes(value) ? choices : [...choices, value]).map((choice, index) =>
    choice === value ? chosen(click()) : [span(` ${choice} `, 'muted', click(index))],
  );
  const next = choices.length > 0 ? (choices.indexOf(value) + 1) % choices.length : undefined;
  return [
    span(`${hasFocus ? '›' : ' '} ${label}`.padEnd(LABEL_WIDTH), hasFocus ? 'accent' : 'plain', click()),
    ...firstThatFits([joinLines(all, blank(1)), chosen(click(next))], width - LABEL_WIDTH),
  ];
}

/** The fields, spaced out where there is room, and the advice for the one in focus. */
export function formLines(fields: readonly Field[], focus: number, advice: string, room: Size): Line[] {
  const lines = fields.map((field, item) => fieldLine(field, item, item === focus, room.columns));
  // The advice's own length does not count, so that the fields stay still as the focus moves.
  const isRoomy = 2 * lines.length + 1 + Math.ceil(ADVICE_COLUMNS / room.columns) <= room.rows;
  const adviceLines = wrap(advice, room.columns, 'muted');
  const gap = lines.length + adviceLines.length < room.rows ? [[]] : [];
  return [...(isRoomy ? lines.flatMap((line) => [[], line]) : lines), ...gap, ...adviceLines];
}

export type Button = { readonly label: string; readonly action: InputAction };

/** The replies to a question, side by side. */
export function buttonLine(buttons: readonly Button[], chosen: number): Line {
  const spans = buttons.map(
    ({ label, action }, index): Line => [
      index === chosen ? span(`‹${label}›`, 'selected', action) : span(` ${label} `, 'accent', action),
    ],
  );
  return joinLines(spans, blank(1));
}
