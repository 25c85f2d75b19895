import { randomFrom, randomKey, shuffled } from '../../common/random';
import type { Cell } from '../../engine/cell';
import type { Fleet } from '../../engine/fleet';
import { untriedCells } from '../../engine/observation';
import { rulesKey } from '../../engine/rules';
import { cellsInMove, moveProblem } from '../../engine/turns';
import type { Level } from '../../opponents/roster';
import { effortOf } from '../../opponents/roster';
import type { Match } from '../../records/match';
import { isOver, rivalOf, rulesOf } from '../../records/match';
import { withMode } from '../modes/stack';
import { tell } from '../outbox';
import type { GameMode, Session } from '../state';
import type { Task } from '../tasks/task';
import { task } from '../tasks/task';
import type { Rival } from './rival';
import { KEYBOARD_RIVAL } from './rival';

/** Before its first move the admiral reads the player's earlier fleets, once: they then stay with the duel. */
function learningTask(game: GameMode, state: Session): Task {
  const { match } = game;
  const done = (learnedFleets: readonly Fleet[]): Session =>
    tell(withMode(state, { ...game, match: { ...match, learnedFleets } }), {
      kind: 'learned',
      count: learnedFleets.length,
    });
  return task(
    match.id,
    'awaited',
    { kind: 'fleets', rules: rulesKey(rulesOf(match)) },
    { done, failed: () => done([]) },
  );
}

function moveTask(match: Match, level: Level, fire: (cells: readonly Cell[]) => Session): Task {
  const { sees, shotCount } = match.seats[match.turn.side];
  // A stream for each shot, so that a resumed duel goes on as it would have.
  const random = randomKey(match.seed, `opponent ${shotCount}`);
  const count = cellsInMove(match);
  const failed = (): Session => fire(shuffled(untriedCells(sees), randomFrom(random)).slice(0, count));
  const done = (cells: readonly Cell[]): Session => {
    const cause = moveProblem(match, cells);
    return cause ? tell(failed(), { kind: 'badMove', cause }) : fire(cells);
  };
  const settings = { learnedFleets: match.learnedFleets ?? [], effort: effortOf(match) };
  const work = { kind: 'move', observation: sees, level, random, count, ...settings } as const;
  return task(`${match.id} ${shotCount}`, 'awaited', work, { done, failed });
}

export const COMPUTER: Rival = {
  ...KEYBOARD_RIVAL,
  tasks(game, state, fire) {
    const { match } = game;
    if (game.kind !== 'battle' || isOver(match)) return [];
    if (rivalOf(match) === 'admiral' && !match.learnedFleets) return [learningTask(game, state)];
    const { player } = match.seats[match.turn.side];
    return player.kind === 'computer' ? [moveTask(match, player.level, fire)] : [];
  },
};
