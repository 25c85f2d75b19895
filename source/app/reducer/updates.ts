import { EMPTY_BAR, withText } from '../../controls/bar';
import { tell } from '../../controls/events';
import type { Context, Destination, Update } from '../../controls/update';
import type { Preferences } from '../../records/preferences';
import type { GameEvent } from '../state/events';
import type { Mode } from '../state/features';
import { withoutMessages } from '../state/messages';
import { isUnsaved, openGameId } from '../state/open-game';
import type { Session } from '../state/session';
import { closeTopMode, openHelp, openMenu, openMode } from '../state/stack';

// How a feature's update becomes the next session.

export function contextOf(state: Session): Context {
  const { now, preferences, run, bar, modes, saving, gamesBegun } = state;
  return {
    now,
    preferences,
    hasScreen: run.hasScreen,
    dataFolder: run.dataFolder,
    barText: bar.text,
    isLaunching: modes.length === 0,
    isAlone: modes.length <= 1,
    isGameHidden: modes.slice(1).some(({ kind }) => !['menu', 'help', 'ownSea', 'log'].includes(kind)),
    isSaving: saving.isOn,
    isUnsaved: isUnsaved(state),
    nextId: `${run.id}-${gamesBegun + 1}`,
  };
}

/** A mode that the feature has closed takes with it the other features' modes over it. */
function withModes(state: Session, owns: (mode: Mode) => boolean, { modes, raised }: Update<Mode>): Session {
  const updated = (mode: Mode): Mode | undefined => modes.find(({ kind }) => kind === mode.kind);
  const closed = state.modes.findIndex((mode) => owns(mode) && !updated(mode));
  const kept = state.modes.flatMap((mode, index) => updated(mode) ?? (closed < 0 || index < closed ? mode : []));
  const next = modes.filter(({ kind }) => raised.includes(kind)).reduce(openMode, { ...state, modes: kept });
  return next.modes.length === 0 && closed >= 0 ? openMenu(next) : next;
}

export function withPreferences(state: Session, change: Partial<Preferences>): Session {
  return { ...state, preferences: { ...state.preferences, ...change }, toRemember: { ...state.toRemember, ...change } };
}

export function follow(state: Session, destination: Destination): Session {
  switch (destination.to) {
    case 'back':
      return closeTopMode(state);
    case 'help':
      return openHelp(state);
    case 'confirmation':
      return openMode(state, { kind: 'confirmation', ...destination.question, chosen: 0 });
    case 'exit':
      return { ...state, quitting: true };
    case 'stored game':
      return { ...state, request: destination.query };
    case 'unfinished game':
      return openGameId(state) === destination.id
        ? { ...state, modes: state.modes.slice(0, 1) }
        : { ...state, request: { kind: 'resume', id: destination.id } };
  }
}

export function applyUpdate(before: Session, owns: (mode: Mode) => boolean, update: Update<Mode, GameEvent>): Session {
  const { events, clearsMessages, newBarText, clearsHistory, newPreferences, failure = before.failure, go } = update;
  const bar = clearsHistory ? EMPTY_BAR : newBarText === undefined ? before.bar : withText(before.bar, newBarText);
  const shown = withModes({ ...(clearsMessages ? withoutMessages(before) : before), bar, failure }, owns, update);
  const state = tell(newPreferences ? withPreferences(shown, newPreferences) : shown, ...events);
  return go ? follow(state, go) : state;
}
