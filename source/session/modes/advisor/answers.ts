import { cellName } from '../../../engine/cell';
import { type Answer, allSunk, type Observation, observationOf } from '../../../engine/observation';
import { exampleCell, parseCell } from '../../../engine/position';
import { accept, type Result, refuse } from '../../../engine/result';
import type { Rules } from '../../../engine/rules';
import { parseSpan, spanName } from '../../../engine/ship';
import { nearestWord, unknownWord } from '../../../engine/spelling';
import { fold, listed, quote } from '../../../engine/text';

const COMMANDS = ['undo', 'init', 'quit'];

export const ALL_SUNK = 'Every ship is sunk: type "undo", "init" or "quit".';

export function advisorUsage(rules: Rules): string {
  const cell = exampleCell(rules);
  return `Type a shot and its answer: "${cell} miss", "${cell} hit" or "${cell} sunk ${rules.lengths.at(-1)}"; or undo, init or quit.`;
}

/** On a one-row sea, a lone number after `sunk` is still the length. */
function parseSinking(rules: Rules, cell: number, detail: string): Result<Answer> {
  const name = cellName(rules, cell);
  const lengths = [...new Set(rules.lengths)];
  if (detail === '' && lengths.length > 1) {
    return refuse(`Say which ship sank: give its length, as in "${name} sunk ${lengths.at(-1)}", or its span.`);
  }
  const span = /^\d*$/.test(detail) ? accept(undefined) : parseSpan(rules, detail);
  if (!span.ok) return span;
  const sunkShip = span.value;
  if (sunkShip && !sunkShip.includes(cell)) return refuse(`${spanName(rules, sunkShip)} does not cover ${name}.`);
  const sunkLength = sunkShip?.length ?? (detail === '' ? lengths[0] : Number(detail));
  if (!lengths.includes(sunkLength)) {
    return refuse(`The fleet has no ship of ${sunkLength}: its lengths are ${listed(lengths, 'and')}.`);
  }
  return accept({ cell, outcome: 'sunk', sunkLength, sunkShip });
}

function parseAnswer(rules: Rules, line: string): Result<Answer> {
  const parts = /^(.+?)[ :,]*(miss|hit|sunk)\b[ :,]*(.*)$/.exec(fold(line));
  if (!parts) {
    const usage = advisorUsage(rules);
    const isCommand = !/\d/.test(line) || nearestWord(line, COMMANDS);
    return refuse(
      isCommand ? unknownWord('command', line, COMMANDS, usage) : `${quote(line)} does not end in an answer. ${usage}`,
    );
  }
  const [, position, outcome, detail] = parts;
  const cell = parseCell(rules, position);
  if (!cell.ok) return cell;
  if (outcome !== 'miss' && outcome !== 'hit') return parseSinking(rules, cell.value, detail);
  return detail ? refuse(`"${outcome}" does not take ${quote(detail)}.`) : accept({ cell: cell.value, outcome });
}

function sinkingProblem({ rules, answers }: Observation, { cell, sunkLength, sunkShip }: Answer): string | undefined {
  const sunk = answers.filter((answer) => answer.sunkLength === sunkLength).length;
  if (sunkLength && sunk === rules.lengths.filter((length) => length === sunkLength).length) {
    return `Every ship of ${sunkLength} is already sunk.`;
  }
  const isHit = (part: number): boolean => answers.some((answer) => answer.cell === part && answer.outcome === 'hit');
  const unhit = sunkShip?.find((part) => part !== cell && !isHit(part));
  return sunkShip && unhit !== undefined
    ? `${spanName(rules, sunkShip)} cannot have sunk: ${cellName(rules, unhit)} is not an open hit.`
    : undefined;
}

/** The position that a line asks for. Whether any layout explains it is for the solver to say. */
export function readAdvisorLine(known: Observation, line: string): Result<Observation> {
  const { rules, answers } = known;
  const word = fold(line);
  if (word === 'init') return accept(observationOf(rules, []));
  if (word === 'help' || word === '?') return refuse(advisorUsage(rules));
  if (word === 'undo') {
    return answers.length > 0
      ? accept(observationOf(rules, answers.slice(0, -1)))
      : refuse('There is nothing to undo.');
  }
  const answer = parseAnswer(rules, line);
  if (!answer.ok) return answer;
  const earlier = answers.find(({ cell }) => cell === answer.value.cell);
  if (earlier)
    return refuse(
      `${cellName(rules, earlier.cell)} was already entered, as "${earlier.outcome}". "undo" takes a line back.`,
    );
  if (allSunk(known)) return refuse(ALL_SUNK);
  const problem = sinkingProblem(known, answer.value);
  return problem ? refuse(problem) : accept(observationOf(rules, [...answers, answer.value]));
}
