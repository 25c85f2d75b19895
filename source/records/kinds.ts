import type { Result } from '../common/result';
import { parseRecord } from './file-reader';
import { makeRecord } from './file-writer';
import type { Seat, StoredMatch, Times } from './match';
import { lacksVerdict } from './old-verdicts';
import { type Summary, summaryOf } from './summary';
import { type Attempt, decideVerdict, type Verdict } from './verdict';

// What the archive needs of a kind of stored game, and how a match supplies it.

/** The fields of a game that the archive reads and sets. */
export type Archived<Game> = {
  readonly id: string;
  readonly verdict?: Verdict;
  readonly exposedAt?: number;
  /** The game as it was last read or saved, by which a change from another window is told. */
  readonly lastSaved?: Game;
};

export type GameKind<Game, Brief extends Attempt> = {
  /** Inside the data folder. */
  readonly folder: string;
  /** A refusal is a clause about the file. */
  parse(id: string, text: string): Result<Game>;
  serialize(game: Game): string;
  summarize(game: Game): Brief;
  /** Nothing for a game that cannot go on in a copy. */
  copy(game: Game, id: string): Game | undefined;
  /** The same for two versions of a game that differ only in what `merge` takes. */
  movesOf(game: Game): string;
  /** The game with the other's changes since `base` that are no moves: pencil marks, the clock and the score. */
  merge(game: Game, other: Game, base: Game): Game;
};

export const NO_TIMES: Times = { started: '', played: '' };

function mergeMarks(seat: Seat, { pencilMarks: theirs = [] }: Seat, { pencilMarks: before = [] }: Seat): Seat {
  const kept = (seat.pencilMarks ?? []).filter((cell) => theirs.includes(cell) || !before.includes(cell));
  const marks = [...new Set([...kept, ...theirs.filter((cell) => !before.includes(cell))])];
  return { ...seat, pencilMarks: marks.length > 0 ? marks : undefined };
}

export const BATTLES: GameKind<StoredMatch, Summary> = {
  folder: '',
  parse: parseRecord,
  serialize: makeRecord,
  summarize: summaryOf,
  copy: (match, id) => (match.network ? undefined : { ...match, id, copy: true }),
  movesOf(match) {
    const seats = match.seats.map((seat) => ({ ...seat, pencilMarks: undefined }));
    return makeRecord({ ...match, seats, times: NO_TIMES, verdict: undefined, score: undefined });
  },
  merge: (match, other, base) => ({
    ...match,
    seats: match.seats.map((seat, side) => mergeMarks(seat, other.seats[side], base.seats[side])),
    score: match.score ?? other.score,
  }),
};

/** Gives a game that has just ended its verdict. `othersOn` reads the stored games of a deal. */
export function withVerdict<Game extends Archived<Game>>(
  kind: GameKind<Game, Attempt>,
  game: Game,
  othersOn: (deal: string) => readonly Attempt[] = () => [],
): Game {
  const summary = kind.summarize(game);
  return lacksVerdict(summary) ? { ...game, verdict: decideVerdict(summary, othersOn(summary.deal)) } : game;
}
