import { complete, recall, withoutLastWord, withText } from '../../controls/bar';
import { type Binding, HELP_KEY, type KeyName, type Press, QUIT_KEY } from '../../controls/keys';
import type { Session } from '../state/session';
import { runLine, shownMode, submitLine } from './lines';
import { controlsOf, wordsToComplete } from './routing';

function setBarText(state: Session, text: string): Session {
  return { ...state, bar: withText(state.bar, text) };
}

const COMPLETE_KEY: Binding<Session> = { keys: ['tab'], label: 'Tab', hint: 'complete', does: 'complete' };

/** While the bar has text, these keys go before a mode's own. */
const TYPING_KEYS: readonly Binding<Session>[] = [
  { keys: ['enter'], label: 'Enter', hint: 'submit', does: (state) => submitLine(state, state.bar.text, 'submit') },
  { keys: ['escape'], label: 'Esc', hint: 'clear', does: (state) => setBarText(state, '') },
  COMPLETE_KEY,
  QUIT_KEY,
];

/** The keys that come after a mode's own. The key bar leaves them out. */
const COMMON_KEYS: readonly Binding<Session>[] = (
  [
    { keys: ['escape'], label: 'Esc', help: 'clear, close; menu', does: (state) => state },
    {
      keys: ['ctrl+p', 'ctrl+n'],
      label: 'Ctrl+P/N',
      help: 'earlier commands',
      does: (state, { key }) => ({ ...state, bar: recall(state.bar, key === 'ctrl+p' ? 1 : -1) }),
    },
    {
      keys: ['ctrl+w', 'ctrl+u'],
      label: 'Ctrl+W/U',
      help: 'delete a word, all',
      does: (state, { key }) => setBarText(state, key === 'ctrl+w' ? withoutLastWord(state.bar.text) : ''),
    },
    { keys: ['ctrl+l'], label: 'Ctrl+L', help: 'repaint', does: 'repaint' },
    { keys: ['ctrl+z'], label: 'Ctrl+Z', help: 'suspend', does: 'suspend' },
    { keys: ['ctrl+d'], label: 'Ctrl+D', does: (state) => ({ ...state, quitting: state.bar.text === '' }) },
    { ...QUIT_KEY, hint: undefined, help: 'quit' },
    { ...HELP_KEY, hint: undefined },
    { ...COMPLETE_KEY, hint: undefined, help: 'complete a command' },
  ] satisfies Binding<Session>[]
).map((binding) => ({ ...binding, isCommon: true }));

const CANCEL_DEALING: Binding<Session> = {
  keys: ['escape'],
  label: 'Esc',
  hint: 'cancel',
  does: (state) => ({ ...state, battle: { ...state.battle, dealing: undefined } }),
};

/** The current fleet is about to be replaced, so it cannot be fired at or accepted. */
function whileDealing({ battle }: Session, own: readonly Binding<Session>[]): Binding<Session>[] {
  // A bot is bombing the fleet as it lies, so no ship can move.
  if (battle.dealing?.kind === 'attack') return [CANCEL_DEALING, QUIT_KEY];
  return [CANCEL_DEALING, ...own.filter(({ keys }) => !keys.includes('enter') && !keys.includes('click'))];
}

/** The keys that work now. Of two that match, the first wins. */
export function bindingsOf(state: Session): Binding<Session>[] {
  const mode = shownMode(state);
  const usual = controlsOf(mode).keys(mode, state);
  const own = state.battle.dealing && mode.kind !== 'help' ? whileDealing(state, usual) : usual;
  if (state.bar.text === '') return [...own, ...COMMON_KEYS];
  const others = [...own.filter(({ lasting }) => !lasting), ...COMMON_KEYS]
    .filter(({ keys }) => keys.every((key) => key.length > 1))
    .map((binding) => ({ ...binding, hint: undefined }));
  return [...own.filter(({ lasting }) => lasting), ...TYPING_KEYS, ...others];
}

export function bindingFor(state: Session, key: string): Binding<Session> | undefined {
  return bindingsOf(state).find(({ keys }) => keys.includes(key as KeyName));
}

export function applyPress(state: Session, press: Press): Session {
  const { does, shoots } = bindingFor(state, press.key) ?? {};
  if (shoots && state.paste) return state;
  if (does === 'complete') return { ...state, bar: complete(state.bar, wordsToComplete(state)) };
  if (typeof does === 'function') return does(state, press);
  return typeof does === 'object' ? runLine(state, does.command, 'submit') : state;
}
