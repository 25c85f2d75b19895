import { tell } from '../../../controls/events';
import { type Binding, MENU_KEY } from '../../../controls/keys';
import { clearMessages, showGame } from '../../../controls/update';
import type { Cell } from '../../../engine/cell';
import { isRivalsTurn, redact, rulesOf, volleySize } from '../../../records/match';
import type { Battle } from '../state/modes';
import type { BattleUpdate } from '../state/update';
import { isBombed, playersMove } from './shots';

// A volley is marked first, and can be changed until it is fired.

function fireVolley(state: BattleUpdate, battle: Battle): BattleUpdate {
  const armed = { ...battle, isArmed: true };
  return isRivalsTurn(battle.match)
    ? showGame(state, armed)
    : playersMove(clearMessages(showGame(state, armed)), armed, battle.waiting);
}

function withMarks(state: BattleUpdate, battle: Battle, waiting: readonly Cell[]): BattleUpdate {
  const marked = showGame(state, { ...battle, waiting, isArmed: false });
  return tell(marked, { kind: 'marked', match: redact(battle.match), cells: waiting });
}

export function unmark(
  state: BattleUpdate,
  battle: Battle,
  cell: Cell | undefined = battle.waiting.at(-1),
): BattleUpdate {
  return withMarks(
    state,
    battle,
    battle.waiting.filter((other) => other !== cell),
  );
}

/** Adds all the cells or none. Typed cells that complete the volley fire it, and a whole volley replaces the marks. */
export function mark(
  state: BattleUpdate,
  before: Battle,
  cells: readonly Cell[],
  how: 'typed' | 'aimed',
): BattleUpdate {
  const { match } = before;
  const rules = rulesOf(match);
  const size = volleySize(match);
  const bombed = cells.find((cell) => isBombed(match, cell));
  if (bombed !== undefined) return tell(state, { kind: 'alreadyBombed', rules, cell: bombed });
  const waiting = [...(how === 'typed' && cells.length === size ? [] : before.waiting), ...cells];
  const twice = waiting.find((cell, index) => waiting.indexOf(cell) < index);
  if (twice !== undefined || waiting.length > size) return tell(state, { kind: 'badVolley', rules, size, twice });
  const battle = { ...before, waiting, cursor: cells[cells.length - 1] };
  return how === 'typed' && waiting.length === size ? fireVolley(state, battle) : withMarks(state, battle, waiting);
}

export function toggleMark(state: BattleUpdate, battle: Battle, cell: Cell): BattleUpdate {
  return battle.waiting.includes(cell) ? unmark(state, battle, cell) : mark(state, battle, [cell], 'aimed');
}

/** In a volley, Enter and Esc do other work than usual. */
export function volleyKeys(battle: Battle, aim: Cell): Binding<BattleUpdate>[] {
  const isFull = battle.waiting.length === volleySize(battle.match);
  const takeBack: Binding<BattleUpdate> = {
    keys: ['escape'],
    label: 'Esc',
    hint: 'take back',
    does: (state) => unmark(state, battle),
  };
  return [
    {
      keys: ['enter'],
      label: 'Enter',
      hint: !isFull ? 'mark' : isRivalsTurn(battle.match) ? 'fire on your turn' : 'fire',
      help: 'mark; fire at last',
      shoots: true,
      does: (state) => (isFull ? fireVolley(state, battle) : mark(state, battle, [aim], 'aimed')),
    },
    {
      keys: [' '],
      label: 'Space',
      hint: battle.waiting.includes(aim) ? 'unmark' : undefined,
      help: 'mark, or unmark',
      does: (state) => toggleMark(state, battle, aim),
    },
    battle.waiting.length > 0 ? takeBack : MENU_KEY,
  ];
}
