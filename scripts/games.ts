import type { Cell } from '../source/engine/cell';
import { deal } from '../source/engine/deal';
import { fire, type Game, isWon, newGame } from '../source/engine/game';
import { type Observation, observe, untriedCells } from '../source/engine/observation';
import { pick, type Random, randomFor } from '../source/engine/random';
import { recipeOf } from '../source/engine/recipe';
import type { Rules } from '../source/engine/rules';
import type { Opponent } from '../source/opponents/opponent';
import { makeRecord } from '../source/session/record';
import { unwatched } from '../source/solver/watch';

export function dealtGame(rules: Rules, seed: string): Game {
  const dealt = deal(recipeOf(rules), seed);
  if (!dealt.ok) throw new Error(dealt.error);
  return newGame(rules, dealt.value.fleet);
}

export function playedOut(start: Game, player: Opponent, seed: string, mostShots: number = Infinity): Game {
  const random = randomFor(seed, 'player');
  let game = start;
  while (!isWon(game) && game.shotCount < mostShots) game = fire(game, player(observe(game), random, unwatched)).game;
  return game;
}

/** The text of the file that would store this solo game. */
export function recordOf(game: Game, seed: string, when: Date): string {
  const times = { started: when.toISOString(), played: when.toISOString() };
  const play = { kind: 'solo', game } as const;
  return makeRecord({ id: seed, recipe: recipeOf(game.rules), seed, play, assists: [], copy: false, times });
}

/** A player who never follows up a hit. */
export function scattered(observation: Observation, random: Random): Cell {
  return pick(untriedCells(observation), random);
}
