import { fold } from '../engine/text';
import { LEVELS } from '../opponents/levels';
import type { Moment } from './calendar';
import { RIVALS, type Terms } from './match';
import { answerField, type FieldName, fieldValue, moveField, type SetupForm } from './setup-form';
import { startMatch } from './starting';
import { refusing, type Session } from './state';
import { HUMAN_NEEDS_SCREEN } from './words/game';

const SCREEN_FIELDS: readonly FieldName[] = ['rules', 'size', 'ships', 'touch', 'opponent', 'salvo'];

function withForm(state: Session, form: SetupForm): Session {
  return { ...state, panel: { kind: 'setup', form } };
}

/** `--setup` asks only for the size and the ships: the other flags have settled the rest. */
export function openSetup(state: Session, terms: Terms, asked: 'by flag' | 'in play'): Session {
  if (state.frontEnd === 'screen') {
    const fallback = asked === 'by flag' ? terms : undefined;
    return withForm(state, { terms, fields: SCREEN_FIELDS, field: 'size', rivals: RIVALS, fallback });
  }
  const fields: FieldName[] = asked === 'by flag' ? ['size', 'ships'] : ['size', 'ships', 'opponent'];
  return withForm(state, { terms, fields, field: 'size', rivals: LEVELS });
}

function startFromForm(state: Session, form: SetupForm, moment: Moment): Session {
  const started = startMatch(state, form.terms, moment);
  return started.ok ? started.value : refusing(withForm(state, { ...form, field: 'ships' }), started.error);
}

export function closeSetup(state: Session, form: SetupForm, moment: Moment): Session {
  return form.fallback
    ? startFromForm(state, { ...form, terms: form.fallback }, moment)
    : { ...state, panel: undefined, reports: [] };
}

/** An empty line starts the game in the full screen, and takes the default in line mode. */
export function submitToSetup(state: Session, form: SetupForm, line: string, moment: Moment): Session {
  const isEmpty = line.trim() === '';
  if (isEmpty && state.frontEnd === 'screen') return startFromForm(state, form, moment);
  if (form.field === 'opponent' && fold(line) === 'human' && state.frontEnd === 'line')
    return refusing(state, HUMAN_NEEDS_SCREEN);
  const answered = answerField(form, isEmpty ? fieldValue(form, form.field) : line);
  if (!answered.ok) return refusing(state, answered.error);
  const isLastQuestion = state.frontEnd === 'line' && form.field === form.fields.at(-1);
  return isLastQuestion ? startFromForm(state, answered.value, moment) : withForm(state, moveField(answered.value, 1));
}
