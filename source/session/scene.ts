import { PENDING } from '../common/result';
import type { Rules } from '../engine/rules';
import { isDuel, otherSide } from '../engine/turns';
import type { Moment } from '../records/calendar';
import { isHotSeat, isOver, nameOf, type Player, playerSide, type SeenMatch, seen } from '../records/match';
import type { Preferences } from '../records/preferences';
import { type DailyStatus, dailyStatus } from '../records/progress';
import type { GameEvent } from './events';
import { namesIn, seriesScore } from './games/series';
import type { Bar } from './input/bar';
import type { Binding, Command } from './input/controls';
import { bindingsOf } from './input/keys';
import { shownMode } from './input/lines';
import { offeredCommands, wordsToComplete } from './input/routing';
import { type NextStep, nextSteps } from './modes/battle/result';
import { type MenuItem, menuItems } from './modes/menu';
import { seenDraft } from './modes/placement/draft';
import { PUZZLE_STEPS } from './modes/puzzle/controls';
import { gameMode, puzzleMode, topMode } from './modes/stack';
import { newRulesIn } from './rivals/peer/lobby';
import { rivalIn } from './rivals/rivals';
import type { RivalStatus } from './rivals/status';
import type { Battle, Lobby, Mode, Session, Wins } from './state';
import { tasksOf } from './tasks/pending';
import type { Work } from './tasks/work';

// What a front end may know of the session. No hidden fleet and no secret of a network duel is in it.

/** `url` is missing until there is an address to connect to. */
export type SeenLobby = {
  readonly kind: 'lobby';
  readonly purpose: 'host' | 'join' | 'rematch';
  readonly isAsking: boolean;
  readonly url: string | undefined;
  /** Those of a rematch, which the guest has yet to agree to. */
  readonly newRules: Rules | undefined;
};

export type SeenMode = Exclude<Mode<SeenMatch>, Lobby> | SeenLobby;

export type SeenRival = { readonly kind: Player['kind']; readonly name: string; readonly status: RivalStatus };

export type KeyEntry = Pick<Binding, 'keys' | 'label' | 'hint' | 'help' | 'isCommon'>;
export type CommandEntry = Pick<Command, 'name' | 'argument' | 'summary' | 'screenOnly' | 'spoken'>;
export type MenuEntry = Omit<MenuItem, 'run'>;

/** The screen that help was opened from. */
export type HelpTopic = {
  readonly mode: SeenMode;
  readonly commands: readonly CommandEntry[];
  readonly keys: readonly KeyEntry[];
};

export type Scene = {
  readonly mode: SeenMode;
  /** The game at the bottom, if there is one, and whether its last save failed. */
  readonly match: SeenMatch | undefined;
  readonly isUnsaved: boolean;
  /** The battle that stays on the screen while the player is asked whether to give it up. */
  readonly battle: Battle<SeenMatch> | undefined;
  readonly rival: SeenRival | undefined;
  readonly series: Wins | undefined;
  readonly topic: HelpTopic | undefined;
  readonly menu: readonly MenuEntry[];
  /** The result card's list. */
  readonly nextSteps: readonly NextStep[];
  readonly now: Moment;
  /** Only on a daily's result. */
  readonly daily: DailyStatus | undefined;
  readonly preferences: Preferences;
  readonly bar: Bar;
  readonly words: readonly string[];
  readonly keys: readonly KeyEntry[];
  readonly messages: readonly GameEvent[];
  readonly progress: Busy | undefined;
};

export type Busy = { readonly work: Work['kind']; readonly done: number };

export function seenLobby(lobby: Lobby): SeenLobby {
  const { plan, asked, link } = lobby;
  const purpose = asked === 'as a rematch' ? 'rematch' : plan?.role === 'host' ? 'host' : 'join';
  return { kind: 'lobby', purpose, isAsking: !plan, url: link?.credentials.url, newRules: newRulesIn(lobby) };
}

