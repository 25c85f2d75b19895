import type { ReactElement } from 'react';
import { unusualRules } from '../../../engine/house-rules';
import { presetOfSpec } from '../../../engine/rules-spec';
import { type Field, FORM_COLUMNS, formLines } from '../../../ui/components/choices';
import { Dialog, dialogRoom } from '../../../ui/components/dialog';
import { usePage } from '../../../ui/components/page';
import {
  fieldChoices,
  fieldValue,
  inPlayersWords,
  isField,
  type RowName,
  rowsOf,
  type SetupForm,
  typedField,
} from '../setup/form';
import type { Setup } from '../state/modes';
import { FIELD_WORDS, fieldAdvice } from '../words/setup';

function fieldOf(form: SetupForm, row: RowName): Field {
  if (row === 'start') return { label: 'Start' };
  if (row === 'houseRules') {
    const { spec } = form.options;
    const usual = unusualRules(spec).every((name) => name === 'first') && presetOfSpec(spec);
    return { label: 'House rules…', remark: form.layout === 'folded' ? usual || 'your own' : '' };
  }
  return {
    label: FIELD_WORDS[row].label,
    value: inPlayersWords(row, fieldValue(form, row)),
    choices: fieldChoices(form, row)?.map((choice) => inPlayersWords(row, choice)),
  };
}

function titleOf({ form, route }: Setup): string {
  if (form.options.rival === 'network') return `Host a duel${route?.url ? ` through ${route.url}` : ''}`;
  return form.layout === 'all' ? 'Setup' : 'Duel';
}

export function SetupScreen({ setup }: { setup: Setup }): ReactElement {
  const { form } = setup;
  const page = usePage();
  const rows = rowsOf(form);
  const fields = rows.map((row) => fieldOf(form, row));
  const room = dialogRoom(page, FORM_COLUMNS);
  const lines = formLines(fields, rows.indexOf(form.field), fieldAdvice(form), room);
  const prompts = !isField(form.field)
    ? undefined
    : [`Enter ${FIELD_WORDS[typedField(form)].question}: `, `${typedField(form)}: `];
  return <Dialog page={page} room={room} bar={{ prompts }} title={titleOf(setup)} lines={lines} />;
}
