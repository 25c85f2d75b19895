import type { Controls } from '../../../controls/commands';
import { askingInDaily, question } from '../../../controls/confirmation';
import { refuseWithReason, refuseWithText, tell } from '../../../controls/events';
import {
  ARROWS,
  aimHint,
  type Binding,
  FIRST_MENU_KEY,
  HELP_KEY,
  MENU_KEY,
  type Press,
  QUIT_KEY,
  stepOf,
} from '../../../controls/keys';
import { questionsAbout } from '../../../controls/questions';
import { goTo, pushMode, withMode } from '../../../controls/update';
import { type Cell, stepWithin } from '../../../engine/cell';
import { parseShots } from '../../../engine/position';
import { isDuel } from '../../../engine/turns';
import {
  isHotSeat,
  isOver,
  isRivalsTurn,
  isVolley,
  optionsOf,
  playerSeat,
  playerSide,
  redact,
  rulesOf,
  stageOf,
  withMoveTime,
} from '../../../records/match';
import { rivalIn } from '../rivals/rivals';
import type { BattleObjection } from '../state/events';
import type { Battle } from '../state/modes';
import type { BattleUpdate, BattleWork } from '../state/update';
import { resignQuestion } from '../words/game';
import { adviceTask, askForHint, precomputeTask, toggleHeat } from './coaching';
import { duelKeys } from './duel-keys';
import { endingTasks, resultKeys } from './result';
import { aimAt, aimOf, isBombed, resign, shoot } from './shots';
import { startMatch } from './starting';
import { mark, toggleMark, unmark, volleyKeys } from './volley';

function toggleShips(state: BattleUpdate, battle: Battle): BattleUpdate {
  const shown = withMode(state, { ...battle, shipsShown: !battle.shipsShown });
  return tell(shown, { kind: 'shown', match: redact(battle.match, 'all') });
}

function onceOver({ match }: Battle): 'not now' | undefined {
  return isOver(match) ? 'not now' : undefined;
}

function withoutCoach(battle: Battle): BattleObjection | 'not now' | undefined {
  return onceOver(battle) ?? (rivalIn(battle.match).allowsCoach ? undefined : 'help over the network');
}

function cannotResign(battle: Battle): BattleObjection | 'not now' | undefined {
  const stage = stageOf(battle.match);
  return onceOver(battle) ?? (stage === 'playing' ? undefined : stage === 'checking' ? 'not now' : 'not begun');
}

function togglePencilMark(state: BattleUpdate, battle: Battle, cell: Cell): BattleUpdate {
  const { match } = battle;
  if (isBombed(match, cell)) return state;
  const seat = playerSeat(match);
  const isErased = seat.pencilMarks?.includes(cell) ?? false;
  const changed = (cells: readonly Cell[] = [], hasCell: boolean): Cell[] | undefined => {
    const next = [...cells.filter((other) => other !== cell), ...(hasCell ? [cell] : [])];
    return next.length > 0 ? next : undefined;
  };
  const marks = { pencilMarks: changed(seat.pencilMarks, !isErased), erasedMarks: changed(seat.erasedMarks, isErased) };
  const seats = match.seats.with(playerSide(match), { ...seat, ...marks });
  return withMode(state, { ...battle, match: withMoveTime({ ...match, seats }, state.context.now.time) });
}

function clickKey(battle: Battle, aim: Cell, isOneClick: boolean): Binding<BattleUpdate> {
  const help = isVolley(battle.match) ? 'mark, or unmark' : isOneClick ? 'fire' : 'aim; again to fire';
  const does = (state: BattleUpdate, { cell = aim }: Press): BattleUpdate => {
    const aimed = aimAt(state, battle, cell);
    if (isVolley(battle.match)) return toggleMark(aimed, { ...battle, cursor: cell }, cell);
    if (isOneClick || cell === aim) return shoot(aimed, battle, cell, 'aimed');
    return playerSeat(battle.match).shotCount === 0 ? tell(aimed, { kind: 'aimedByClick' }) : aimed;
  };
  return { keys: ['click'], label: 'click', help, does };
}

