import * as v from 'valibot';
import { checkShape } from '../../common/json';
import { accept, acceptAll, type Result, refuse } from '../../common/result';
import { asciiJson, capitalise, quote } from '../../common/text';
import { allSunk, type Observation, observationOf } from '../../engine/observation';
import { rulesKey, rulesProblem } from '../../engine/rules';
import { RulesSchema, rulesFrom, storedRules } from '../../engine/stored-rules';
import { type Entries, parseEntries } from '../../records/entries';
import { answerText, parseAnswers } from './answer-text';

// The advisor's positions, so that closing the terminal loses none. They are no games, and no part of the records.

const MOST_KEPT = 10;

const Schema = v.object({ rules: RulesSchema, answers: v.array(v.pipe(v.string(), v.maxLength(40))) });

function readPosition(stored: v.InferOutput<typeof Schema>): Result<Observation> {
  const rules = rulesFrom(stored.rules, undefined);
  const problem = rulesProblem(rules);
  if (problem) return refuse(problem);
  const lines = acceptAll(
    stored.answers.map((line) => parseAnswers(rules, line) ?? refuse(`${quote(line)} is no answer.`)),
  );
  if (!lines.ok) return lines;
  const answers = lines.value.flatMap((line) => line.answers);
  const isRepeated = new Set(answers.map(({ cell }) => cell)).size < answers.length;
  return isRepeated ? refuse('A cell is answered twice.') : accept(observationOf(rules, answers));
}

/** Newest first. */
export function parsePositions(text: string): Entries<Observation> {
  return parseEntries(text, 'positions', (value, index) => {
    const stored = checkShape(Schema, value, 'a position');
    const position = stored.ok ? readPosition(stored.value) : stored;
    return position.ok ? position : refuse(`position ${Number(index) + 1} is wrong. ${capitalise(position.error)}`);
  });
}

/** The file, with these positions in place of the last ones under their rules. One with nothing to go on from is dropped. */
export function positionsText(latest: readonly Observation[], earlier: readonly Observation[]): string {
  const others = earlier.filter(({ rules }) => rulesKey(rules) !== rulesKey(latest[0].rules));
  const kept = [...latest, ...others].filter((each) => each.answers.length > 0 && !allSunk(each)).slice(0, MOST_KEPT);
  const positions = kept.map(({ rules, answers }) => ({
    rules: storedRules(rules),
    answers: answers.map((answer) => answerText(rules, answer)),
  }));
  return asciiJson({ positions }, 2);
}
