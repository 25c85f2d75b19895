import { SOLO_PACIFIC } from '../../records/new-match';
import { whyUnjudged } from '../games/judging';
import { startMatch } from '../games/starting';
import type { Binding } from '../input/controls';
import { clearMessages, tell } from '../outbox';
import type { Mode, Retry, ReviewMode, Session } from '../state';
import { opened, topMode } from './stack';

// How screens open and close over a game.

export function openMenu(state: Session): Session {
  return opened(clearMessages(state), { kind: 'menu', selected: 0 });
}

/** Closes the top mode. With nothing under it, setup and the menu give way to a game, and any other opens the menu. */
export function closed(state: Session): Session {
  if (state.modes.length > 1) return clearMessages({ ...state, modes: state.modes.slice(0, -1) });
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

/** Closes a review or a retry of a game that the coach cannot judge. Line mode has no menu to fall back on. */
export function unjudged(state: Session, mode: ReviewMode | Retry): Session {
  const event = { kind: 'declined', objection: whyUnjudged(mode.match) } as const;
  if (state.run.hasScreen || state.modes[0].kind !== mode.kind) return tell(abandoned(state, mode), event);
  return { ...abandoned(state, mode), failure: { status: 'failed', event }, quitting: true };
}

export function backKey({ modes }: Session): Binding {
  const hint = modes.length > 1 ? 'back' : modes[0].kind === 'menu' ? 'play' : 'menu';
  return { keys: ['escape'], label: 'Esc', hint, does: closed };
}
