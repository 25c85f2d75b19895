import { range } from '../../common/numbers';
import type { InputAction } from '../../controls/keys';
import { blank, clickable, firstThatFits, fit, joinLines, type Line, span, wrap } from '../layout/line';
import type { Size } from '../layout/viewport';

const LABEL_WIDTH = 13;
export const FORM_COLUMNS = 72;
/** The room that is kept for the advice under a form. */
const ADVICE_COLUMNS = 140;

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
function fieldLine({ label, value, choices = [], remark = '' }: Field, item: number, width: number): Line {
  const click = (choice?: number): InputAction => ({ type: 'press', key: 'click', item, choice });
  if (value === undefined)
    return clickable([span(`${label} `.padEnd(LABEL_WIDTH + 1), 'strong'), span(remark, 'muted')], click());
  const chosen = (action: InputAction): Line => [span(`‹${value}›`, 'strong', action)];
  const all = (choices.includes(value) ? choices : [...choices, value]).map((choice, index) =>
    choice === value ? chosen(click()) : [span(` ${choice} `, 'muted', click(index))],
  );
  const next = choices.length > 0 ? (choices.indexOf(value) + 1) % choices.length : undefined;
  return [
    span(label.padEnd(LABEL_WIDTH), 'plain', click()),
    ...firstThatFits([joinLines(all, blank(1)), all.flat(), chosen(click(next))], width - LABEL_WIDTH),
  ];
}

/** The fields, and the advice for the one in focus. The advice always has as many rows, so that the form keeps still. */
export function formLines(fields: readonly Field[], focus: number, advice: string, { columns, rows }: Size): Line[] {
  const lines = fields.map((field, item) => listRow(fieldLine(field, item, columns - 2), item === focus, columns));
  const adviceLines = wrap(advice, columns, 'muted');
  const adviceRows = Math.max(adviceLines.length, Math.ceil(ADVICE_COLUMNS / columns));
  const gap = lines.length + adviceRows < rows ? [[]] : [];
  return [...lines, ...gap, ...range(adviceRows).map((row) => adviceLines.at(row) ?? [])];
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
