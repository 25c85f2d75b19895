import type { Mode } from './features';
import { withoutMessages } from './messages';
import { isGame } from './open-game';
import type { Session } from './session';

export function topMode({ modes }: Session): Mode {
  return modes[modes.length - 1];
}

/** Puts a mode on top. It first closes help, or an earlier mode of its kind and all over that. A game stands alone. */
export function openMode(state: Session, mode: Mode): Session {
  const end = isGame(mode) ? 0 : state.modes.findIndex(({ kind }) => kind === mode.kind || kind === 'help');
  return { ...state, modes: [...(end < 0 ? state.modes : state.modes.slice(0, end)), mode] };
}

export function openMenu(state: Session): Session {
  return openMode(withoutMessages(state), { kind: 'menu' });
}

export function openHelp(state: Session, page: 'this screen' | 'all' = 'this screen'): Session {
  return openMode(state, { kind: 'help', scroll: 0, showsAll: page === 'all' });
}

/** With nothing under the top mode, it opens the menu. */
export function closeTopMode(state: Session): Session {
  return state.modes.length > 1 ? withoutMessages({ ...state, modes: state.modes.slice(0, -1) }) : openMenu(state);
}
