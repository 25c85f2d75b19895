import type { Result } from '../common/result';
import { parseRecord } from './file-reader';
import { makeRecord } from './file-writer';
import type { Seat, StoredMatch } from './match';
import { isOver } from './match';
import { type Summary, summaryOf } from './summary';
import type { OldFile } from './verdict';
import { type Attempt, decideVerdict, type Verdict } from './verdict';

// What the archive needs of a kind of stored game, and how a match supplies it.

/** The fields of a game that the archive reads and sets. */
export type Archived<Game> = {
  readonly id: string;
  readonly verdict?: Verdict;
  readonly old?: OldFile;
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
  isOver(game: Game): boolean;
  /** Whether two windows may each go on with a version of their own. */
  canBranch(game: Game): boolean;
  /** The game with what another version has that tells the player nothing: pencil marks, the clock and the score. */
  absorb(game: Game, other: Game): Game;
};

function withMarksOf(seat: Seat, { pencilMarks: theirs = [] }: Seat): Seat {
  const { pencilMarks: own = [], erasedMarks = [] } = seat;
  const fresh = theirs.filter((cell) => !own.includes(cell) && !erasedMarks.includes(cell));
  return fresh.length > 0 ? { ...seat, pencilMarks: [...own, ...fresh] } : seat;
}

export const BATTLES: GameKind<StoredMatch, Summary> = {
  folder: '',
  parse: parseRecord,
  serialize: makeRecord,
  summarize: summaryOf,
  isOver,
  canBranch: (match) => !match.network,
  absorb: (match, other) => ({
    ...match,
    seats: match.seats.map((seat, side) => withMarksOf(seat, other.seats[side])),
    score: match.score ?? other.score,
  }),
};

/** For a game that is not stored: gives it a verdict if it has just ended. */
export function withVerdict<Game extends Archived<Game>>(kind: GameKind<Game, Attempt>, game: Game): Game {
  return kind.isOver(game) && !game.verdict ? { ...game, verdict: decideVerdict(kind.summarize(game), []) } : game;
}
