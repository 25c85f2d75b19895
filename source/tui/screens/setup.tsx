import type { ReactElement } from 'react';
import { FIELD_WORDS, setupPrompt } from '../../messages/prompts';
import { FIELD_NAMES, type FieldName, fieldChoices, fieldValue, type SetupForm } from '../../session/modes/setup/form';
import { innerSize, Panel } from '../components/frame';
import { Page, usePage } from '../components/page';
import { blank, firstThatFits, joined, type Line, span, wrap } from '../layout/line';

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

export function SetupScreen({ form }: { form: SetupForm }): ReactElement {
  const page = usePage('usual');
  const { size } = page;
  const width = innerSize(size).columns;
  const advice = wrap(FIELD_WORDS[form.field].advice, width, 'muted');
  const fields = FIELD_NAMES.map((field) => fieldLine(form, field, width));
  const isRoomy = 2 * fields.length + 3 <= size.rows - 2;
  const lines = isRoomy ? fields.flatMap((line) => [[], line]) : fields;
  return (
    <Page page={page} bar={{ prompts: [setupPrompt(form, false), `${form.field}: `] }}>
      <Panel size={size} title={[span('Setup', 'strong')]} lines={[...lines, [], ...advice]} />
    </Page>
  );
}
