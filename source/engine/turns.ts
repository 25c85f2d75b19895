import { randomFor } from '../common/random';
import { pluralize } from '../common/text';
import { areaOf, type Cell, cellName } from './cell';
import { type Attack, type Game, newGame, type Shot, shotAt, shotsOf, withShot } from './game';
import { allSunk, answerAt, shipsAfloat } from './observation';
import type { Rules } from './rules';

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

/** Stored games depend on how the coin falls. */
export function firstSide({ first }: Rules, seed: string): Side {
  return first === 'rival' || (first === 'coin' && randomFor(seed, 'coin').below(2) === 1) ? 1 : 0;
}

/** Where sinkings are not announced every ship counts as afloat, since the number of shots would announce them. */
export function shotsInTurn(seats: readonly Attack[], side: Side): number {
  const { rules, answers } = seats[side].sees;
  if (rules.turns !== 'salvo' && rules.turns !== 'volley') return 1;
  const afloat = shipsAfloat(seats[otherSide(side)].sees);
  return rules.turns === 'salvo' ? afloat : Math.min(afloat, areaOf(rules) - answers.length);
}

/** How many cells the next move names: a whole volley, or else one. */
export function cellsInMove({ seats, turn }: Table): number {
  return seats[turn.side].sees.rules.turns === 'volley' ? turn.shotsLeft : 1;
}

function startTurn(seats: readonly Attack[], side: Side, fired: readonly number[]): Turn {
  return { side, shotsLeft: shotsInTurn(seats, side), fired: fired.with(side, 0) };
}

export function newTable<Seat extends Attack>(seats: readonly Seat[], first: Side = 0): Table<Seat> {
  return { seats, turn: startTurn(seats, first, [0, 0]) };
}

function turnAfterShot({ side, shotsLeft, fired: before }: Turn, seats: readonly Attack[]): Turn {
  const { sees, log } = seats[side];
  const fired = before.with(side, before[side] + 1);
  const left = sees.rules.turns === 'again' && log?.shot.outcome !== 'miss' ? 1 : shotsLeft - 1;
  return left > 0 || allSunk(sees) ? { side, shotsLeft: left, fired } : startTurn(seats, otherSide(side), fired);
}

export function winnerOf({ seats, turn }: Table): Side | undefined {
  const { sees, log } = seats[turn.side];
  return log?.shot.outcome !== 'miss' && allSunk(sees) ? turn.side : undefined;
}

/** The shots of the side's latest turn. */
export function latestShots({ seats, turn }: Table, side: Side): Shot[] {
  return shotsOf(seats[side], turn.fired[side]);
}

/** Why the side whose turn it is may not bomb this cell. Moves from files and from rivals all pass here. */
export function shotProblem(table: Table, cell: Cell): string | undefined {
  const { sees } = table.seats[table.turn.side];
  if (!Number.isInteger(cell) || cell < 0 || cell >= areaOf(sees.rules)) return `Cell ${cell} is off the sea.`;
  return isDuel(table) && answerAt(sees, cell) ? `${cellName(sees.rules, cell)} is bombed twice in a duel.` : undefined;
}

export function moveProblem(table: Table, cells: readonly Cell[]): string | undefined {
  const count = cellsInMove(table);
  if (cells.length !== count || new Set(cells).size < count)
    return `The move needs ${pluralize(count, 'cell')}, all different.`;
  return cells.map((cell) => shotProblem(table, cell)).find((problem) => problem);
}

/** A legal shot by the side whose turn it is, with its answer. */
export function applyAnswer<Seat extends Attack>(table: Table<Seat>, shot: Shot): Table<Seat> {
  const { turn } = table;
  const seat = table.seats[turn.side];
  const fired = turn.fired[turn.side];
  const volley =
    seat.sees.rules.turns === 'volley' ? { known: seat.shotCount - fired, size: fired + turn.shotsLeft } : undefined;
  const seats = table.seats.with(turn.side, withShot(seat, shot, volley));
  return { seats, turn: isDuel(table) ? turnAfterShot(turn, seats) : turn };
}

export function applyShot<Seat extends Game>(table: Table<Seat>, cell: Cell): Table<Seat> {
  return applyAnswer(table, shotAt(table.seats[table.turn.side], cell));
}

/** A volley's shots are answered in order, up to one that ends the game. */
export function applyMove<Seat extends Game>(before: Table<Seat>, cells: readonly Cell[]): Table<Seat> {
  return cells.reduce((table, cell) => (winnerOf(table) === undefined ? applyShot(table, cell) : table), before);
}

export type LoggedShot = { readonly side: Side; readonly shot: Shot };

/** Both sides' shots in the order they were fired. The table does not keep who began, so both orders are tried. */
export function shotsInOrder({ seats, turn }: Table): LoggedShot[] {
  const fired = seats.map((seat) => shotsOf(seat));
  const total = fired.flat().length;
  const replay = (first: Side): LoggedShot[] | undefined => {
    let table = newTable(
      seats.map(({ sees }) => newGame(sees.rules, [])),
      first,
    );
    const order: LoggedShot[] = [];
    while (order.length < total) {
      const { side } = table.turn;
      const shot = fired[side].at(table.seats[side].shotCount);
      if (!shot) return undefined;
      order.push({ side, shot });
      table = applyAnswer(table, shot);
    }
    return table.turn.side === turn.side ? order : undefined;
  };
  return replay(0) ?? replay(1) ?? [];
}
