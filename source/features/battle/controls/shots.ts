import { tell } from '../../../controls/events';
import { clearMessages, showGame, withBarText, withMode } from '../../../controls/update';
import type { Cell } from '../../../engine/cell';
import { shotsOf } from '../../../engine/game';
import { answerAt } from '../../../engine/observation';
import { parseShots } from '../../../engine/position';
import { applyMove, cellsInMove, isDuel } from '../../../engine/turns';
import {
  isOver,
  isRivalsTurn,
  type Match,
  type PublicMatch,
  playerSeat,
  playerSide,
  redact,
  rulesOf,
  unansweredShots,
  withMoveTime,
} from '../../../records/match';
import { endBattle } from '../rivals/ending';
import { rivalIn } from '../rivals/rivals';
import type { BattleEvent } from '../state/events';
import type { Battle, GameMode } from '../state/modes';
import type { BattleTask, BattleUpdate } from '../state/update';
import { battleOf } from './starting';

export function resign(state: BattleUpdate, battle: Battle): BattleUpdate {
  const rival = rivalIn(battle.match);
  return rival.afterPlayersMove(afterMove(state, battle, rival.resign(battle.match, state.context.now.time)));
}

/** A cell that has been fired at, whether or not its answer has come. */
export function isBombed(match: PublicMatch, cell: Cell): boolean {
  return answerAt(playerSeat(match).sees, cell) !== undefined || unansweredShots(match).includes(cell);
}

/** The move that was given during the rival's turn, if it can be made now. A volley that has shrunk is shown first. */
function waitingMove({ match, waiting, isArmed }: Battle): readonly Cell[] | undefined {
  if (rulesOf(match).turns === 'volley') return isArmed && waiting.length === cellsInMove(match) ? waiting : undefined;
  return waiting.length > 0 ? waiting.slice(0, 1) : undefined;
}

/** Tells the shots that led to `match`, and goes on: to the result, the other player, a queued shot or the next turn. */
export function afterMove(before: BattleUpdate, battle: Battle, match: Match): BattleUpdate {
  const { side } = battle.match.turn;
  const shots = shotsOf(match.seats[side], match.seats[side].shotCount - battle.match.seats[side].shotCount);
  const told = redact(match, 'none');
  const state = tell(before, ...shots.map((shot): BattleEvent => ({ kind: 'shot', match: told, side, shot })));
  if (playerSide(match) !== playerSide(battle.match)) return withMode(state, battleOf(match));
  const next = { ...battle, match };
  if (isOver(match)) return endBattle(state, next);
  if (isRivalsTurn(match)) return withMode(state, next);
  const move = waitingMove(next);
  if (move) return playersMove(state, next, move);
  const ready = { ...next, waiting: next.waiting.slice(0, cellsInMove(match)), isArmed: false };
  return tell(withMode(state, ready), { kind: 'turn', match: redact(match) });
}

export function playersMove(state: BattleUpdate, battle: Battle, cells: readonly Cell[]): BattleUpdate {
  const waiting = battle.waiting.filter((cell) => !cells.includes(cell));
  // A hint that was asked for after these shots were aimed is still wanted.
  const hintWanted = battle.hintWanted && waiting.length < battle.waiting.length;
  const fired = {
    ...battle,
    waiting,
    isArmed: false,
    shipsShown: false,
    hintWanted,
    advice: undefined,
    isHinted: undefined,
  };
  const rival = rivalIn(battle.match);
  return rival.afterPlayersMove(afterMove(state, fired, rival.applyMove(battle.match, cells, state.context.now.time)));
}

/** A repeat costs a shot only when it was typed in a solo game, so that a held Enter costs nothing. */
export function shoot(before: BattleUpdate, battle: Battle, cell: Cell, how: 'typed' | 'aimed'): BattleUpdate {
  const { match, waiting } = battle;
  if (isBombed(match, cell) && (how === 'aimed' || isDuel(match))) {
    return tell(before, { kind: 'alreadyBombed', rules: rulesOf(match), cell });
  }
  const aimed = { ...battle, cursor: cell };
  const state = showGame(before, aimed);
  if (!isRivalsTurn(match)) return playersMove(clearMessages(state), aimed, [cell]);
  return waiting.includes(cell) ? state : withMode(state, { ...aimed, waiting: [...waiting, cell] });
}

export function rivalTasks(game: GameMode, state: BattleUpdate): readonly BattleTask[] {
  const { match } = game;
  const fire = (cells: readonly Cell[]): BattleUpdate =>
    game.kind === 'battle'
      ? afterMove(state, game, withMoveTime({ ...match, ...applyMove(match, cells) }, state.context.now.time))
      : state;
  return rivalIn(match).tasks(game, state, fire);
}

/** The positions that stand in the bar, where they could be fired at. */
export function typedCells({ match }: Battle<PublicMatch>, text: string): readonly Cell[] {
  const cells = text === '' || isOver(match) ? undefined : parseShots(rulesOf(match), text);
  return cells?.ok && (cells.value.length === 1 || rulesOf(match).turns === 'volley') ? cells.value : [];
}

function typedCell(battle: Battle<PublicMatch>, text: string): Cell | undefined {
  return typedCells(battle, text).at(-1);
}

/** Where the cursor shows. A typed position is only a preview, so clearing it puts the cursor back. */
export function aimOf(battle: Battle<PublicMatch>, text: string): Cell {
  return typedCell(battle, text) ?? battle.cursor;
}

/** Aims by hand, which takes the place of a typed position and closes what lay over the sea. */
export function aimAt(state: BattleUpdate, battle: Battle, cursor: Cell): BattleUpdate {
  const isTyped = typedCell(battle, state.context.barText) !== undefined;
  return showGame(isTyped ? withBarText(state, '') : state, { ...battle, cursor });
}
