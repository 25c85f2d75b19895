import type { ReactElement } from 'react';
import { FIELD_WORDS, fieldAdvice, setupPrompt } from '../../messages/prompts';
import { FIELD_NAMES, fieldChoices, fieldValue } from '../../session/modes/setup/form';
import type { Setup } from '../../session/state';
import { formLines } from '../components/choices';
import { innerSize, Panel } from '../components/frame';
import { Page, usePage } from '../components/page';
import { span } from '../layout/line';

export function SetupScreen({ setup: { form, route } }: { setup: Setup }): ReactElement {
  const page = usePage('usual');
  const fields = FIELD_NAMES.map((name) => ({
    label: FIELD_WORDS[name].label,
    value: fieldValue(form, name),
    choices: fieldChoices(form, name),
  }));
  const lines = formLines(fields, FIELD_NAMES.indexOf(form.field), fieldAdvice(form), innerSize(page.size));
  return (
    <Page page={page} bar={{ prompts: [setupPrompt(form, false), `${form.field}: `] }}>
      <Panel
        size={page.size}
        title={[
          span(
            form.options.rival === 'network' ? `Host a duel${route?.url ? ` through ${route.url}` : ''}` : 'Setup',
            'strong',
          ),
        ]}
        lines={lines}
      />
    </Page>
  );
}
