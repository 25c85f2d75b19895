import { fold } from '../../../common/text';
import { LEVELS } from '../../../opponents/roster';
import { LOCAL_RIVALS, type MatchOptions } from '../../../records/match';
import type { Route } from '../../../records/network/invitation';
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
  fieldChoices,
  fieldValue,
  isField,
  moveField,
  type RowName,
  rowsOf,
  type SetupForm,
  typedField,
  unfolded,
} from './form';

/** `--setup` asks only for the size and the ships: the other flags have settled the rest. */
export function openSetup(state: Session, options: MatchOptions, asked: 'by flag' | 'in play'): Session {
  const setup = { kind: 'setup', form: newForm(state, options, 'size', 'all') } as const;
  return asked === 'by flag'
    ? opened(state, { ...setup, fallback: options })
    : tell(opened(state, setup), { kind: 'setupOpened' });
}

/** The screen asks only for the opponent. Line mode asks a host for the size and the ships. */
export function openDuelSetup(state: Session, options: MatchOptions, route?: Route): Session {
  const isHosting = options.rival === 'network';
  const open = (field: RowName, layout: SetupForm['layout']): Session =>
    opened(state, { kind: 'setup', form: newForm(state, options, field, layout), route });
  if (state.run.hasScreen) return open(isHosting ? 'start' : 'opponent', 'folded');
  return isHosting ? tell(open('size', 'all'), { kind: 'setupOpened' }) : open('opponent', 'all');
}

function newForm({ run }: Session, options: MatchOptions, field: RowName, layout: SetupForm['layout']): SetupForm {
  const rivals = options.rival === 'network' ? ['network'] : run.hasScreen ? LOCAL_RIVALS : LEVELS;
  return {
    options,
    field,
    layout,
    rivals: options.rival === 'network' && run.hasScreen ? rivals : ['none', ...rivals],
  };
}

function withForm(state: Session, setup: Setup, form: SetupForm): Session {
  return withMode(state, { ...setup, form });
}

/** Rules that cannot be dealt leave the form open, on the ships. */
function start(state: Session, setup: Setup, form: SetupForm): Session {
  const { spec, rival } = form.options;
  const filled = withForm(clearMessages(state), setup, { ...unfolded(form), field: 'ships' });
  return rival === 'network'
    ? openLobby(filled, { role: 'host', spec, route: setup.route ?? {} })
    : startMatch(filled, form.options);
}

function answer(state: Session, setup: Setup, line: string): Session {
  const { form } = setup;
  if (form.field === 'opponent' && fold(line) === 'human' && !state.run.hasScreen)
    return declined(state, 'cannot hide seas');
  const answered = answerField(form, line || fieldValue(form, typedField(form)));
  if (!answered.ok) return refused(state, answered.error);
  const questions: RowName[] = setup.fallback ? ['size', 'ships'] : ['size', 'ships', 'opponent'];
  const field = questions.at(questions.indexOf(form.field) + 1);
  return field ? withForm(state, setup, { ...answered.value, field }) : start(state, setup, answered.value);
}

/** Enter starts the game from any row but the one that opens the house rules. */
function activate(state: Session, setup: Setup, form: SetupForm): Session {
  return form.field === 'houseRules' ? withForm(state, setup, cycleField(form, 1)) : start(state, setup, form);
}

function click(state: Session, setup: Setup, { item = 0, choice }: Press): Session {
  const focused = { ...setup.form, field: rowsOf(setup.form)[item] };
  if (!isField(focused.field)) return activate(state, setup, focused);
  const text = choice === undefined ? undefined : fieldChoices(focused, focused.field)?.at(choice);
  const changed = text === undefined ? undefined : answerField(focused, text);
  return withForm(state, setup, changed?.ok ? changed.value : focused);
}

function keys(setup: Setup, state: Session): Binding[] {
  const { form } = setup;
  return [
    {
      keys: ['enter'],
      label: 'Enter',
      hint: form.field !== 'houseRules' ? 'start' : form.layout === 'folded' ? 'open' : 'close',
      help: 'start, or submit what you typed',
      does: (state) => activate(state, setup, form),
    },
    {
      keys: [...UP_AND_DOWN, 'tab'],
      label: '↑↓',
      hint: 'choose',
      help: 'choose a row',
      does: (state, press) => withForm(state, setup, moveField(form, press.key === 'tab' ? 1 : stepOf(press).rows)),
    },
    {
      keys: SIDEWAYS,
      label: '←→',
      hint: isField(form.field) ? 'change' : undefined,
      help: 'change it',
      does: (state, press) => withForm(state, setup, cycleField(form, Math.sign(stepOf(press).columns))),
    },
    { keys: ['click'], label: 'click', does: (now, press) => click(now, setup, press) },
    { ...backKey(state), hint: 'cancel' },
    HELP_KEY,
    QUIT_KEY,
  ];
}

export const SETUP: Controls<Setup> = {
  keys,
  submit(state, setup, line) {
    const answered = answerField(setup.form, line);
    if (!answered.ok) return refused(state, answered.error);
    const next = moveField(answered.value, 1);
    // On that row the next Enter would not start the game.
    return opened(state, { ...setup, form: next.field === 'houseRules' ? moveField(next, 1) : next });
  },
  answer,
  values: { commands: () => ['help', 'quit'], words: ({ form }) => fieldChoices(form, typedField(form)) ?? [] },
};
