import { clamp } from '../../common/numbers';
import { withText } from '../../controls/bar';
import type { MenuItem } from '../../controls/commands';
import { refuseWithReason } from '../../controls/events';
import { type Binding, HELP_KEY, QUIT_KEY, stepOf, UP_AND_DOWN } from '../../controls/keys';
import { withMode } from '../../controls/update';
import { canAbandon } from '../../features/battle/controls/commands';
import { DUEL_ITEMS, dailyDetail, newGameItems } from '../../features/battle/controls/menu';
import { startMatch } from '../../features/battle/controls/starting';
import { isGameMode } from '../../features/battle/state/update';
import { puzzleItems } from '../../features/puzzle/controls/menu';
import { SOLO_PACIFIC } from '../../records/new-match';
import type { Menu, MenuPage } from '../state/features';
import { withoutMessages } from '../state/messages';
import { bottomGame, hasGameEnded, isUnderWay, openGameId } from '../state/open-game';
import type { Session } from '../state/session';
import { closeTopMode, openMode, topMode } from '../state/stack';
import { waitingDuelIn } from '../state/waiting-duel';
import { unfinishedWords } from '../words/events';
import { COMMON_COMMANDS } from './commands';
import { FEATURE_CONTROLS, rivalCommandsOf } from './feature-controls';
import { BATTLE_FEATURE, PUZZLE_FEATURE, runIn } from './features';
import { liftItems, type SessionControls } from './lifting';
import { unfinishedTask } from './loading';

/** A row that opens a page names it. */
type TopItem = MenuItem<Session> & { readonly page?: MenuPage };

function pageItem(page: MenuPage, detail: string): TopItem {
  return {
    label: `${page}…`,
    page,
    detail,
    run: (state) => withMode(state, { kind: 'menu', page, isRead: true }),
  };
}

function commandItem(label: string, detail: string, command: string): MenuItem<Session> {
  return { label, detail, command };
}

/** Each of the game's commands brings the game back on the screen before it acts. */
function thisGameItems(state: Session): MenuItem<Session>[] {
  const game = bottomGame(state);
  if (!game) return [];
  const { commands = [] }: SessionControls = FEATURE_CONTROLS[game.kind];
  const items = [...commands, ...rivalCommandsOf(game)].flatMap(
    ({ name, label, summary = '', argument, unless, run }) => {
      const act = (now: Session): Session =>
        argument ? { ...now, bar: withText(now.bar, `${name} `) } : run(now, game, '', 'submit');
      const isOff = unless?.(game, state) !== undefined;
      return label
        ? { label, detail: summary, command: name, isOff, run: (now: Session) => act(openMode(now, game)) }
        : [];
    },
  );
  const abandon = {
    ...commandItem('Abandon', 'close it for good', 'abandon'),
    isOff: !(isGameMode(game) && canAbandon(game)),
  };
  return rivalCommandsOf(game).length > 0 ? [...items, abandon] : items;
}

/** A rival who is waiting comes before the game on the screen, and that before any other. */
function resumeItem(state: Session): MenuItem<Session> {
  const game = bottomGame(state);
  const stored = state.unfinished?.id === openGameId(state) ? undefined : state.unfinished;
  const isNetworkOpen = state.battle.link !== undefined;
  const isFirst = game && isUnderWay(game) && (isNetworkOpen || !waitingDuelIn(state));
  if (game && (isFirst || !(stored || hasGameEnded(game))))
    return { label: 'Resume', detail: 'the game on the screen', run: (now) => withoutMessages(openMode(now, game)) };
  if (!stored) return { ...commandItem('Resume', 'no game is unfinished', 'resume'), isOff: true };
  return {
    ...commandItem('Resume', unfinishedWords(stored), 'resume'),
    run: (now) => ({ ...now, request: { kind: 'resume', id: stored.id } }),
  };
}

