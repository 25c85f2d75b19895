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

/** One shooter's shots and their answers. Both players may know this much. */
export type Attack = { readonly sees: Observation; readonly log: Log | undefined; readonly shotCount: number };

/** An attack, and the truth behind it: the fleet that is bombed. */
export type Game = Attack & { readonly target: Fleet };

export function newGame(rules: Rules, target: Fleet): Game {
  return { target, sees: observationOf(rules), log: undefined, shotCount: 0 };
}

// One object for each answer's repeats, of which a file may hold a million.
const repeats = new WeakMap<Answer, Shot>();

function repeatOf(answer: Answer): Shot {
  const shot: Shot = repeats.get(answer) ?? {
    cell: answer.cell,
    outcome: answer.outcome === 'miss' ? 'miss' : 'hit',
    repeat: true,
  };
  repeats.set(answer, shot);
  return shot;
}

export function withShot<Played extends Attack>(attack: Played, shot: Shot, volley?: Volley): Played {
  const { sees } = attack;
  return {
    ...attack,
    sees: shot.repeat ? sees : observationOf(sees.rules, [...sees.answers, shot]),
    log: { shot, volley, earlier: attack.log },
    shotCount: attack.shotCount + 1,
  };
}

export function shotAt({ target, sees }: Game, cell: Cell): Shot {
  const earlier = answerAt(sees, cell);
  return earlier ? repeatOf(earlier) : referee(target, sees, cell);
}

export function fire<Played extends Game>(game: Played, cell: Cell): Played {
  return withShot(game, shotAt(game, cell));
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

/** Each shot's cell, in order, and the size of each volley by the number of answers that were known before it. */
export type Aims = { readonly cells: Uint16Array; readonly volleys: ReadonlyMap<number, number> };

export function aimsOf({ log, shotCount }: Attack): Aims {
  const cells = new Uint16Array(shotCount);
  const volleys = new Map<number, number>();
  for (let entry = log, at = shotCount; entry; entry = entry.earlier) {
    cells[--at] = entry.shot.cell;
    if (entry.volley) volleys.set(entry.volley.known, entry.volley.size);
  }
  return { cells, volleys };
}
