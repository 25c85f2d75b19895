import { areaOf, type Cell } from './cell';
import type { Fleet } from './fleet';
import { sum } from './numbers';
import type { Rules } from './rules';
import type { Ship } from './ship';

export type Outcome = 'miss' | 'hit' | 'sunk';

/** What a shot did. A repeat says `hit` or `miss` again, and never sinks. */
export type Shot = { readonly cell: Cell; readonly outcome: Outcome; readonly repeat: boolean; readonly sunk?: Ship };

/** Linked from the newest, because repeats have no limit and a shot must not cost a copy of them all. */
type Log = { readonly shot: Shot; readonly earlier: Log | undefined };

export type Game = {
  readonly rules: Rules;
  readonly fleet: Fleet;
  /** The first shot at each cell, in order. */
  readonly answers: readonly Shot[];
  readonly log: Log | undefined;
  readonly shotCount: number;
};

export type Mark = 'untried' | 'miss' | 'hit' | 'sunk' | 'ship';

export function newGame(rules: Rules, fleet: Fleet): Game {
  return { rules, fleet, answers: [], log: undefined, shotCount: 0 };
}

export function isBombed(game: Game, cell: Cell): boolean {
  return game.answers.some((answer) => answer.cell === cell);
}

function shotAt(game: Game, cell: Cell): Shot {
  const ship = game.fleet.find((candidate) => candidate.includes(cell));
  const repeat = isBombed(game, cell);
  if (!ship) return { cell, outcome: 'miss', repeat };
  const sinks = !repeat && ship.every((part) => part === cell || isBombed(game, part));
  return sinks ? { cell, outcome: 'sunk', repeat, sunk: ship } : { cell, outcome: 'hit', repeat };
}

export function fire(game: Game, cell: Cell): { game: Game; shot: Shot } {
  const shot = shotAt(game, cell);
  const answers = shot.repeat ? game.answers : [...game.answers, shot];
  const log = { shot, earlier: game.log };
  return { game: { rules: game.rules, fleet: game.fleet, answers, log, shotCount: game.shotCount + 1 }, shot };
}

/** The shots in the order they were fired: all of them, or the last few. */
export function shotsOf(game: Game, most: number = game.shotCount): Shot[] {
  const shots: Shot[] = [];
  for (let entry = game.log; entry && shots.length < most; entry = entry.earlier) shots.push(entry.shot);
  return shots.reverse();
}

export function sunkShips(game: Game): Ship[] {
  return game.answers.flatMap((answer) => (answer.sunk ? [answer.sunk] : []));
}

export function shipsAfloat(game: Game): number {
  return game.answers.reduce((afloat, answer) => afloat - (answer.sunk ? 1 : 0), game.fleet.length);
}

export function isWon(game: Game): boolean {
  return shipsAfloat(game) === 0;
}

export function hitCount(game: Game): number {
  return game.answers.filter((answer) => answer.outcome !== 'miss').length;
}

export function placeCount(rules: Rules): number {
  return sum(rules.lengths);
}

/** One mark a cell. Unhit ships stay `untried` unless they are shown. */
export function marksOf(game: Game, showShips: boolean): Mark[] {
  const marks = new Array<Mark>(areaOf(game.rules)).fill('untried');
  if (showShips) for (const cell of game.fleet.flat()) marks[cell] = 'ship';
  for (const answer of game.answers) {
    marks[answer.cell] = answer.outcome;
    for (const cell of answer.sunk ?? []) marks[cell] = 'sunk';
  }
  return marks;
}
