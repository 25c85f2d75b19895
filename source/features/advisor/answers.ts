import { accept, type Result, refuse } from '../../common/result';
import { nearestWord, unknownWord } from '../../common/spelling';
import { formatList, quote } from '../../common/text';
import { type Cell, cellName } from '../../engine/cell';
import { type Answer, allSunk, type Observation, observationOf } from '../../engine/observation';
import { exampleCell } from '../../engine/position';
import type { Rules } from '../../engine/rules';
import { spanName } from '../../engine/ship';
import type { AnswerLine } from './answer-text';
import { parseAnswers } from './answer-text';

const COMMANDS = ['undo', 'init', 'quit'];

export const ALL_SUNK = 'Every ship is sunk: type "undo", "init" or "quit".';

export function advisorUsage(rules: Rules): string {
  const cell = exampleCell(rules);
  const answers = ['miss', 'hit', ...(rules.announce === 'none' ? [] : [`sunk ${rules.lengths.at(-1)}`])];
  return `Type a shot and its answer: ${formatList(answers.map((answer) => `"${cell} ${answer}"`))}; or undo, init or quit.`;
}

/** Reads a line that should be an answer. */
export function readAnswer(rules: Rules, line: string, inHand: Cell | undefined): Result<AnswerLine> {
  const answer = parseAnswers(rules, line, inHand);
  if (answer) return answer;
  const usage = advisorUsage(rules);
  const isCommand = !/\d/.test(line) || nearestWord(line, COMMANDS);
  return refuse(
    isCommand ? unknownWord('command', line, COMMANDS, usage) : `${quote(line)} does not end in an answer. ${usage}`,
  );
}

function sinkingProblem(
  rules: Rules,
  before: readonly Answer[],
  { cell, outcome, length, sunkShip, name }: Answer,
): string | undefined {
  if (name && before.some((answer) => answer.name === name)) return `The ${name} is already sunk.`;
  const sunk = before.filter((answer) => answer.outcome === 'sunk' && answer.length === length).length;
  if (length && sunk === rules.lengths.filter((other) => other === length).length)
    return `Every ship of ${length} is already sunk.`;
  const isHit = (part: Cell): boolean => before.some((answer) => answer.cell === part && answer.outcome === 'hit');
  const unhit = outcome === 'sunk' ? sunkShip?.find((part) => part !== cell && !isHit(part)) : undefined;
  return sunkShip && unhit !== undefined
    ? `${spanName(rules, sunkShip)} cannot have sunk: ${cellName(rules, unhit)} is not an open hit.`
    : undefined;
}

/** Whether an answer only adds to what was said before. */
function saysMore(earlier: Answer, answer: Answer): boolean {
  const detail = ({ outcome, length, sunkShip, name }: Answer): number =>
    (outcome === 'sunk' ? 4 : 0) + (length ? 1 : 0) + (sunkShip || name ? 1 : 0);
  return earlier.outcome !== 'miss' && answer.outcome !== 'miss' && detail(answer) > detail(earlier);
}

/**
 * The position with this answer. Whether any layout explains it is for the solver to say. Where the earlier answers
 * are out of sight, a repeated cell is more likely a slip, so only the last answer can be added to.
 */
export function withAnswer(known: Observation, answer: Answer, corrects: 'any' | 'the last'): Result<Observation> {
  const { rules, answers } = known;
  const index = answers.findIndex(({ cell }) => cell === answer.cell);
  if (index >= 0 && corrects === 'the last' && !(index === answers.length - 1 && saysMore(answers[index], answer))) {
    return refuse(
      `${cellName(rules, answer.cell)} was already entered, as "${answers[index].outcome}". "undo" takes a line back.`,
    );
  }
  if (index < 0 && allSunk(known)) return refuse(ALL_SUNK);
  const problem = sinkingProblem(rules, index < 0 ? answers : answers.slice(0, index), answer);
  return problem
    ? refuse(problem)
    : accept(observationOf(rules, index < 0 ? [...answers, answer] : answers.with(index, answer)));
}