function keys(battle: Battle, session: BattleUpdate): Binding<BattleUpdate>[] {
  if (isOver(battle.match)) return resultKeys(battle, session);
  const rules = rulesOf(battle.match);
  const aim = aimOf(battle, session.context.barText);
  const pencil: Binding<BattleUpdate> = {
    keys: [' '],
    label: 'Space',
    hint: 'mark',
    help: 'mark "no ship here", or clear the mark',
    shoots: true,
    does: (state) => togglePencilMark(state, battle, aim),
  };
  const fire: Binding<BattleUpdate> = {
    keys: ['enter'],
    label: 'Enter',
    hint: isRivalsTurn(battle.match) ? 'fire on your turn' : 'fire',
    briefHint: 'fire',
    help: 'fire, or submit what you typed',
    shoots: true,
    // A hint is about to move the cursor.
    does: (state) => (battle.hintWanted && !isRivalsTurn(battle.match) ? state : shoot(state, battle, aim, 'aimed')),
  };
  const menu = !isDuel(battle.match) && playerSeat(battle.match).shotCount === 0 ? FIRST_MENU_KEY : MENU_KEY;
  const cancel: Binding<BattleUpdate> = {
    keys: ['escape'],
    label: 'Esc',
    hint: 'cancel',
    does: (state) => withMode(state, { ...battle, waiting: [] }),
  };
  return [
    {
      keys: ARROWS,
      label: 'arrows',
      hint: aimHint(rules, aim),
      lasting: true,
      help: 'aim',
      does: (state, press) => aimAt(state, battle, stepWithin(rules, aim, stepOf(press))),
    },
    ...(isVolley(battle.match) ? volleyKeys(battle, aim) : [fire, battle.waiting.length > 0 ? cancel : menu]),
    ...duelKeys(battle.match, session),
    ...(isVolley(battle.match) ? [] : [pencil]),
    clickKey(battle, aim, session.context.preferences.oneClick),
    {
      keys: ['rightClick'],
      label: 'right click',
      help: 'mark "no ship here"',
      does: (state, { cell = aim }) => togglePencilMark(state, battle, cell),
    },
    HELP_KEY,
    QUIT_KEY,
  ];
}

export const BATTLE: Controls<BattleUpdate, Battle, BattleWork> = {
  commands: [
    {
      name: 'hint',
      label: 'Hint',
      summary: 'the best shot, and why',
      unless: withoutCoach,
      run: askingInDaily('Take a hint', 'hint', askForHint),
    },
    {
      name: 'heat',
      label: 'Heat map',
      summary: "every cell's chance of a ship",
      unless: withoutCoach,
      run: askingInDaily('Show the heat map', 'heat', toggleHeat),
    },
    {
      name: 'show',
      label: 'Show the ships',
      summary: 'see the ships, until you fire',
      unless: (battle) => onceOver(battle) ?? (isDuel(battle.match) ? 'show in a duel' : undefined),
      run: askingInDaily('Show the ships', 'show', toggleShips),
    },
    {
      name: 'resign',
      label: 'Give up',
      summary: 'end the game, and see the fleet',
      aliases: ['surrender', 'give up'],
      isFinal: true,
      unless: cannotResign,
      run: (state, battle, _, kind) =>
        kind === 'answer'
          ? resign(state, battle)
          : goTo(state, question(resignQuestion(battle.match), { label: 'give up', command: 'resign' })),
    },
    {
      name: 'mine',
      label: 'Your sea',
      summary: 'your own sea, by itself',
      screenOnly: true,
      unless: ({ match }) => (isDuel(match) ? undefined : 'not now'),
      run: (state, { match }) => pushMode(state, { kind: 'ownSea', isCovered: isHotSeat(match) && !isOver(match) }),
    },
    {
      name: 'log',
      label: 'Log',
      summary: 'the shots so far, and any chat',
      run: (state) => pushMode(state, { kind: 'log', scroll: 0 }),
    },
    {
      name: 'rematch',
      summary: 'another duel with this rival',
      unless: ({ match }) => (isDuel(match) && isOver(match) ? undefined : 'not now'),
      run: (state, { match }) => startMatch(state, optionsOf(match)),
    },
    {
      name: 'undo',
      summary: "take back a volley's last mark",
      unless: (battle) => (isVolley(battle.match) ? onceOver(battle) : 'not now'),
      run: (state, battle) =>
        battle.waiting.length > 0 ? unmark(state, battle) : refuseWithReason(state, 'nothing to undo'),
    },
    ...questionsAbout<BattleUpdate, Battle>({
      sea: ({ match }) => rulesOf(match),
      event: ({ match }, topic) => ({ kind: 'described', match: redact(match), topic }),
    }),
  ],
  keys,
  submit(state, battle, line) {
    if (isOver(battle.match)) return undefined;
    const cells = parseShots(rulesOf(battle.match), line);
    if (!cells.ok) return refuseWithText(state, cells.error);
    if (isVolley(battle.match)) return mark(state, battle, cells.value, 'typed');
    return cells.value.length > 1
      ? refuseWithReason(state, 'one at a time')
      : shoot(state, battle, cells.value[0], 'typed');
  },
  tasks(battle, state) {
    if (isOver(battle.match)) return endingTasks(battle, state);
    return [...adviceTask(battle, state), ...precomputeTask(battle, state)];
  },
};
