import * as v from 'valibot';
import { randomKey } from '../engine/random';
import { accept, refuse } from '../engine/result';
import { rulesKey } from '../engine/rules';
import { asciiJson } from '../engine/text';
import { HABIT_KINDS, type Habit } from '../solver/review';
import type { Entries } from './json';
import { parseEntries, parseJson } from './json';
import type { PublicMatch } from './match';

// What reviews found, so that statistics need no solver. It is a cache: a review makes a lost score again.

const ScoreSchema = v.object({
  skill: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  habits: v.array(v.object({ kind: v.picklist(HABIT_KINDS), times: v.number(), cost: v.number() })),
});

export type Score = { readonly skill: number; readonly habits: readonly Habit[] };

export type ScoreEntry = readonly [key: string, score: Score];

/** About 15,000 games. Past it, the oldest scores go. */
const MOST_CHARACTERS = 4_000_000;

/** It follows from the game and not from its file's name, so a renamed file keeps its score and a changed one loses it. */
export function scoreKey({ seed, times, seats: [seat] }: PublicMatch): string {
  const shots = seat.sees.answers.map(({ cell, outcome }) => `${cell}${outcome[0]}`);
  const [hash] = randomKey(`${rulesKey(seat.sees.rules)} ${shots.join('')}`, 'score');
  return `${times?.started} ${times?.played} ${seat.shotCount} ${seed} ${(hash >>> 0).toString(36)}`;
}

/** The keys that the second release wrote have no hash at the end. */
export function findScore(scores: ReadonlyMap<string, Score>, key: string): Score | undefined {
  return scores.get(key) ?? scores.get(key.slice(0, key.lastIndexOf(' ')));
}

export function parseScores(text: string): Entries<ScoreEntry> {
  // The tolerant parser takes ten times as long, which `stats` would feel with thousands of games.
  const json = parseJson(text);
  if (json.ok && v.is(v.record(v.string(), ScoreSchema), json.value)) return { entries: Object.entries(json.value) };
  return parseEntries(text, undefined, (score, key) =>
    v.is(ScoreSchema, score) ? accept([key, score] as const) : refuse('a score is wrong.'),
  );
}

/** One score a line, oldest first. */
export function scoresText(entries: readonly ScoreEntry[]): string {
  const lines = [...new Map(entries)].map(([key, score]) => asciiJson({ [key]: score }).slice(1, -1));
  let size = 0;
  const lastDropped = lines.findLastIndex(({ length }) => {
    size += length + ',\n'.length;
    return size > MOST_CHARACTERS;
  });
  return `{\n${lines.slice(lastDropped + 1).join(',\n')}\n}`;
}
