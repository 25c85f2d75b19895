import { fold } from '../../../engine/text';
import { LEVELS } from '../../../opponents/roster';
import type { MatchOptions } from '../../../records/match';
import type { Route } from '../../../records/network/invitation';
import { LOCAL_RIVALS } from '../../../records/stored-rules';
import { startMatch } from '../../games/starting';
import {
  type Binding,
  type Controls,
  HELP_KEY,
  type Press,
  QUIT_KEY,
  SIDEWAYS,
  stepOf,
  UP_AND_DOWN,
} from '../../input/controls';
import { clearMessages, declined, refused, tell } from '../../outbox';
import { openLobby } from '../../rivals/peer/plans';
import type { Session, Setup } from '../../state';
import { backKey } from '../navigation';
import { opened, withMode } from '../stack';
import {
  answerField,
  cycleField,
  FIELD_NAMES,
  type FieldName,
  fieldChoices,
  fieldValue,
  moveField,
  type SetupForm,
} from './form';

/** `--setup` asks only for the size and the ships: the other flags have settled the rest. */
export function openSetup(
  state: Session,
  options: MatchOptions,
  asked: 'by flag' | 'in play',
  field: FieldName = 'size',
  route?: Route,
): Session {
  const form: SetupForm = {
    options,
    field,
    rivals: options.rival === 'network' ? ['network'] : state.run.hasScreen ? LOCAL_RIVALS : LEVELS,
  };
  return asked === 'by flag'
    ? opened(state, { kind: 'setup', form, fallback: options })
    : tell(
        opened(state, { kind: 'setup', form, route }),
        ...(field === 'size' ? [{ kind: 'setupOpened' } as const] : []),
      );
}

function withForm(state: Session, setup: Setup, form: SetupForm): Session {
  return withMode(state, { ...setup, form });
}

/** Rules that cannot be dealt leave the form open, on the ships. */
function start(state: Session, setup: Setup, form: SetupForm): Session {
  const { spec, rival } = form.options;
  const filled = withForm(clearMessages(state), setup, { ...form, field: 'ships' });
  return rival === 'network'
    ? openLobby(filled, { role: 'host', spec, route: setup.route ?? {} })
    : startMatch(filled, form.options);
}

function answer(state: Session, setup: Setup, line: string): Session {
  const { form } = setup;
  if (form.field === 'opponent' && fold(line) === 'human' && !state.run.hasScreen)
    return declined(state, 'cannot hide seas');
  const answered = answerField(form, line || fieldValue(form, form.field));
  if (!answered.ok) return refused(state, answered.error);
  const questions: FieldName[] = setup.fallback ? ['size', 'ships'] : ['size', 'ships', 'opponent'];
  const field = questions.at(questions.indexOf(form.field) + 1);
  return field ? withForm(state, setup, { ...answered.value, field }) : start(state, setup, answered.value);
}

function clickedForm(form: SetupForm, { item = 0, choice }: Press): SetupForm {
  const focused = { ...form, field: FIELD_NAMES[item] };
  const text = choice === undefined ? undefined : fieldChoices(focused, focused.field)?.at(choice);
  const changed = text === undefined ? undefined : answerField(focused, text);
  return changed?.ok ? changed.value : focused;
}

function keys(setup: Setup, state: Session): Binding[] {
  const { form } = setup;
  return [
    {
      keys: ['enter'],
      label: 'Enter',
      hint: 'start',
      help: 'start, or submit',
      does: (state) => start(state, setup, form),
    },
    {
      keys: [...UP_AND_DOWN, 'tab'],
      label: '↑↓',
      hint: 'field',
      help: 'choose a field',
      does: (state, press) => withForm(state, setup, moveField(form, press.key === 'tab' ? 1 : stepOf(press).rows)),
    },
    {
      keys: SIDEWAYS,
      label: '←→',
      hint: fieldChoices(form, form.field) && 'change',
      help: 'change it',
      does: (state, press) => withForm(state, setup, cycleField(form, Math.sign(stepOf(press).columns))),
    },
    { keys: ['click'], label: 'click', does: (now, press) => withForm(now, setup, clickedForm(form, press)) },
    { ...backKey(state), hint: 'cancel' },
    HELP_KEY,
    QUIT_KEY,
  ];
}

export const SETUP: Controls<Setup> = {
  keys,
  submit(state, setup, line) {
    const answered = answerField(setup.form, line);
    return answered.ok
      ? opened(state, { ...setup, form: moveField(answered.value, 1) })
      : refused(state, answered.error);
  },
  answer,
  values: { commands: () => ['help', 'quit'], words: ({ form }) => fieldChoices(form, form.field) ?? [] },
};
