import { SOLO_PACIFIC } from '../records/new-match';
import type { Binding } from './controls';
import { startMatch } from './games';
import { opened, tellOnly, topMode } from './stack';
import type { Mode, Session } from './state';

// How screens open and close over a game.

export function openMenu(state: Session): Session {
  return opened(tellOnly(state), { kind: 'menu', selected: 0 });
}

/** Closes the top mode. With nothing under it, setup and the menu give way to a game, and any other opens the menu. */
export function closed(state: Session): Session {
  if (state.modes.length > 1) return { ...state, modes: state.modes.slice(0, -1), events: [] };
  const top = topMode(state);
  if (top.kind === 'setup' && top.fallback) return startMatch(state, top.fallback);
  return top.kind === 'menu' ? startMatch(state, SOLO_PACIFIC) : openMenu(state);
}

/** Closes a mode that cannot go on, and all above it. */
export function abandoned(state: Session, { kind }: Mode): Session {
  const modes = state.modes.slice(
    0,
    state.modes.findIndex((mode) => mode.kind === kind),
  );
  return modes.length > 0 ? { ...state, modes } : openMenu({ ...state, modes });
}

export function backKey({ modes }: Session): Binding {
  const hint = modes.length > 1 ? 'back' : modes[0].kind === 'menu' ? 'play' : 'menu';
  return { keys: ['escape'], label: 'Esc', hint, does: closed };
}
