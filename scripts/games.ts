import { noProgress } from '../source/common/progress';
import { pick, type Random, randomFor } from '../source/common/random';
import type { Cell } from '../source/engine/cell';
import { deal } from '../source/engine/deal';
import { fire, type Game, newGame } from '../source/engine/game';
import { allSunk, type Observation, untriedCells } from '../source/engine/observation';
import type { Rules } from '../source/engine/rules';
import { specOf } from '../source/engine/rules-spec';
import { newTable } from '../source/engine/turns';
import type { Opponent } from '../source/opponents/opponent';
import { makeRecord } from '../source/records/file-writer';
import { KEYBOARD } from '../source/records/match';

export function dealtGame(rules: Rules, seed: string): Game {
  const dealt = deal(specOf(rules), seed);
  if (!dealt.ok) throw new Error(dealt.error);
  return newGame(rules, dealt.value.fleet);
}

/** An opponent, or something simpler that names one cell. */
export type Shooter = (...given: Parameters<Opponent>) => Cell | Cell[];

export function playedOut(start: Game, player: Shooter, seed: string, mostShots: number = Infinity): Game {
  const random = randomFor(seed, 'player');
  let game = start;
  while (!allSunk(game.sees) && game.shotCount < mostShots)
    game = fire(game, [player(game.sees, random, noProgress, 1)].flat()[0]);
  return game;
}

/** The text of the file that would store this solo game. */
export function recordOf(game: Game, seed: string, when: Date): string {
  const times = { started: when.toISOString(), played: when.toISOString() };
  const table = newTable([{ ...game, player: KEYBOARD }]);
  return makeRecord({ ...table, id: seed, spec: specOf(game.sees.rules), seed, assists: [], times });
}

/** A player who never follows up a hit. */
export function scattered(observation: Observation, random: Random): Cell {
  return pick(untriedCells(observation), random);
}
