import { clamp } from '../../common/numbers';
import { capitalised } from '../../common/text';
import { unusualRules } from '../../engine/house-rules';
import { PRESET_NAMES, PRESETS } from '../../engine/rules';
import { specOf } from '../../engine/rules-spec';
import { PUZZLE_LEVELS, PUZZLE_SIZES, type PuzzleLevel, USUAL_PUZZLE_SIZE } from '../../puzzle/puzzle';
import { dayBefore } from '../../records/calendar';
import { isOver, type MatchOptions, rivalOf } from '../../records/match';
import { dailyStatus } from '../../records/progress';
import { askForPuzzle, puzzleCommand } from '../games/puzzles';
import { currentOptions, startMatch } from '../games/starting';
import { withText } from '../input/bar';
import { COMMON_COMMANDS } from '../input/commands';
import { type Binding, type Command, type Controls, HELP_KEY, QUIT_KEY, stepOf, UP_AND_DOWN } from '../input/controls';
import { clearMessages } from '../outbox';
import { rivalIn } from '../rivals/rivals';
import type { GameMode, Menu, MenuPage, Mode, Session } from '../state';
import { BATTLE } from './battle/controls';
import { backKey } from './navigation';
import { PLACEMENT } from './placement/controls';
import { PUZZLE } from './puzzle/controls';
import { openDuelSetup } from './setup/controls';
import { gameMode, opened, puzzleMode, topMode, withMode } from './stack';

/** A row of the menu. `command` is what to type for the same, where there is one. */
export type MenuItem = {
  readonly label: string;
  readonly detail: string | MatchOptions;
  readonly command?: string;
  run(state: Session): Session;
};

function commandItem(label: string, detail: string, command: string): MenuItem {
  const run = (state: Session): Session =>
    COMMON_COMMANDS.find(({ name }) => name === command)?.run(state, topMode(state), '', 'submit') ?? state;
  return { label, detail, command, run };
}

function pageItem(page: MenuPage, detail: string): MenuItem {
  return { label: `${page}…`, detail, run: (state) => withMode(state, { kind: 'menu', page, selected: 0 }) };
}

/** For a command that needs an argument: it starts the line, and the player finishes it. */
function startOfLine(label: string, detail: string, text: string): MenuItem {
  return { label, detail, run: (state) => ({ ...state, bar: withText(state.bar, text) }) };
}

/** The commands that the game offers now. Each brings the game back on the screen before it acts. */
function gameCommandItems<Game extends Mode>(
  state: Session,
  game: Game,
  commands: readonly Command<Game>[] = [],
): MenuItem[] {
  return commands.flatMap(({ name, label, summary = '', unless, run }) =>
    label && !unless?.(game, state)
      ? { label, detail: summary, command: name, run: (now: Session) => run(opened(now, game), game, '', 'submit') }
      : [],
  );
}

function thisGameItems(state: Session): MenuItem[] {
  const puzzle = puzzleMode(state);
  if (puzzle) return gameCommandItems(state, puzzle, PUZZLE.commands);
  const game = gameMode(state);
  if (!game || game.kind === 'handover') return [];
  const items = [
    ...(game.kind === 'battle'
      ? gameCommandItems(state, game, BATTLE.commands)
      : gameCommandItems(state, game, PLACEMENT.commands)),
    ...gameCommandItems<GameMode>(state, game, rivalIn(game.match).commands),
  ];
  const canAbandon = rivalOf(game.match) === 'network' && !isOver(game.match);
  return canAbandon ? [...items, commandItem('Abandon', 'close it with no result', 'abandon')] : items;
}

function newGameItems(state: Session): MenuItem[] {
  const last = state.lastSetup;
  // Typed, a rule set's name keeps the opponent and the house rules, which these rows do not.
  const { spec, rival } = currentOptions(state);
  const keepsMore = rival !== undefined || unusualRules(spec).length > 0;
  const ruleSets = PRESET_NAMES.map((name): MenuItem => {
    const options = { spec: specOf(PRESETS[name]), rival: undefined };
    const command = keepsMore ? undefined : name;
    return { label: capitalised(name), detail: options, command, run: (now) => startMatch(now, options) };
  });
  return [
    ...ruleSets,
    ...(last ? [{ label: 'Last setup', detail: last, run: (now: Session) => startMatch(now, last) }] : []),
    commandItem('Your own rules', 'any sea and any fleet', 'setup'),
    startOfLine('A seed', 'the same fleet as a friend', 'seed '),
    startOfLine('An old daily', "an earlier day's fleet", `daily ${dayBefore(state.now.today)}`),
    commandItem('Resume', 'your last unfinished game', 'resume'),
  ];
}

