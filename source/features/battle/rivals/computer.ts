import { randomFrom, randomKey, shuffle } from '../../../common/random';
import { tell } from '../../../controls/events';
import { pause } from '../../../controls/task';
import { withMode } from '../../../controls/update';
import type { Cell } from '../../../engine/cell';
import type { Fleet } from '../../../engine/fleet';
import { untriedCells } from '../../../engine/observation';
import { rulesKey } from '../../../engine/rules';
import { cellsInMove, moveProblem } from '../../../engine/turns';
import { effortOf, type Level } from '../../../opponents/roster';
import { isOver, type Match, rivalOf, rulesOf } from '../../../records/match';
import type { GameMode } from '../state/modes';
import { type BattleTask, type BattleUpdate, task } from '../state/update';
import { KEYBOARD_RIVAL, type Rival } from './rival';

/** Before its first move the admiral reads the player's earlier fleets, once: they then stay with the duel. */
function learningTask(game: GameMode, state: BattleUpdate): BattleTask {
  const { match } = game;
  const done = (learnedFleets: readonly Fleet[]): BattleUpdate =>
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

function moveTask(match: Match, level: Level, fire: (cells: readonly Cell[]) => BattleUpdate): BattleTask {
  const { sees, shotCount } = match.seats[match.turn.side];
  // A stream for each shot, so that a resumed duel goes on as it would have.
  const random = randomKey(match.seed, `opponent ${shotCount}`);
  const count = cellsInMove(match);
  const failed = (): BattleUpdate => fire(shuffle(untriedCells(sees), randomFrom(random)).slice(0, count));
  const done = (cells: readonly Cell[]): BattleUpdate => {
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
    const { player, shotCount } = match.seats[match.turn.side];
    if (player.kind !== 'computer') return [];
    if (player.level !== 'bot') return [moveTask(match, player.level, fire)];
    const planned = match.plannedShots?.slice(shotCount, shotCount + 1) ?? [];
    return [pause(`${match.id} ${shotCount}`, 'awaited', 0, () => fire(planned))];
  },
};