function seenMode(mode: Mode): SeenMode {
  switch (mode.kind) {
    case 'battle':
      return { ...mode, match: seen(mode.match, mode.shipsShown ? 'all' : 'usual') };
    case 'placement':
      return { ...mode, match: seen(mode.match, 'none'), draft: seenDraft(mode.draft) };
    case 'handover':
      return { ...mode, match: seen(mode.match, 'none') };
    case 'puzzle':
      return { ...mode, solutions: mode.isSolutionShown ? mode.solutions : PENDING };
    case 'lobby':
      return seenLobby(mode);
    default:
      return mode;
  }
}

export function shownModeOf(state: Session): SeenMode {
  return seenMode(shownMode(state));
}

export function seenGameOf(state: Session, fleets: 'own' | 'none' = 'none'): SeenMatch | undefined {
  const game = gameMode(state);
  return game && seen(game.match, fleets);
}

export function seenRivalOf(state: Session): SeenRival | undefined {
  const match = gameMode(state)?.match;
  if (!match || !isDuel(match)) return undefined;
  const side = otherSide(playerSide(match));
  return {
    kind: match.seats[side].player.kind,
    name: nameOf({ ...match, names: namesIn(state, match) }, side),
    status: rivalIn(match).status(state),
  };
}

export function topicOf(state: Session): HelpTopic {
  const under = { ...state, modes: state.modes.slice(0, -1), bar: { ...state.bar, text: '' } };
  const mode = topMode(under);
  // Help gives the command that deals the game again, so it has the fleet that the player named in that command.
  const isNamed =
    mode.kind === 'battle' && mode.match.assists.includes('layout') && (!isHotSeat(mode.match) || isOver(mode.match));
  return {
    mode: isNamed ? { ...mode, match: seen(mode.match, 'all') } : seenMode(mode),
    commands: offeredCommands(under),
    keys: bindingsOf(under),
  };
}

/** The task that has taken long enough to say so. */
export function progressOf(state: Session): Busy | undefined {
  const { progress, dealing } = state;
  const slow = progress && tasksOf(state).find(({ key, urgency }) => key === progress.key && urgency !== 'background');
  return slow ? { work: slow.work.kind, done: progress.done } : dealing && { work: dealing.job.kind, done: 0 };
}

/** `encode` puts a name into the terminal's characters, before anything measures it. */
export function sceneOf(state: Session, encode: (name: string) => string = (name) => name): Scene {
  const named = (match: SeenMatch): SeenMatch => ({
    ...match,
    names: namesIn(state, match)?.map((name) => name && encode(name)),
  });
  const withNames = <Holder extends object>(holder: Holder): Holder =>
    'match' in holder ? { ...holder, match: named(holder.match as SeenMatch) } : holder;
  const mode = withNames(shownModeOf(state));
  const game = seenGameOf(state, mode.kind === 'ownSea' && !mode.isCovered ? 'own' : 'none');
  const match = game && named(game);
  const under = mode.kind === 'resignation' ? withNames(seenMode(state.modes[0])) : undefined;
  return {
    series: match && seriesScore(state, match),
    mode,
    match,
    battle: under?.kind === 'battle' ? under : undefined,
    isUnsaved: state.saving.failedId !== undefined && state.saving.failedId === (match ?? puzzleMode(state)?.game)?.id,
    rival: seenRivalOf(state),
    topic: mode.kind === 'help' ? topicOf(state) : undefined,
    menu: mode.kind === 'menu' ? menuItems(state, mode.page) : [],
    nextSteps:
      mode.kind === 'battle' && isOver(mode.match)
        ? nextSteps(mode.match, state)
        : mode.kind === 'puzzle' && mode.isSolved
          ? PUZZLE_STEPS
          : [],
    now: state.now,
    daily: match?.daily && isOver(match) ? dailyStatus(state.dailies ?? [], state.now.today) : undefined,
    preferences: state.preferences,
    bar: state.bar,
    words: wordsToComplete(state),
    keys: bindingsOf(state),
    messages: state.messages.map(withNames),
    progress: progressOf(state),
  };
}
