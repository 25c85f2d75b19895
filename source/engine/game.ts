import type { Cell } from './cell';
import type { Fleet } from './fleet';
import { type Answer, answerAt, type Observation, observationOf } from './observation';
import { referee } from './referee';
import type { Rules } from './rules';

/** A shot as it was announced. A repeat says `hit` or `miss` again, and never sinks. */
export type Shot = Answer & { readonly repeat?: true };

/** A volley's size, and the number of answers that were known when it was aimed. */
export type Volley = { readonly known: number; readonly size: number };

/** Linked from the newest, because repeats have no limit and a shot must not cost a copy of them all. */
type Log = { readonly shot: Shot; readonly volley: Volley | undefined; readonly earlier: Log | undefined };

/** One shooter's shots and their answers. Anyone at the table knows this much. */
export type Attack = { readonly sees: Observation; readonly log: Log | undefined; readonly shotCount: number };

/** An attack, and the truth behind it: the fleet that is bombed. */
export type Game = Attack & { readonly target: Fleet };

export function newGame(rules: Rules, target: Fleet): Game {
  return { target, sees: observationOf(rules), log: undefined, shotCount: 0 };
}

export function fire<Played extends Game>(game: Played, cell: Cell, volley?: Volley): Played {
  const { sees } = game;
  const earlier = answerAt(sees, cell);
  const shot: Shot = earlier
    ? { cell, outcome: earlier.outcome === 'miss' ? 'miss' : 'hit', repeat: true }
    : referee(game.target, sees, cell);
  return {
    ...game,
    sees: earlier ? sees : observationOf(sees.rules, [...sees.answers, shot]),
    log: { shot, volley, earlier: game.log },
    shotCount: game.shotCount + 1,
  };
}

/** The shots in the order they were fired: all of them, or the last few. */
export function shotsOf(attack: Attack, most: number = attack.shotCount): Shot[] {
  const shots: Shot[] = [];
  for (let entry = attack.log; entry && shots.length < most; entry = entry.earlier) shots.push(entry.shot);
  return shots.reverse();
}

/** The cell of the last shot, or the first cell. */
export function lastCell({ log }: Attack): Cell {
  return log?.shot.cell ?? 0;
}

export type Aim = { readonly cell: Cell; readonly volley?: Volley };

/** Where each shot was aimed, in order. */
export function aimsOf(attack: Attack): Aim[] {
  const aims: Aim[] = [];
  for (let entry = attack.log; entry; entry = entry.earlier) aims.push({ cell: entry.shot.cell, volley: entry.volley });
  return aims.reverse();
}
