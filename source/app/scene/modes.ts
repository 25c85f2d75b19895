import { rememberingLast } from '../../common/memo';
import { EMPTY_BAR } from '../../controls/bar';
import type { MenuItem } from '../../controls/commands';
import type { Confirmation } from '../../controls/confirmation';
import { isCommonEvent } from '../../controls/events';
import type { KeyEntry } from '../../controls/keys';
import type { Advisor } from '../../features/advisor/state';
import { redactBattleMode } from '../../features/battle/scene';
import { isBattleMode } from '../../features/battle/state/modes';
import type { Namer, SeenBattleMode } from '../../features/battle/state/seen';
import { gameMode } from '../../features/battle/state/update';
import { linkStatusNotes } from '../../features/battle/words/screen-notes';
import type { PreferencesForm } from '../../features/preferences/state';
import { redactPuzzle } from '../../features/puzzle/controls/puzzle';
import type { SeenPuzzle } from '../../features/puzzle/state';
import type { Retry, ReviewMode, Share } from '../../features/review/state';
import type { Stats } from '../../features/stats/state';
import { isHotSeat, isOver, redact, type SeenMatch } from '../../records/match';
import type { SceneNote } from '../../words/note';
import { BATTLE_FEATURE } from '../reducer/features';
import { bindingsOf } from '../reducer/keys';
import type { SessionCommand } from '../reducer/lifting';
import { drawnMode } from '../reducer/lines';
import { menuItems, selectedRow } from '../reducer/menu';
import { offeredCommands } from '../reducer/routing';
import type { Help, Menu, Mode } from '../state/features';
import type { Session } from '../state/session';

// What a front end may know of a mode. No hidden fleet, solution or key is in it.

export type CommandEntry = Pick<SessionCommand, 'name' | 'argument' | 'summary' | 'screenOnly' | 'spoken'>;

export type MenuEntry = Omit<MenuItem<Session>, 'run'>;

/** The screen that help was opened from. */
export type HelpTopic = {
  readonly mode: SeenMode;
  readonly commands: readonly CommandEntry[];
  readonly keys: readonly KeyEntry[];
};

export type SeenHelp = Help & { readonly topic: HelpTopic };

export type SeenMenu = Menu & { readonly selected: number; readonly items: readonly MenuEntry[] };

export type SeenMode =
  SeenBattleMode | SeenPuzzle | ReviewMode | Retry | Share | Stats | PreferencesForm | Advisor | SeenHelp | SeenMenu;

function topicOf(state: Session, named: Namer): HelpTopic {
  const under = { ...state, modes: state.modes.slice(0, -1), bar: { ...state.bar, text: '' } };
  return {
    mode: redactMode(under, drawnMode(under), named),
    commands: offeredCommands(under),
    keys: bindingsOf(under),
  };
}

/** The switch has no default, so a new mode reaches no screen until its case says what to hide. */
function redactMode(state: Session, mode: Exclude<Mode, Confirmation>, named: Namer = (match) => match): SeenMode {
  if (isBattleMode(mode)) return redactBattleMode(mode, BATTLE_FEATURE.view(state), named);
  switch (mode.kind) {
    case 'puzzle':
      return redactPuzzle(
        mode,
        state.messages.flatMap((event) => (event.from === 'puzzle' && !isCommonEvent(event) ? event : [])),
      );
    // The game is over, and its match was redacted before these opened.
    case 'review':
    case 'retry':
    case 'share':
      return { ...mode, match: named(mode.match) };
    case 'help':
      return { ...mode, topic: topicOf(state, named) };
    case 'menu': {
      const items = menuItems(state, mode.page);
      return { ...mode, items, selected: selectedRow(mode, items) };
    }
    // The other modes have no secret.
    case 'stats':
    case 'preferences':
    case 'advisor':
      return mode;
  }
}

/** For line mode, which asks for it several times a line. */
export const unnamedModeOf: (state: Session) => SeenMode = rememberingLast((state) => shownModeOf(state));

export function shownModeOf(state: Session, named?: Namer): SeenMode {
  return redactMode(state, drawnMode(state), named);
}

const DIALOG_KINDS: readonly Mode['kind'][] = ['menu', 'help', 'setup', 'preferences', 'log', 'confirmation'];

/** A puzzle's clock stops under a dialog, and at one keyboard a dialog is a chance for the other player to look. */
function mustStayCovered(mode: SeenMode): boolean {
  if (mode.kind === 'puzzle') return !mode.isSolved;
  const match = mode.kind === 'placement' ? mode.match : mode.kind === 'ownSea' ? mode.game : undefined;
  return (match !== undefined && isHotSeat(match)) || mode.kind === 'share';
}

/** The screen that shows, faded, behind a dialog. */
export function backdropOf(state: Session, named: Namer): SeenMode | undefined {
  const modes = state.modes.slice(0, state.modes.findLastIndex(({ kind }) => !DIALOG_KINDS.includes(kind)) + 1);
  if (modes.length === 0 || !DIALOG_KINDS.includes(drawnMode(state).kind)) return undefined;
  const mode = shownModeOf({ ...state, modes, bar: EMPTY_BAR }, named);
  return mustStayCovered(mode) ? undefined : mode;
}

/** The open match, with no fleet. */
export function seenGameOf(state: Session): SeenMatch | undefined {
  const game = gameMode(state);
  return game && redact(game.match, 'none');
}

/** The terminal keeps the mouse meanwhile, so that the player can select the text. */
export function showsTextToCopy(mode: SeenMode, notes: readonly SceneNote[]): boolean {
  const hasLink = mode.kind === 'battle' || mode.kind === 'placement';
  if (!hasLink && mode.kind !== 'puzzle') return mode.kind === 'share';
  return [...notes, ...(hasLink ? linkStatusNotes(mode, notes, { isRoomy: true }) : [])].some(
    ({ tone }) => tone === 'to copy',
  );
}

/** Whether the cell under the mouse pointer is lit. */
export function isAiming(mode: SeenMode): boolean {
  if (mode.kind === 'battle') return !isOver(mode.match);
  if (mode.kind === 'puzzle') return !mode.isSolved;
  return mode.kind === 'placement' || mode.kind === 'retry' || mode.kind === 'advisor';
}