const LEVEL_DETAILS: Readonly<Record<PuzzleLevel, string>> = {
  easy: 'count the cells of each line',
  medium: 'ask where each ship can still lie',
  hard: 'suppose, and see what follows',
};

function puzzleItems(state: Session): MenuItem[] {
  const size = state.puzzleSize ?? USUAL_PUZZLE_SIZE;
  const nextSize = PUZZLE_SIZES[(PUZZLE_SIZES.indexOf(size) + 1) % PUZZLE_SIZES.length];
  const daily: MenuItem = {
    label: 'Daily puzzle',
    detail: 'harder as the week goes on',
    run: (now) => puzzleCommand(now, 'daily'),
  };
  return [
    ...PUZZLE_LEVELS.map(
      (level): MenuItem => ({
        label: capitalised(level),
        detail: LEVEL_DETAILS[level],
        run: (now) => askForPuzzle(now, level, size),
      }),
    ),
    ...(puzzleMode(state)?.game.daily?.date === state.now.today ? [] : [daily]),
    { label: `Size ${size}x${size}`, detail: 'Enter changes it', run: (now) => ({ ...now, puzzleSize: nextSize }) },
  ];
}

const DUEL_ITEMS: readonly MenuItem[] = [
  {
    label: 'The computer',
    detail: 'at one of four levels',
    command: 'vs',
    run(state) {
      const { spec, rival } = currentOptions(state);
      return openDuelSetup(state, { spec, rival: rival === 'human' ? 'medium' : (rival ?? 'medium') });
    },
  },
  {
    label: 'A friend here',
    detail: 'at this keyboard',
    command: 'vs human',
    run: (state) => openDuelSetup(state, { ...currentOptions(state), rival: 'human' }),
  },
  commandItem('Host', 'invite a friend on another machine', 'host'),
  commandItem('Join', "take a friend's invitation", 'join'),
  startOfLine('Your name', 'or two, with a comma between them', 'name '),
];

function dailyDetail({ dailies = [], now }: Session): string {
  const status = dailyStatus(dailies, now.today);
  if (!status) return "today's fleet, the same for everyone";
  return `${status.isDone ? 'done today' : 'waiting for you'}${status.streak > 0 ? `, streak ${status.streak}` : ''}`;
}

function topItems(state: Session): MenuItem[] {
  const ofGame = thisGameItems(state).map(({ label }) => label.toLowerCase());
  const isInDaily = gameMode(state)?.match.daily?.date === state.now.today;
  return [
    ...(ofGame.length > 0 ? [pageItem('This game', ofGame.join(', '))] : []),
    pageItem('New game', 'Pacific, mini or other rules'),
    ...(isInDaily ? [] : [commandItem('Daily', dailyDetail(state), 'daily')]),
    { ...pageItem('Puzzle', 'find the fleet by reasoning alone'), command: 'puzzle' },
    pageItem('Duel', 'against the computer or a friend'),
    commandItem('Records', 'your progress and past games', 'stats'),
    commandItem('Advisor', 'the best shots for a game on a real board', 'odds'),
    commandItem('Preferences', 'theme, mouse, animation and sound', 'preferences'),
    commandItem('Quit', 'leave; games are saved as you play', 'quit'),
  ];
}

export function menuItems(state: Session, page: MenuPage | undefined): readonly MenuItem[] {
  switch (page) {
    case undefined:
      return topItems(state);
    case 'This game':
      return thisGameItems(state);
    case 'New game':
      return newGameItems(state);
    case 'Puzzle':
      return puzzleItems(state);
    case 'Duel':
      return DUEL_ITEMS;
  }
}

/** Goes up from a page to its row. */
function upKey(page: MenuPage): Binding {
  const does = (state: Session): Session => {
    const row = topItems(state).findIndex(({ label }) => label.startsWith(page));
    return withMode(state, { kind: 'menu', selected: Math.max(0, row) });
  };
  return { keys: ['escape', 'left'], label: 'Esc', hint: 'back', does };
}

export const MENU: Controls<Menu> = {
  keys(menu, state) {
    const items = menuItems(state, menu.page);
    const select = (now: Session, selected: number): Session => withMode(now, { ...menu, selected });
    return [
      {
        keys: UP_AND_DOWN,
        label: '↑↓',
        hint: 'choose',
        help: 'choose a row',
        does: (now, press) => select(now, clamp(menu.selected + stepOf(press).rows, 0, items.length - 1)),
      },
      {
        keys: ['enter', 'click'],
        label: 'Enter',
        hint: 'open',
        help: 'open it; a click does too',
        // The list shrinks if the game ends while the menu is open.
        does: (now, { item = menu.selected }) => items.at(item)?.run(clearMessages(select(now, item))) ?? now,
      },
      menu.page ? upKey(menu.page) : backKey(state),
      HELP_KEY,
      QUIT_KEY,
    ];
  },
};
