import { fold } from '../../../common/text';
import type { Controls } from '../../../controls/commands';
import { refuseWithReason, refuseWithText, tell } from '../../../controls/events';
import { type Binding, HELP_KEY, type Press, QUIT_KEY, SIDEWAYS, stepOf, UP_AND_DOWN } from '../../../controls/keys';
import { clearMessages, goBack, pushMode, withMode } from '../../../controls/update';
import { LEVELS } from '../../../opponents/roster';
import { LOCAL_RIVALS, type MatchOptions } from '../../../records/match';
import type { Route } from '../../../records/network/invitation';
import { openLobby } from '../rivals/plans';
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
  unfold,
} from '../setup/form';
import type { Setup } from '../state/modes';
import type { BattleUpdate, BattleWork } from '../state/update';
import { startMatch } from './starting';

/** `--setup` asks only for the size and the ships: the other flags have settled the rest. */
export function openSetup(state: BattleUpdate, options: MatchOptions, asked: 'by flag' | 'in play'): BattleUpdate {
  const setup = { kind: 'setup', form: newForm(state, options, 'size', 'all') } as const;
  return asked === 'by flag'
    ? pushMode(state, { ...setup, fallback: options })
    : tell(pushMode(state, setup), { kind: 'setupOpened' });
}

/** The screen asks only for the opponent. Line mode asks a host for the size and the ships. */
export function openDuelSetup(state: BattleUpdate, options: MatchOptions, route?: Route): BattleUpdate {
  const isHosting = options.rival === 'network';
  const open = (field: RowName, layout: SetupForm['layout']): BattleUpdate =>
    pushMode(state, { kind: 'setup', form: newForm(state, options, field, layout), route });
  if (state.context.hasScreen) return open(isHosting ? 'start' : 'opponent', 'folded');
  return isHosting ? tell(open('size', 'all'), { kind: 'setupOpened' }) : open('opponent', 'all');
}

function newForm(
  { context, bot }: BattleUpdate,
  options: MatchOptions,
  field: RowName,
  layout: SetupForm['layout'],
): SetupForm {
  const rivals =
    options.rival === 'network'
      ? ['network']
      : [...(context.hasScreen ? LOCAL_RIVALS : LEVELS), ...(bot ? ['bot'] : [])];
  return {
    options,
    field,
    layout,
    rivals: options.rival === 'network' && context.hasScreen ? rivals : ['none', ...rivals],
  };
}

function withForm(state: BattleUpdate, setup: Setup, form: SetupForm): BattleUpdate {
  return withMode(state, { ...setup, form });
}

/** Rules that cannot be dealt leave the form open, on the ships. */
function start(state: BattleUpdate, setup: Setup, form: SetupForm): BattleUpdate {
  const { spec, rival } = form.options;
  const filled = withForm(clearMessages(state), setup, { ...unfold(form), field: 'ships' });
  return rival === 'network'
    ? openLobby(filled, { role: 'host', spec, route: setup.route ?? {} })
    : startMatch(filled, form.options);
}

function answer(state: BattleUpdate, setup: Setup, line: string): BattleUpdate {
  const { form } = setup;
  if (form.field === 'opponent' && fold(line) === 'human' && !state.context.hasScreen)
    return refuseWithReason(state, 'cannot hide seas');
  const answered = answerField(form, line || fieldValue(form, typedField(form)));
  if (!answered.ok) return refuseWithText(state, answered.error);
  const questions: RowName[] = setup.fallback ? ['size', 'ships'] : ['size', 'ships', 'opponent'];
  const field = questions.at(questions.indexOf(form.field) + 1);
  return field ? withForm(state, setup, { ...answered.value, field }) : start(state, setup, answered.value);
}

/** Enter starts the game from any row but the one that opens the house rules. */
function activate(state: BattleUpdate, setup: Setup, form: SetupForm): BattleUpdate {
  return form.field === 'houseRules' ? withForm(state, setup, cycleField(form, 1)) : start(state, setup, form);
}

function click(state: BattleUpdate, setup: Setup, { item = 0, choice }: Press): BattleUpdate {
  const focused = { ...setup.form, field: rowsOf(setup.form)[item] };
  if (!isField(focused.field)) return activate(state, setup, focused);
  const text = choice === undefined ? undefined : fieldChoices(focused, focused.field)?.at(choice);
  const changed = text === undefined ? undefined : answerField(focused, text);
  return withForm(state, setup, changed?.ok ? changed.value : focused);
}

function cancel(state: BattleUpdate, { fallback }: Setup): BattleUpdate {
  return fallback && state.context.isAlone ? startMatch(state, fallback) : goBack(state);
}

function keys(setup: Setup): Binding<BattleUpdate>[] {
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
    { keys: ['escape'], label: 'Esc', hint: 'cancel', does: (now) => cancel(now, setup) },
    HELP_KEY,
    QUIT_KEY,
  ];
}

export const SETUP: Controls<BattleUpdate, Setup, BattleWork> = {
  keys,
  submit(state, setup, line) {
    const answered = answerField(setup.form, line);
    if (!answered.ok) return refuseWithText(state, answered.error);
    const next = moveField(answered.value, 1);
    // On that row the next Enter would not start the game.
    return pushMode(state, { ...setup, form: next.field === 'houseRules' ? moveField(next, 1) : next });
  },
  answer,
  values: { commands: () => ['help', 'quit'], words: ({ form }) => fieldChoices(form, typedField(form)) ?? [] },
};
