import * as v from 'valibot';
import { parseJson } from '../common/json';
import { accept, refuse } from '../common/result';
import { type Entries, parseEntries } from '../records/entries';
import { ScoreSchema } from '../records/file-format';
import type { Score, StoredMatch } from '../records/match';
import { fingerprintOf, type Summary } from '../records/summary';
import type { Archive } from './archive';
import type { SideFile } from './side-file';

// A score is stored with its game. Formats 1 to 3 kept it in the cache folder, from where it moves into the game's file.

export type ScoreEntry = readonly [fingerprint: string, score: Score];

export function parseScores(text: string): Entries<ScoreEntry> {
  // The tolerant parser takes ten times as long, which `stats` would feel with thousands of games.
  const json = parseJson(text);
  if (json.ok && v.is(v.record(v.string(), ScoreSchema), json.value)) return { entries: Object.entries(json.value) };
  return parseEntries(text, undefined, (score, key) =>
    v.is(ScoreSchema, score) ? accept([key, score] as const) : refuse('a score is wrong.'),
  );
}

/** The file may hold another game by now, or an earlier state of one that could not be saved. */
export function storeScore(
  archive: Archive<StoredMatch, Summary>,
  id: string,
  fingerprint: string,
  score: Score,
): void {
  const stored = archive.open(id);
  if (!stored.ok || fingerprintOf(stored.value) !== fingerprint) return;
  if (JSON.stringify(stored.value.score) !== JSON.stringify(score)) archive.save({ ...stored.value, score });
}

export async function withOldScores(
  archive: Archive<StoredMatch, Summary>,
  file: SideFile<ScoreEntry>,
  games: readonly Summary[],
  signal?: AbortSignal,
): Promise<Summary[]> {
  const isOld = ({ old, finished }: Summary): boolean => finished && old !== undefined;
  const scores = new Map(games.some(isOld) ? file.read().entries : []);
  const scored = [...games];
  for (const [index, game] of games.entries()) {
    const { id, fingerprint } = game;
    const score = scores.get(fingerprint);
    if (!score || game.score) continue;
    scored[index] = { ...game, score };
    storeScore(archive, id, fingerprint, score);
    await new Promise(setImmediate);
    signal?.throwIfAborted();
  }
  return scored;
}
