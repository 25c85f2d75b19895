import type { ReactElement } from 'react';
import { type FieldName, fieldChoices, fieldValue, type SetupForm } from '../../session/setup-form';
import { FIELD_WORDS } from '../../session/words/prompts';
import { Frame, innerWidth } from '../components/frame';
import { Page, pageSize } from '../components/page';
import { blank, firstThatFits, joined, type Line, span, wrap } from '../line';
import type { View } from '../view';

const LABEL_WIDTH = 12;

function fieldLine(form: SetupForm, field: FieldName, width: number): Line {
  const hasFocus = field === form.field;
  const value = fieldValue(form, field);
  const chosen = [span(`[${value}]`, hasFocus ? 'cursor' : 'strong')];
  const choices = fieldChoices(form, field) ?? [];
  const all = (choices.includes(value) ? choices : [...choices, value]).map((choice) =>
    choice === value ? chosen : [span(` ${choice} `, 'muted')],
  );
  const label = span(
    `${hasFocus ? '›' : ' '} ${FIELD_WORDS[field].label}`.padEnd(LABEL_WIDTH),
    hasFocus ? 'accent' : 'plain',
  );
  return [label, ...firstThatFits([joined(all, blank(1)), chosen], width - LABEL_WIDTH)];
}

export function SetupScreen({ view, form }: { view: View; form: SetupForm }): ReactElement {
  const size = pageSize(view);
  const width = innerWidth(size.columns);
  const advice = wrap(FIELD_WORDS[form.field].advice, width, 'muted');
  const fields = form.fields.map((field) => fieldLine(form, field, width));
  const isRoomy = 2 * fields.length + 3 <= size.rows - 2;
  const lines = isRoomy ? fields.flatMap((line) => [[], line]) : fields;
  return (
    <Page view={view}>
      <Frame size={size} title={[span('Setup', 'strong')]} lines={[...lines, [], ...advice]} />
    </Page>
  );
}
