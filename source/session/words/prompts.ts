import { exampleSpan } from '../../engine/ship';
import { listed } from '../../engine/text';
import { lengthsToPlace, type Placing } from '../placing';
import { type FieldName, fieldChoices, fieldValue, type SetupForm } from '../setup-form';
import type { Session } from '../state';
import { shotPrompt } from './game';

type FieldWords = { readonly label: string; readonly question: string; readonly advice: string };

export const FIELD_WORDS: Readonly<Record<FieldName, FieldWords>> = {
  rules: { label: 'Rules', question: 'the rule set', advice: 'A rule set fills in the size, the ships and touching.' },
  size: {
    label: 'Size',
    question: 'the size of the sea',
    advice: 'Type columns by rows, such as 8x8, or 30x1 for one row.',
  },
  ships: {
    label: 'Ships',
    question: 'the lengths of the ships',
    advice: 'Type lengths, such as 4,3,2, or 6x2-4 for six at random.',
  },
  touch: {
    label: 'Touching',
    question: 'whether ships may touch',
    advice: 'Whether ships may touch, diagonals included.',
  },
  opponent: {
    label: 'Opponent',
    question: 'the opponent',
    advice: 'Play solo, against the computer, or against a friend.',
  },
  salvo: {
    label: 'Salvo',
    question: 'whether to fire salvos',
    advice: 'Only with an opponent: one shot a turn for each of your ships afloat.',
  },
};

export function setupPrompt(form: SetupForm, withChoices: boolean): string {
  const choices = withChoices ? fieldChoices(form, form.field) : undefined;
  const question = FIELD_WORDS[form.field].question + (choices ? ` (${listed(choices)})` : '');
  return `Enter ${question} [${fieldValue(form, form.field)}]: `;
}

function spansPrompt(placing: Placing): string {
  const lengths = lengthsToPlace(placing);
  const example = exampleSpan(placing.rules, lengths[0]);
  return `Enter spans for your ships of ${lengths.join(',')}, such as ${example}, or nothing for random: `;
}

export function linePrompt({ panel, phase, match }: Session): string {
  if (panel?.kind === 'setup') return setupPrompt(panel.form, true);
  return phase.kind === 'placing' ? spansPrompt(phase.placing) : shotPrompt(match);
}
