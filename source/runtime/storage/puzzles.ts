import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { accept, type Result, refuse } from '../../engine/result';
import { printable } from '../../engine/text';
import { type PuzzleGame, parsePuzzleRecord, puzzleRecord } from '../../records/puzzle-game';
import { idsIn } from './archive';
import { makeFolder, replaceFile, withLock } from './files';
import { causeOf, MOST_BYTES, readText, tooLarge } from './game-file';

export type PuzzleArchive = {
  list(): { readonly games: readonly PuzzleGame[]; readonly notices: readonly string[] };
  /** Notes the file's text, so that a later save can tell whether someone else has changed it. */
  take(game: PuzzleGame): void;
  save(game: PuzzleGame): Result<'saved' | 'changed elsewhere'>;
};

const CLOCK = /(?<="milliseconds": )\d+/;

function clockIn(text: string | undefined): number {
  return Number(text?.match(CLOCK)?.[0] ?? 0);
}

/** A window that only looked at a puzzle has added to its clock, which is no reason for a copy. */
function wasChanged(stored: string | undefined, lastSeen: string | undefined): boolean {
  return stored !== undefined && stored.replace(CLOCK, '') !== lastSeen?.replace(CLOCK, '');
}

/** The puzzles have a folder inside that of the games, which earlier releases pass over. */
export function puzzleArchive(data: Result<string>): PuzzleArchive {
  if (!data.ok) return { list: () => ({ games: [], notices: [] }), take() {}, save: () => data };
  const folder = join(data.value, 'puzzles');
  const pathOf = (id: string): string => join(folder, `${id}.json`);
  const texts = new WeakMap<PuzzleGame, string>();
  const lastSeen = new Map<string, string | undefined>();

  function read(id: string): Result<PuzzleGame> {
    const text = readText(pathOf(id));
    const game = text.ok ? parsePuzzleRecord(id, text.value) : text;
    if (text.ok && game.ok) texts.set(game.value, text.value);
    return game.ok ? game : refuse(`Skipped puzzles/${printable(id)}.json: ${game.error}`);
  }

  return {
    list() {
      const ids = idsIn(folder);
      const results = ids.ok ? ids.value.map(read) : [ids];
      return {
        games: results.flatMap((result) => (result.ok ? result.value : [])),
        notices: results.flatMap((result) => (result.ok ? [] : result.error)),
      };
    },
    take: (game) => void lastSeen.set(game.id, texts.get(game)),
    save(game) {
      if (texts.has(game)) return accept('saved');
      const text = puzzleRecord(game);
      if (text.length > MOST_BYTES) return refuse(tooLarge(MOST_BYTES));
      const path = pathOf(game.id);
      try {
        makeFolder(folder);
        return withLock(path, () => {
          const now = existsSync(path) ? readText(path) : accept(undefined);
          if (!now.ok || wasChanged(now.value, lastSeen.get(game.id))) return accept('changed elsewhere');
          // Another window may have had the puzzle open for longer.
          replaceFile(path, text.replace(CLOCK, `${Math.max(game.milliseconds, clockIn(now.value))}`));
          lastSeen.set(game.id, text);
          return accept('saved');
        });
      } catch (error) {
        return refuse(`cannot write to ${printable(folder)}: ${causeOf(error)}`);
      }
    },
  };
}
