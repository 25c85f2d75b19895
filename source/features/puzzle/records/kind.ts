import { chooseDaily } from '../../../records/choosing';
import { type GameKind, NO_TIMES } from '../../../records/kinds';
import type { Archive } from '../../../storage/archive';
import { type PuzzleGame, parsePuzzleRecord, puzzleRecord } from './game';
import { type PuzzleSummary, puzzleSummary } from './statistics';

export const PUZZLES: GameKind<PuzzleGame, PuzzleSummary> = {
  folder: 'puzzles',
  parse: parsePuzzleRecord,
  serialize: puzzleRecord,
  summarize: puzzleSummary,
  copy: (game, id) => ({ ...game, id, copy: true }),
  movesOf: (game) => puzzleRecord({ ...game, times: NO_TIMES, verdict: undefined, milliseconds: 0 }),
  // Two windows count the same time, so their clocks are not added.
  merge: (game, other) => ({ ...game, milliseconds: Math.max(game.milliseconds, other.milliseconds) }),
};

/** `isFirst`: the player has yet to move in any puzzle. */
export type StoredPuzzle = { readonly found: PuzzleGame | undefined; readonly isFirst: boolean };

/** The stored daily of this date, if there is one. */
export async function findStoredPuzzle(
  puzzles: Archive<PuzzleGame, PuzzleSummary>,
  date?: string,
  signal?: AbortSignal,
): Promise<StoredPuzzle> {
  const daily = date === undefined ? undefined : chooseDaily((await puzzles.list(signal)).summaries, date);
  const found = daily && puzzles.open(daily.id);
  return { found: found?.ok ? found.value : undefined, isFirst: !puzzles.summaries.some(({ isBlank }) => !isBlank) };
}
