import { cellName, stepWithin } from '../../../engine/cell';
import { parseShots } from '../../../engine/position';
import { isDuel } from '../../../engine/turns';
import { assisted, isOver, isRivalsTurn, rulesOf, seen, stageOf } from '../../../records/match';
import type { Objection } from '../../events';
import { currentOptions, startMatch } from '../../games/starting';
import type { Binding, Controls } from '../../input/controls';
import { ARROWS, COMPLETE_KEY, HELP_KEY, MENU_KEY, QUIT_KEY, stepOf } from '../../input/controls';
import { questionsAbout } from '../../input/questions';
import { declined, refused, tell } from '../../outbox';
import { rivalIn } from '../../rivals/rivals';
import type { Battle, Session } from '../../state';
import { opened, situationOf, withMode } from '../stack';
import { adviceTask, askForHint, precomputeTask, toggleHeat } from './coaching';
import { endingTasks } from './ending';
import { aimAt, aimOf, resign, shoot } from './shots';
import { isVolley, mark, toggleMark, unmark, volleyKeys } from './volley';

function show(state: Session, battle: Battle): Session {
  const match = assisted(battle.match, 'show', state.now.time);
  const shown = withMode(state, { ...battle, match, shipsShown: !battle.shipsShown });
  return tell(shown, { kind: 'shown', match: seen(match, 'all') });
}

function onceOver({ match }: Battle): 'not now' | undefined {
  return isOver(match) ? 'not now' : undefined;
}

function withoutCoach(battle: Battle): Objection | 'not now' | undefined {
  return onceOver(battle) ?? (rivalIn(battle.match).allowsCoach ? undefined : 'help over the network');
}

export function cannotResign(battle: Battle): Objection | 'not now' | undefined {
  const stage = stageOf(battle.match);
  return onceOver(battle) ?? (stage === 'playing' ? undefined : stage === 'checking' ? 'not now' : 'not begun');
}

function keys(battle: Battle, { bar }: Session): Binding[] {
  const rules = rulesOf(battle.match);
  const aim = aimOf(battle, bar.text);
  const arrows: Binding = {
    keys: ARROWS,
    label: 'arrows',
    does: (state, press) => aimAt(state, battle, stepWithin(rules, aim, stepOf(press))),
  };
  if (isOver(battle.match)) {
    const flip: Binding = {
      keys: [' '],
      label: 'Space',
      hint: battle.ownSeaShown ? 'result' : 'your sea',
      does: (state) => withMode(state, { ...battle, ownSeaShown: !battle.ownSeaShown }),
    };
    return [arrows, MENU_KEY, ...(isDuel(battle.match) ? [flip] : []), HELP_KEY, COMPLETE_KEY, QUIT_KEY];
  }
  const fire: Binding = {
    keys: ['enter'],
    label: 'Enter',
    hint: 'fire',
    help: 'fire, or submit',
    shoots: true,
    // A hint is about to move the cursor.
    does: (state) => (battle.hintWanted && !isRivalsTurn(battle.match) ? state : shoot(state, battle, aim, 'aimed')),
  };
  const cancel: Binding = {
    keys: ['escape'],
    label: 'Esc',
    hint: 'cancel',
    does: (state) => withMode(state, { ...battle, waiting: [] }),
  };
  return [
    { ...arrows, hint: `aim (${cellName(rules, aim)})`, lasting: true, help: 'aim' },
    ...(isVolley(battle.match) ? volleyKeys(battle, aim) : [fire, battle.waiting.length > 0 ? cancel : MENU_KEY]),
    {
      keys: ['click'],
      label: 'click',
      help: 'aim; again to fire',
      does(state, { cell = aim }): Session {
        const aimed = aimAt(state, battle, cell);
        if (cell !== aim) return aimed;
        return isVolley(battle.match)
          ? toggleMark(aimed, { ...battle, cursor: cell }, cell)
          : shoot(aimed, battle, cell, 'aimed');
      },
    },
    HELP_KEY,
    COMPLETE_KEY,
    QUIT_KEY,
  ];
}

export const BATTLE: Controls<Battle> = {
  commands: [
    {
      name: 'show',
      summary: 'see the ships, until you fire',
      unless: (battle) => onceOver(battle) ?? (isDuel(battle.match) ? 'show in a duel' : undefined),
      run: show,
    },
    { name: 'hint', summary: 'the best shot, and why', unless: withoutCoach, run: askForHint },
    { name: 'heat', summary: "every cell's chance of a ship", unless: withoutCoach, run: toggleHeat },
    {
      name: 'resign',
      summary: 'give up, and see the fleet',
      aliases: ['surrender', 'give up'],
      isFinal: true,
      unless: cannotResign,
      run: (state, battle, _, kind) =>
        kind === 'answer' ? resign(state, battle) : opened(state, { kind: 'resignation', isYesChosen: false }),
    },
    {
      name: 'mine',
      summary: 'your own sea, by itself',
      screenOnly: true,
      unless: ({ match }) => (isDuel(match) ? undefined : 'not now'),
      run: (state) => opened(state, { kind: 'ownSea' }),
    },
    {
      name: 'rematch',
      summary: 'another duel with this rival',
      unless: ({ match }) => (isDuel(match) && isOver(match) ? undefined : 'not now'),
      run: (state) => startMatch(state, currentOptions(state)),
    },
    {
      name: 'undo',
      summary: "take back a volley's last mark",
      unless: (battle) => (isVolley(battle.match) ? onceOver(battle) : 'not now'),
      run: (state, battle) => (battle.waiting.length > 0 ? unmark(state, battle) : declined(state, 'nothing to undo')),
    },
    ...questionsAbout<Battle>({
      rules: ({ match }) => rulesOf(match),
      event: ({ match }, topic) => ({ kind: 'described', match: seen(match), topic }),
    }),
  ],
  keys,
  submit(state, battle, line) {
    if (isOver(battle.match)) return tell(state, { kind: 'notNow', situation: situationOf(state) });
    const cells = parseShots(rulesOf(battle.match), line);
    if (!cells.ok) return refused(state, cells.error);
    if (isVolley(battle.match)) return mark(state, battle, cells.value, 'typed');
    return cells.value.length > 1 ? declined(state, 'one at a time') : shoot(state, battle, cells.value[0], 'typed');
  },
  tasks(battle, state) {
    if (isOver(battle.match)) return endingTasks(battle, state);
    return [...adviceTask(battle, state), ...precomputeTask(battle, state)];
  },
};
