import * as v from 'valibot';
import type { Result } from '../engine/result';
import { HABIT_KINDS, type Habit } from '../solver/review';
import { checkShape, parseJson } from './json';
import type { PublicMatch } from './match';

// What reviews found, so that statistics need no solver. It is a cache: a review makes a lost score again.

const ScoreSchema = v.object({
  skill: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  habits: v.array(v.object({ kind: v.picklist(HABIT_KINDS), times: v.number(), cost: v.number() })),
});

export type Score = { readonly skill: number; readonly habits: readonly Habit[] };

export type Scores = Readonly<Record<string, Score>>;

/** It follows from the game and not from its file's name, so a renamed file keeps its score and a changed one loses it. */
export function scoreKey({ seed, times, seats }: PublicMatch): string {
  return `${times?.started} ${times?.played} ${seats[0].shotCount} ${seed}`;
}

export function parseScores(text: string): Result<Scores> {
  const json = parseJson(text);
  return json.ok ? checkShape(v.record(v.string(), ScoreSchema), json.value, 'a file of scores') : json;
}
