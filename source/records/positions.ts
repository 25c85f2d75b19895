import * as v from 'valibot';
import { allSunk, type Observation, observationOf } from '../engine/observation';
import { accept, acceptAll, type Result, refuse } from '../engine/result';
import { rulesKey, rulesProblem } from '../engine/rules';
import { quote } from '../engine/text';
import { answerText, parseAnswer } from './answer-text';
import { checkShape, parseJson } from './json';
import { RulesSchema, rulesFrom, storedRules } from './stored-rules';

// The advisor's positions, so that closing the terminal loses none. They are no games, and no part of the records.

const MOST_KEPT = 10;

const Schema = v.object({
  positions: v.pipe(
    v.array(v.object({ rules: RulesSchema, answers: v.array(v.pipe(v.string(), v.maxLength(40))) })),
    v.maxLength(MOST_KEPT),
  ),
});

function readPosition(stored: v.InferOutput<typeof Schema>['positions'][number]): Result<Observation> {
  const rules = rulesFrom(stored.rules, undefined);
  const problem = rulesProblem(rules);
  if (problem) return refuse(problem);
  const answers = acceptAll(
    stored.answers.map((line) => parseAnswer(rules, line) ?? refuse(`${quote(line)} is no answer.`)),
  );
  if (!answers.ok) return answers;
  const isRepeated = new Set(answers.value.map(({ cell }) => cell)).size < answers.value.length;
  return isRepeated ? refuse('A cell is answered twice.') : accept(observationOf(rules, answers.value));
}

/** Newest first. A refusal is a clause about the file. */
export function parsePositions(text: string): Result<Observation[]> {
  const json = parseJson(text);
  const stored = json.ok ? checkShape(Schema, json.value, "the advisor's file") : json;
  if (!stored.ok) return stored;
  const positions = acceptAll(stored.value.positions.map(readPosition));
  return positions.ok ? positions : refuse(`it is against the rules. ${positions.error}`);
}

/** The file, with this position in place of the last one under its rules. One with nothing to go on from is dropped. */
export function positionsWith(position: Observation, earlier: readonly Observation[]): object {
  const others = earlier.filter(({ rules }) => rulesKey(rules) !== rulesKey(position.rules));
  const kept = [position, ...others].filter((each) => each.answers.length > 0 && !allSunk(each)).slice(0, MOST_KEPT);
  return {
    positions: kept.map(({ rules, answers }) => ({
      rules: storedRules(rules),
      answers: answers.map((answer) => answerText(rules, answer)),
    })),
  };
}
