import type { Cell } from '../../../engine/cell';
import { shotsOf } from '../../../engine/game';
import { answerAt, untriedCells } from '../../../engine/observation';
import { pick, randomFrom, randomKey } from '../../../engine/random';
import { isDuel, moveProblem, takeShot } from '../../../engine/turns';
import { isOver, isRivalsTurn, played, playerSeat, playerSide, rulesOf, seen } from '../../../records/match';
import { announceEnd, handOver } from '../../games';
import { tell, tellOnly, withMode } from '../../stack';
import type { Battle, Session } from '../../state';
import { type Task, task } from '../../task';

function end(state: Session, battle: Battle): Session {
  const over = withMode(state, { ...battle, waiting: [], heat: false, hintWanted: false });
  // A daily's lines must say whether it was assisted, which the stored games have yet to tell.
  return battle.match.daily ? over : announceEnd(over, battle.match);
}

export function resign(state: Session, battle: Battle): Session {
  return end(state, {
    ...battle,
    match: played({ ...battle.match, resigned: playerSide(battle.match) }, state.now.time),
  });
}

/** A shot by whoever's turn it is, and all that follows from it. */
function resolveShot(before: Session, battle: Battle, cell: Cell): Session {
  const { side } = battle.match.turn;
  const match = played({ ...battle.match, ...takeShot(battle.match, cell) }, before.now.time);
  const [shot] = shotsOf(match.seats[side], 1);
  const state = tell(before, { kind: 'shot', match: seen(match, 'none'), side, shot });
  if (playerSide(match) !== playerSide(battle.match)) return handOver(state, match);
  const next = { ...battle, match };
  if (isOver(match)) return end(state, next);
  if (isRivalsTurn(match)) return withMode(state, next);
  const [first, ...waiting] = next.waiting;
  if (first === undefined) return tell(withMode(state, next), { kind: 'turn', match: seen(match) });
  const rivalsShots = state.events.filter((event) => event.kind === 'shot' && event.side !== playerSide(match));
  return playersShot(tellOnly(state, ...rivalsShots), { ...next, waiting }, first);
}

function playersShot(state: Session, battle: Battle, cell: Cell): Session {
  return resolveShot(state, { ...battle, shipsShown: false, hintWanted: false, advice: undefined }, cell);
}

/** A repeat costs a shot only when it was typed in a solo game, so that a held Enter costs nothing. */
export function shoot(before: Session, battle: Battle, cell: Cell, how: 'typed' | 'aimed'): Session {
  const { match, waiting } = battle;
  if (answerAt(playerSeat(match).sees, cell) && (how === 'aimed' || isDuel(match))) {
    return tellOnly(before, { kind: 'alreadyBombed', rules: rulesOf(match), cell });
  }
  const aimed = { ...battle, cursor: cell };
  const state = { ...before, modes: [aimed] };
  if (!isRivalsTurn(match)) return playersShot(tellOnly(state), aimed, cell);
  return waiting.includes(cell) ? state : withMode(state, { ...aimed, waiting: [...waiting, cell] });
}

/** The move that the battle waits for, from a seat that is not at the keyboard. */
export function moveTask(battle: Battle, state: Session): Task | undefined {
  const { match } = battle;
  const { player, sees, shotCount } = match.seats[match.turn.side];
  if (isOver(match)) return undefined;
  switch (player.kind) {
    case 'keyboard':
      return undefined;
    case 'computer': {
      // A stream for each shot, so that a resumed duel goes on as it would have.
      const random = randomKey(match.seed, `opponent ${shotCount}`);
      const failed = (): Session => resolveShot(state, battle, pick(untriedCells(sees), randomFrom(random)));
      const done = (cell: Cell): Session => {
        const cause = moveProblem(match, cell);
        return cause ? tell(failed(), { kind: 'badMove', cause }) : resolveShot(state, battle, cell);
      };
      const work = { kind: 'move', observation: sees, level: player.level, random } as const;
      return task(`${match.id} ${shotCount}`, 'awaited', work, { done, failed });
    }
  }
}
