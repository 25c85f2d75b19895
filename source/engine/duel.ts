import type { Cell } from './cell';
import type { Fleet } from './fleet';
import { fire, type Game, isWon, newGame, type Shot, shipsAfloat, shotsOf } from './game';
import type { Rules } from './rules';

export type Side = 0 | 1;

/** Two games and a turn order. Each side plays its own game, against the other side's fleet. */
export type Duel = {
  readonly games: readonly [Game, Game];
  readonly salvo: boolean;
  /** Stays with the winner once the duel is over. */
  readonly turn: Side;
  readonly shotsLeft: number;
  /** How many shots each side has fired in its latest turn. */
  readonly volleys: readonly number[];
};

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

function startTurn({ games, salvo, volleys }: Omit<Duel, 'turn' | 'shotsLeft'>, turn: Side): Duel {
  const shotsLeft = salvo ? shipsAfloat(games[otherSide(turn)]) : 1;
  return { games, salvo, turn, shotsLeft, volleys: volleys.with(turn, 0) };
}

export function newDuel(rules: Rules, fleets: readonly [Fleet, Fleet], salvo: boolean): Duel {
  return startTurn({ games: [newGame(rules, fleets[1]), newGame(rules, fleets[0])], salvo, volleys: [0, 0] }, 0);
}

/** The shots of the side's latest turn. */
export function volleyOf(duel: Duel, side: Side): Shot[] {
  return shotsOf(duel.games[side], duel.volleys[side]);
}

export function winnerOf(duel: Duel): Side | undefined {
  return isWon(duel.games[duel.turn]) ? duel.turn : undefined;
}

/** A shot by the side whose turn it is. A repeat leaves the duel as it was. */
export function fireInDuel(duel: Duel, cell: Cell): { duel: Duel; shot: Shot } {
  const { game, shot } = fire(duel.games[duel.turn], cell);
  if (shot.repeat) return { duel, shot };
  const games: Duel['games'] = duel.turn === 0 ? [game, duel.games[1]] : [duel.games[0], game];
  const volleys = duel.volleys.with(duel.turn, duel.volleys[duel.turn] + 1);
  const fired = { ...duel, games, volleys, shotsLeft: duel.shotsLeft - 1 };
  return { duel: fired.shotsLeft > 0 || isWon(game) ? fired : startTurn(fired, otherSide(duel.turn)), shot };
}