function topItems(state: Session): TopItem[] {
  const ofGame = thisGameItems(state).flatMap(({ label, isOff }) => (isOff ? [] : label.toLowerCase()));
  return [
    resumeItem(state),
    { ...pageItem('This game', ofGame.join(', ') || 'help in a game that is under way'), isOff: ofGame.length === 0 },
    pageItem('New game', 'Pacific, mini or other rules'),
    commandItem('Daily', dailyDetail(BATTLE_FEATURE.view(state)), 'daily'),
    { ...pageItem('Puzzle', 'find the fleet by reasoning alone'), command: 'puzzle' },
    pageItem('Duel', 'against the computer or a friend'),
    commandItem('Records', 'your progress and past games', 'stats'),
    commandItem('Advisor', 'the best shots on a real board', 'odds'),
    commandItem('Preferences', 'theme, mouse, animation and sound', 'preferences'),
    commandItem('Quit', 'leave; games are saved as you play', 'quit'),
  ];
}

export function menuItems(state: Session, page: MenuPage | undefined): readonly MenuItem<Session>[] {
  switch (page) {
    case undefined:
      return topItems(state);
    case 'This game':
      return thisGameItems(state);
    case 'New game':
      return liftItems(BATTLE_FEATURE, newGameItems(BATTLE_FEATURE.view(state)));
    case 'Puzzle':
      return liftItems(PUZZLE_FEATURE, puzzleItems(PUZZLE_FEATURE.view(state)));
    case 'Duel':
      return liftItems(BATTLE_FEATURE, DUEL_ITEMS);
  }
}

/** The selection never rests on a row that cannot be chosen. */
export function selectedRow({ selected = -1 }: Menu, items: readonly MenuItem<Session>[]): number {
  const open = openRows(items);
  return open.includes(selected) ? selected : (open.at(0) ?? 0);
}

function openRows(items: readonly MenuItem<Session>[]): number[] {
  return items.flatMap(({ isOff }, row) => (isOff ? [] : row));
}

/** Goes up from a page to its row. */
function upKey(page: MenuPage): Binding<Session> {
  const does = (state: Session): Session => {
    const row = topItems(state).findIndex((item) => item.page === page);
    return withMode(state, { kind: 'menu', selected: Math.max(0, row) });
  };
  return { keys: ['escape', 'left'], label: 'Esc', hint: 'back', does };
}

/** With nothing under the menu, it starts a game. */
function leaveKey({ modes }: Session): Binding<Session> {
  const play = (state: Session): Session => runIn(BATTLE_FEATURE, state, (battle) => startMatch(battle, SOLO_PACIFIC));
  return {
    keys: ['escape'],
    label: 'Esc',
    ...(modes.length > 1 ? { hint: 'back', does: closeTopMode } : { hint: 'play', does: play }),
  };
}

function runItem(state: Session, { run, command, isOff }: MenuItem<Session>): Session {
  if (isOff) return refuseWithReason(state, 'row is off');
  if (run) return run(state);
  return COMMON_COMMANDS.find(({ name }) => name === command)?.run(state, topMode(state), '', 'submit') ?? state;
}

export const MENU: SessionControls<Menu> = {
  keys(menu, state) {
    const items = menuItems(state, menu.page);
    const current = selectedRow(menu, items);
    const select = (now: Session, selected: number): Session => withMode(now, { ...menu, selected });
    return [
      {
        keys: [...UP_AND_DOWN, 'home', 'end'],
        label: '↑↓',
        hint: 'choose',
        help: 'choose a row',
        does(now, press) {
          const { rows, columns } = stepOf(press);
          const open = openRows(items);
          return select(now, open[clamp(open.indexOf(current) + (rows || columns), 0, open.length - 1)]);
        },
      },
      {
        keys: ['enter', 'click'],
        label: 'Enter',
        hint: 'open',
        help: 'open it; a click does too',
        does: (now, { item = current }) =>
          items.at(item) ? runItem(withoutMessages(items[item].isOff ? now : select(now, item)), items[item]) : now,
      },
      menu.page ? upKey(menu.page) : leaveKey(state),
      HELP_KEY,
      QUIT_KEY,
    ];
  },
  tasks: (menu, state) =>
    menu.isRead || !state.run.hasScreen ? [] : [unfinishedTask(withMode(state, { ...menu, isRead: true }))],
};
