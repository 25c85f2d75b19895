import { cellName } from '../engine/cell';
import { inChunks } from '../engine/numbers';
import { type Observation, observationOf } from '../engine/observation';
import type { Rules } from '../engine/rules';
import { asciiJson } from '../engine/text';
import type { Solver } from '../runtime/solver';
import { readAdvisorLine } from '../session/advisor';
import { ADVISOR_PROMPT, ALL_SUNK, advisorUsage, contradiction } from '../session/words/advisor';
import { hintLine, workLine } from '../session/words/coach';
import { BYE } from '../session/words/game';
import type { Advice } from '../solver/advice';
import { heatLines } from './boards';
import type { Console } from './console';

type Speaker = {
  advice(known: Observation, advice: Advice): string[];
  refusal(error: string): string;
};

const IN_WORDS: Speaker = {
  advice: ({ rules, answers }, advice) => [
    ...heatLines(rules, answers, advice),
    advice.choice ? hintLine(rules, advice, advice.choice) : ALL_SUNK,
  ],
  refusal: (error) => error,
};

const IN_JSON: Speaker = {
  advice: ({ rules }, { layouts, choice, chances }) => [
    asciiJson({
      exact: layouts !== null,
      layouts,
      best: choice ? cellName(rules, choice.cells[0]) : null,
      odds: inChunks(chances, rules.width),
    }),
  ],
  refusal: (error) => asciiJson({ error }),
};

/** The advisor for a game on a real board. */
export async function adviseInLines(rules: Rules, solver: Solver, console: Console, json: boolean): Promise<void> {
  const speaker = json ? IN_JSON : IN_WORDS;
  const inWords = json ? undefined : console;
  let known = observationOf(rules, []);

  async function consider(observation: Observation): Promise<string[]> {
    const { advice } = await solver.solve({ kind: 'trial', observation }, () => console.progress(workLine('trial')));
    if (!advice.ok) return [speaker.refusal(contradiction(observation, advice.error))];
    known = observation;
    return speaker.advice(known, advice.value);
  }

  function reply(lines: readonly string[]): Promise<void> {
    console.print(lines);
    inWords?.prompt(ADVISOR_PROMPT);
    return console.flush();
  }

  inWords?.print([advisorUsage(rules)]);
  await reply(await consider(known));
  for await (const lines of console.lines()) {
    for (const line of lines) {
      inWords?.echo(line);
      const asked = line.trim() === '' ? undefined : readAdvisorLine(known, line);
      if (!asked?.ok) await reply(asked ? [speaker.refusal(asked.error)] : []);
      else if (asked.value !== 'quit') await reply(await consider(asked.value));
      else {
        inWords?.print([BYE]);
        return console.flush();
      }
    }
  }
  inWords?.print(['']);
  return console.flush();
}
