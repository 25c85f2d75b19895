import { type CommonEvent, tell } from '../../controls/events';
import type { NextGame, Update } from '../../controls/update';
import type { Advisor, AdvisorEvent, AdvisorUpdate } from '../../features/advisor/state';
import { withoutOldMatch } from '../../features/battle/controls/starting';
import type { BattleEvent } from '../../features/battle/state/events';
import { type BattleMode, isBattleMode } from '../../features/battle/state/modes';
import { type BattleMemory, type BattleUpdate, gameMode } from '../../features/battle/state/update';
import type { PreferencesForm, PreferencesUpdate } from '../../features/preferences/state';
import type { PuzzleEvent, PuzzleMemory, PuzzleMode, PuzzleUpdate } from '../../features/puzzle/state';
import type { Retry, ReviewEvent, ReviewMemory, ReviewMode, ReviewUpdate, Share } from '../../features/review/state';
import type { Stats, StatsUpdate } from '../../features/stats/state';
import { hasBegun } from '../../records/network/exchange';
import type { GameEvent } from '../state/events';
import type { Mode } from '../state/features';
import { withoutMessages } from '../state/messages';
import { bottomGame, isUnderWay, isUnsaved, openGame, openGameId } from '../state/open-game';
import type { Session } from '../state/session';
import { applyUpdate, contextOf } from './updates';

// Each feature's part of the session.

/** Drops all that belonged to the open game, and says so where that game can be resumed. */
function leaveGame(before: Session, next: NextGame): Session {
  const state: Session = {
    ...withoutMessages(before),
    request: undefined,
    heldLines: [],
    unfinished: before.unfinished?.id === next.id ? undefined : before.unfinished,
    // A resumed game has an id already.
    gamesBegun: before.gamesBegun + Number(next.id === contextOf(before).nextId),
    battle: { ...withoutOldMatch(before.battle), series: undefined },
    puzzle: { ...before.puzzle, request: undefined },
  };
  const left = bottomGame(before);
  const isKept = left && isUnderWay(left) && openGame(before) && openGameId(before) !== next.id && !isUnsaved(before);
  if (!isKept || !next.announcesOldGame) return state;
  const network = gameMode(before)?.match.network;
  return tell(state, { kind: 'replaced', daily: next.daily, hasRival: network !== undefined && hasBegun(network) });
}

export type Feature<State> = {
  /** An update that changes nothing yet. */
  view(session: Session): State;
  apply(session: Session, update: State): Session;
};

type Parts<Own extends Mode, Event, Memory> = {
  owns(mode: Mode): mode is Own;
  tag(event: Event | CommonEvent): GameEvent;
  memoryIn(session: Session): Memory;
  withMemory(session: Session, memory: Memory): Session;
};

function featureOf<Own extends Mode, Event, Memory extends object>(
  parts: Parts<Own, Event, Memory>,
): Feature<Update<Own, Event> & Memory> {
  const { owns, tag, memoryIn, withMemory } = parts;
  return {
    // Every field is there from the start, since V8 is slow to add one after a spread.
    view: (session) => ({
      context: contextOf(session),
      modes: session.modes.filter(owns),
      raised: [],
      events: [],
      clearsMessages: false,
      newBarText: undefined,
      clearsHistory: false,
      newPreferences: undefined,
      nextGame: undefined,
      failure: undefined,
      go: undefined,
      ...memoryIn(session),
    }),
    apply(session, update) {
      const {
        context,
        modes,
        raised,
        events,
        clearsMessages,
        newBarText,
        clearsHistory,
        newPreferences,
        nextGame,
        failure,
        go,
        ...memory
      } = update;
      // The feature that starts the next game resets its own memory, so that is set after the others' are reset.
      const state = withMemory(nextGame ? leaveGame(session, nextGame) : session, memory as Memory);
      return applyUpdate(state, owns, {
        ...update,
        events: events.map(tag),
        failure: failure && { ...failure, event: tag(failure.event) },
      });
    },
  };
}

/** Gives the very same session where the feature changes nothing. */
export function runIn<State>(feature: Feature<State>, session: Session, change: (state: State) => State): Session {
  const view = feature.view(session);
  const update = change(view);
  return update === view ? session : feature.apply(session, update);
}

const NO_MEMORY = { memoryIn: (): object => ({}), withMemory: (session: Session): Session => session } as const;

export const BATTLE_FEATURE: Feature<BattleUpdate> = featureOf<BattleMode, BattleEvent, BattleMemory>({
  owns: isBattleMode,
  tag: (event) => ({ from: 'battle', ...event }),
  memoryIn: ({ battle }) => battle,
  withMemory: (session, battle) => ({
    ...session,
    battle,
    // Held lines belong to one deal.
    heldLines: battle.dealing === session.battle.dealing ? session.heldLines : [],
    // A network duel is always stored.
    saving: battle.link && !session.saving.isOn ? { ...session.saving, isOn: true } : session.saving,
  }),
});

export const REVIEW_FEATURE: Feature<ReviewUpdate> = featureOf<ReviewMode | Retry | Share, ReviewEvent, ReviewMemory>({
  owns: (mode) => mode.kind === 'review' || mode.kind === 'retry' || mode.kind === 'share',
  tag: (event) => ({ from: 'review', ...event }),
  memoryIn: ({ review }) => review,
  withMemory: (session, review) => ({ ...session, review }),
});

export const PUZZLE_FEATURE: Feature<PuzzleUpdate> = featureOf<PuzzleMode, PuzzleEvent, PuzzleMemory>({
  owns: (mode) => mode.kind === 'puzzle',
  tag: (event) => ({ from: 'puzzle', ...event }),
  memoryIn: ({ puzzle }) => puzzle,
  withMemory: (session, puzzle) => ({ ...session, puzzle }),
});

export const ADVISOR_FEATURE: Feature<AdvisorUpdate> = featureOf<Advisor, AdvisorEvent, object>({
  ...NO_MEMORY,
  owns: (mode) => mode.kind === 'advisor',
  tag: (event) => ({ from: 'advisor', ...event }),
});

export const STATS_FEATURE: Feature<StatsUpdate> = featureOf<Stats, never, object>({
  ...NO_MEMORY,
  owns: (mode) => mode.kind === 'stats',
  tag: (event) => event,
});

export const PREFERENCES_FEATURE: Feature<PreferencesUpdate> = featureOf<PreferencesForm, never, object>({
  ...NO_MEMORY,
  owns: (mode) => mode.kind === 'preferences',
  tag: (event) => event,
});
