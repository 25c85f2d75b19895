import { cellName } from '../../engine/cell';
import type { Observation } from '../../engine/observation';
import { exampleCell } from '../../engine/position';
import type { Rules } from '../../engine/rules';

export const ADVISOR_PROMPT = 'Enter a shot and its answer: ';
export const ALL_SUNK = 'Every ship is sunk: type "undo", "init" or "quit".';

export function advisorUsage(rules: Rules): string {
  const cell = exampleCell(rules);
  return `Type a shot and its answer: "${cell} miss", "${cell} hit" or "${cell} sunk ${rules.lengths.at(-1)}"; or undo, init or quit.`;
}

/** Words the solver's cause for refusing the newest answer. */
export function contradiction({ rules, answers }: Observation, cause: string): string {
  const answer = answers.at(-1);
  if (!answer) return `The fleet cannot fit: ${cause}.`;
  const name = cellName(rules, answer.cell);
  const claim = {
    miss: `water at ${name}`,
    hit: `a ship still afloat at ${name}`,
    sunk: `a ship of ${answer.sunkLength} sinking at ${name}`,
  }[answer.outcome];
  return `No layout has ${claim}: ${cause}.`;
}
