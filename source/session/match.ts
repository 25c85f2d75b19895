import { type Duel, otherSide, type Side, volleyOf, winnerOf } from '../engine/duel';
import { type Game, isWon, type Shot } from '../engine/game';
import type { Recipe } from '../engine/recipe';
import type { Rules } from '../engine/rules';
import { LEVELS } from '../opponents/levels';

export const RIVALS = [...LEVELS, 'human'] as const;
export const ASSISTS = ['show', 'hint', 'heat', 'reveal', 'layout'] as const;

export type Rival = (typeof RIVALS)[number];
export type Assist = (typeof ASSISTS)[number];

/** What a new game is dealt under. Without a rival it is solo. */
export type Terms = { readonly recipe: Recipe; readonly rival: Rival | undefined; readonly salvo: boolean };

export type DuelPlay = { readonly kind: 'duel'; readonly duel: Duel; readonly rival: Rival };
export type Play = { readonly kind: 'solo'; readonly game: Game } | DuelPlay;

export type Daily = { readonly date: string; readonly begunOnDate: boolean };

/** ISO times of the first and the last move, and of the first look at the hidden fleet. */
export type Times = { readonly started: string; readonly played: string; readonly disclosed?: string };

/** A solo game or a duel, with all that is stored of it. */
export type Match = {
  readonly id: string;
  readonly recipe: Recipe;
  readonly seed: string;
  readonly play: Play;
  readonly assists: readonly Assist[];
  readonly daily?: Daily;
  /** It went on from a file that another process had changed. */
  readonly copy: boolean;
  /** Missing until there is something to store. */
  readonly times?: Times;
};

export type StoredMatch = Match & { readonly times: Times };

export function isStorable(match: Match): match is StoredMatch {
  return match.times !== undefined;
}

export function gamesOf({ play }: Match): readonly Game[] {
  return play.kind === 'solo' ? [play.game] : play.duel.games;
}

export function rulesOf(match: Match): Rules {
  return gamesOf(match)[0].rules;
}

export function rivalOf({ play }: Match): Rival | undefined {
  return play.kind === 'duel' ? play.rival : undefined;
}

export function termsOf(match: Match): Terms {
  return { recipe: match.recipe, rival: rivalOf(match), salvo: match.play.kind === 'duel' && match.play.duel.salvo };
}

export function isOver({ play }: Match): boolean {
  return play.kind === 'solo' ? isWon(play.game) : winnerOf(play.duel) !== undefined;
}

export function isAssisted(match: Match): boolean {
  return match.assists.length > 0;
}

export function humanSides(match: Match): Side[] {
  return rivalOf(match) === 'human' ? [0, 1] : [0];
}

/** The side of the person at the keyboard. */
export function playerSide({ play }: Match): Side {
  return play.kind === 'duel' && play.rival === 'human' ? play.duel.turn : 0;
}

/** The game in which that person shoots. */
export function playerGame(match: Match): Game {
  return gamesOf(match)[playerSide(match)];
}

/** The game in which that person is shot at. */
export function rivalGame(match: Match): Game | undefined {
  return gamesOf(match).at(otherSide(playerSide(match)));
}

/** What the rival fired in its latest turn. */
export function rivalVolley(match: Match): Shot[] {
  return match.play.kind === 'duel' ? volleyOf(match.play.duel, otherSide(playerSide(match))) : [];
}

export function isComputersTurn(match: Match): boolean {
  const { play } = match;
  return play.kind === 'duel' && play.rival !== 'human' && play.duel.turn === 1 && !isOver(match);
}

export function played(match: Match, time: string): StoredMatch {
  return { ...match, times: { ...match.times, started: match.times?.started ?? time, played: time } };
}

export function discloses(assist: Assist): boolean {
  return assist === 'show' || assist === 'reveal' || assist === 'layout';
}

export function assisted(match: Match, assist: Assist, time: string): Match {
  if (isOver(match) || match.assists.includes(assist)) return match;
  const helped = played({ ...match, assists: [...match.assists, assist] }, time);
  const isFirstLook = discloses(assist) && !match.assists.some(discloses);
  return isFirstLook ? { ...helped, times: { ...helped.times, disclosed: time } } : helped;
}
