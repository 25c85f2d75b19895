import type { Cell } from '../../../engine/cell';
import { cellName, isOneRow } from '../../../engine/cell';
import { shotsOf } from '../../../engine/game';
import { answerAt, untriedCells } from '../../../engine/observation';
import { randomFrom, randomKey, shuffled } from '../../../engine/random';
import { cellsInMove, isDuel, moveProblem, takeMove } from '../../../engine/turns';
import { effortOf } from '../../../opponents/roster';
import {
  isOver,
  isRivalsTurn,
  type Match,
  type PublicMatch,
  played,
  playerSeat,
  playerSide,
  rulesOf,
  seen,
} from '../../../records/match';
import type { Step } from '../../../records/network/exchange';
import { isNetworked } from '../../../records/network/steps';
import type { GameEvent } from '../../events';
import { announceEnd, handOver } from '../../games';
import { afterSending, ownStep, withLink } from '../../network/duel';
import { tell, tellOnly, withMode } from '../../stack';
import type { Battle, Session } from '../../state';
import { type Task, task } from '../../task';

function end(state: Session, battle: Battle): Session {
  const { target, sees } = playerSeat(battle.match);
  // A row scrolls with its cursor, and a narrow window is to show the ship that got away.
  const escaped = isOneRow(sees.rules) ? target.flat().findLast((cell) => !answerAt(sees, cell)) : undefined;
  const modes = state.modes.filter(({ kind }) => kind !== 'resignation');
  const over = withMode(
    { ...state, modes },
    {
      ...battle,
      cursor: escaped ?? battle.cursor,
      waiting: [],
      heat: false,
      hintWanted: false,
    },
  );
  // A daily's lines must say whether its fleet was played before, which the stored games have yet to tell.
  return battle.match.daily ? over : announceEnd(over, battle.match);
}

export function resign(state: Session, battle: Battle): Session {
  const { match } = battle;
  if (isNetworked(match))
    return afterSending(withMode(state, { ...battle, match: ownStep(match, { me: 'resign' }, state.now.time) }));
  return end(state, { ...battle, match: played({ ...match, resigned: playerSide(match) }, state.now.time) });
}

/** A cell that has been fired at, whether or not its answer has come. */
export function isBombed(match: PublicMatch, cell: Cell): boolean {
  return answerAt(playerSeat(match).sees, cell) !== undefined || (match.network?.aimed?.includes(cell) ?? false);
}

/** The move that was given during the rival's turn, if it can be made now. A volley that has shrunk is shown first. */
function waitingMove({ match, waiting, isArmed }: Battle): readonly Cell[] | undefined {
  if (rulesOf(match).turns === 'volley') return isArmed && waiting.length === cellsInMove(match) ? waiting : undefined;
  return waiting.length > 0 ? waiting.slice(0, 1) : undefined;
}

function resolveMove(state: Session, battle: Battle, cells: readonly Cell[]): Session {
  const { match } = battle;
  return afterMove(state, battle, played({ ...match, ...takeMove(match, cells) }, state.now.time));
}

/** All that follows once the side whose turn it was has brought the match to this. */
export function afterMove(before: Session, battle: Battle, match: Match): Session {
  const { side } = battle.match.turn;
  const shots = shotsOf(match.seats[side], match.seats[side].shotCount - battle.match.seats[side].shotCount);
  const told = seen(match, 'none');
  const state = tell(before, ...shots.map((shot): GameEvent => ({ kind: 'shot', match: told, side, shot })));
  if (playerSide(match) !== playerSide(battle.match)) return handOver(state, match);
  const next = { ...battle, match };
  if (isOver(match)) return end(state, next);
  if (isRivalsTurn(match)) return withMode(state, next);
  const move = waitingMove(next);
  const isStale = (event: GameEvent): boolean =>
    event.kind === 'shot' && event.side === playerSide(match) && before.events.includes(event);
  if (move) return playersMove(tellOnly(state, ...state.events.filter((event) => !isStale(event))), next, move);
  const ready = { ...next, waiting: next.waiting.slice(0, cellsInMove(match)), isArmed: false };
  return tell(withMode(state, ready), { kind: 'turn', match: seen(match) });
}

export function playersMove(state: Session, battle: Battle, cells: readonly Cell[]): Session {
  const waiting = battle.waiting.filter((cell) => !cells.includes(cell));
  // A hint that was asked for after these shots were aimed is still wanted.
  const hintWanted = battle.hintWanted && waiting.length < battle.waiting.length;
  const fired = { ...battle, waiting, isArmed: false, shipsShown: false, hintWanted, advice: undefined };
  const { match } = battle;
  if (!isNetworked(match)) return resolveMove(state, fired, cells);
  const step: Step = { me: 'shoot', cells: cells.map((cell) => cellName(rulesOf(match), cell)) };
  const sent = withLink(withMode(state, { ...fired, match: ownStep(match, step, state.now.time) }), {
    since: state.now.time,
  });
  return afterSending(sent);
}

/** A repeat costs a shot only when it was typed in a solo game, so that a held Enter costs nothing. */
export function shoot(before: Session, battle: Battle, cell: Cell, how: 'typed' | 'aimed'): Session {
  const { match, waiting } = battle;
  if (isBombed(match, cell) && (how === 'aimed' || isDuel(match))) {
    return tellOnly(before, { kind: 'alreadyBombed', rules: rulesOf(match), cell });
  }
  const aimed = { ...battle, cursor: cell };
  const state = { ...before, modes: [aimed] };
  if (!isRivalsTurn(match)) return playersMove(tellOnly(state), aimed, [cell]);
  return waiting.includes(cell) ? state : withMode(state, { ...aimed, waiting: [...waiting, cell] });
}

/** The move that the battle waits for, from a seat that is not at the keyboard. */
export function moveTask(battle: Battle, state: Session): Task | undefined {
  const { match } = battle;
  const { player, sees, shotCount } = match.seats[match.turn.side];
  if (isOver(match)) return undefined;
  switch (player.kind) {
    case 'keyboard':
    case 'peer':
      return undefined;
    case 'computer': {
      // A stream for each shot, so that a resumed duel goes on as it would have.
      const random = randomKey(match.seed, `opponent ${shotCount}`);
      const count = cellsInMove(match);
      const failed = (): Session =>
        resolveMove(state, battle, shuffled(untriedCells(sees), randomFrom(random)).slice(0, count));
      const done = (cells: readonly Cell[]): Session => {
        const cause = moveProblem(match, cells);
        return cause ? tell(failed(), { kind: 'badMove', cause }) : resolveMove(state, battle, cells);
      };
      const brief = { studied: match.studied ?? [], effort: effortOf(match) };
      const work = { kind: 'move', observation: sees, level: player.level, random, count, ...brief } as const;
      return task(`${match.id} ${shotCount}`, 'awaited', work, { done, failed });
    }
  }
}
