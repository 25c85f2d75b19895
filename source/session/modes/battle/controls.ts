import { cellName, stepWithin } from '../../../engine/cell';
import { parseCell } from '../../../engine/position';
import { isDuel } from '../../../engine/turns';
import { assisted, isOver, rulesOf, seen } from '../../../records/match';
import { ARROWS, type Binding, COMPLETE_KEY, type Controls, HELP_KEY, QUIT_KEY, stepOf } from '../../controls';
import { refused, situationOf, tell, tellOnly, withMode } from '../../stack';
import type { Battle, Session } from '../../state';
import { aimAt, aimOf } from './aiming';
import { adviceTask, askForHint, toggleHeat } from './coaching';
import { endingTasks } from './ending';
import { moveTask, shoot } from './shots';

function show(state: Session, battle: Battle): Session {
  const match = assisted(battle.match, 'show', state.now.time);
  const shown = withMode(state, { ...battle, match, shipsShown: !battle.shipsShown });
  return tell(shown, { kind: 'shown', match: seen(match, 'all') });
}

function onceOver({ match }: Battle): 'not now' | undefined {
  return isOver(match) ? 'not now' : undefined;
}

function keys(battle: Battle, { bar }: Session): Binding[] {
  const rules = rulesOf(battle.match);
  const aim = aimOf(battle, bar.text);
  const arrows: Binding = {
    keys: ARROWS,
    label: 'arrows',
    does: (state, press) => aimAt(state, battle, stepWithin(rules, aim, stepOf(press))),
  };
  if (isOver(battle.match)) return [arrows, COMPLETE_KEY, HELP_KEY, QUIT_KEY];
  const cancel: Binding = {
    keys: ['escape'],
    label: 'Esc',
    hint: 'cancel',
    does: (state) => withMode(state, { ...battle, waiting: [] }),
  };
  return [
    { ...arrows, hint: `aim (${cellName(rules, aim)})`, lasting: true, help: 'aim' },
    {
      keys: ['enter'],
      label: 'Enter',
      hint: 'fire',
      help: 'fire, or submit',
      does: (state) => shoot(state, battle, aim, 'aimed'),
    },
    {
      keys: ['click'],
      label: 'click',
      help: 'aim; again to fire',
      does(state, { cell = aim }): Session {
        const aimed = aimAt(state, battle, cell);
        return cell === aim ? shoot(aimed, battle, cell, 'aimed') : aimed;
      },
    },
    ...(battle.waiting.length > 0 ? [cancel] : []),
    HELP_KEY,
    COMPLETE_KEY,
    QUIT_KEY,
  ];
}

export const BATTLE: Controls<Battle> = {
  commands: [
    {
      name: 'show',
      summary: 'see the ships until the next shot',
      unless: (battle) => (isDuel(battle.match) ? 'show in a duel' : onceOver(battle)),
      run: show,
    },
    { name: 'hint', summary: 'the best shot, its chance and why', unless: onceOver, run: askForHint },
    { name: 'heat', summary: 'the chance of a ship on every cell', unless: onceOver, run: toggleHeat },
  ],
  keys,
  submit(state, battle, line) {
    if (isOver(battle.match)) return tellOnly(state, { kind: 'notNow', situation: situationOf(state) });
    const cell = parseCell(rulesOf(battle.match), line);
    return cell.ok ? shoot(state, battle, cell.value, 'typed') : refused(state, cell.error);
  },
  tasks(battle, state) {
    if (isOver(battle.match)) return endingTasks(battle, state);
    const next = moveTask(battle, state) ?? adviceTask(battle, state);
    return next ? [next] : [];
  },
};
