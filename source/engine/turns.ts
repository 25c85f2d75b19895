import { areaOf, type Cell, cellName } from './cell';
import { type Attack, fire, type Game, type Shot, shotsOf } from './game';
import { allSunk, answerAt, shipsAfloat } from './observation';

export type Side = 0 | 1;

export type Turn = {
  /** Stays with the winner once the game is over. */
  readonly side: Side;
  readonly shotsLeft: number;
  /** How many shots each side has fired in its latest turn. */
  readonly fired: readonly number[];
};

/** One seat for a solo game and two for a duel. The turn order reads only what was announced. */
export type Table<Seat extends Attack = Attack> = { readonly seats: readonly Seat[]; readonly turn: Turn };

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function isDuel({ seats }: Table): boolean {
  return seats.length > 1;
}

function startTurn(seats: readonly Attack[], side: Side, fired: readonly number[]): Turn {
  const shotsLeft = seats[side].sees.rules.turns === 'salvo' ? shipsAfloat(seats[otherSide(side)].sees) : 1;
  return { side, shotsLeft, fired: fired.with(side, 0) };
}

export function newTable<Seat extends Attack>(seats: readonly Seat[]): Table<Seat> {
  return { seats, turn: startTurn(seats, 0, [0, 0]) };
}

function turnAfterShot({ side, shotsLeft, fired: before }: Turn, seats: readonly Attack[]): Turn {
  const fired = before.with(side, before[side] + 1);
  const goesOn = shotsLeft > 1 || allSunk(seats[side].sees);
  return goesOn ? { side, shotsLeft: shotsLeft - 1, fired } : startTurn(seats, otherSide(side), fired);
}

export function winnerOf({ seats, turn }: Table): Side | undefined {
  const { sees, log } = seats[turn.side];
  return log?.shot.outcome === 'sunk' && allSunk(sees) ? turn.side : undefined;
}

/** The shots of the side's latest turn. */
export function latestShots({ seats, turn }: Table, side: Side): Shot[] {
  return shotsOf(seats[side], turn.fired[side]);
}

/** Why the side whose turn it is may not bomb this cell. Moves from files and from rivals all pass here. */
export function moveProblem(table: Table, cell: Cell): string | undefined {
  const { sees } = table.seats[table.turn.side];
  if (!Number.isInteger(cell) || cell < 0 || cell >= areaOf(sees.rules)) return `Cell ${cell} is off the sea.`;
  return isDuel(table) && answerAt(sees, cell) ? `${cellName(sees.rules, cell)} is bombed twice in a duel.` : undefined;
}

/** A legal shot by the side whose turn it is. */
export function takeShot<Seat extends Game>(table: Table<Seat>, cell: Cell): Table<Seat> {
  const { turn } = table;
  const seats = table.seats.with(turn.side, fire(table.seats[turn.side], cell));
  return { seats, turn: isDuel(table) ? turnAfterShot(turn, seats) : turn };
}
