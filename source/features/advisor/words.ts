import { capitalise, formatList, pluralize } from '../../common/text';
import { type Cell, cellName, neighboursOf } from '../../engine/cell';
import type { Answer, Observation } from '../../engine/observation';
import { answerAt } from '../../engine/observation';
import type { Rules } from '../../engine/rules';
import { PRESET_NAMES, presetOf, rulesKey } from '../../engine/rules';
import type { Advice, Contradiction } from '../../solver/advice';
import { COMMON_OBJECTIONS } from '../../words/events';
import { type Note, note, refusal } from '../../words/note';
import { hintLine } from '../../words/reasons';
import { answerText } from './answer-text';
import { ALL_SUNK } from './answers';
import type { AdvisorEvent, AdvisorObjection, AdvisorWork, Ruling } from './state';
import { ADVISOR_PRESETS } from './state';

export const ADVISOR_PROMPT = 'Enter a shot and its answer: ';

/** Words the solver's cause for refusing the answer at one cell. */
function contradiction(
  { rules, answers }: Observation,
  doubted: Cell | undefined,
  { cause, instead }: Contradiction,
): string {
  const answer = answers.find(({ cell }) => cell === doubted);
  if (!answer) return `${answers.length > 0 ? 'No layout fits those answers' : 'The fleet cannot fit'}: ${cause}.`;
  const name = cellName(rules, answer.cell);
  const neighbours = neighboursOf(rules, answer.cell).map(
    (cell) => answers.find((other) => other.cell === cell)?.outcome,
  );
  if (answer.outcome !== 'miss' && !rules.lengths.includes(1) && neighbours.every((outcome) => outcome === 'miss')) {
    const are = ['its neighbour is a miss', 'both its neighbours are misses'].at(neighbours.length - 1);
    return `No layout has a ship at ${name}: ${are ?? 'all its neighbours are misses'}.`;
  }
  if (answer.outcome === 'miss') return `No layout has water at ${name}: ${cause}.`;
  const ship = answer.length ? `a ship of ${answer.length}` : 'a ship';
  if (answer.outcome === 'sunk') {
    return `No layout has ${ship} sinking at ${name}: ${cause}.${instead ? ' If it is still afloat, say "hit".' : ''}`;
  }
  const afloat = rules.announce === 'none' ? '' : ' still afloat';
  return `No layout has ${ship}${afloat} at ${name}: ${cause}.${instead ? ' If that shot sank one, say "sunk".' : ''}`;
}

export function adviceLine(observation: Observation, advice: Advice): string {
  return advice.choice ? hintLine(observation, advice, advice.choice) : ALL_SUNK;
}

export function offerLine({ rules, answers }: Observation): string {
  return `Enter goes on with your last position: ${rulesKey(rules)}, ${pluralize(answers.length, 'answer')}. An answer starts anew.`;
}

/** After a bare "sunk" that leaves open which ship it was. */
export function lengthWantedLine(
  { rules, answers }: Observation,
  { features }: Advice,
  changed: Cell | undefined,
): string | undefined {
  const last = answers.find(({ cell }) => cell === changed);
  if (last?.outcome !== 'sunk' || last.length || features.sunk.some((ship) => ship.includes(last.cell)))
    return undefined;
  return `If you were told its length, add it, as in "${cellName(rules, last.cell)} sunk ${rules.lengths.at(-1)}".`;
}

/** Boxes differ in what they call their ships, so the length that a name was taken for is always said. */
function shipNamedLine(name: string, length: number): string {
  const doubt = name === 'destroyer' ? ' In many boxes it is 3: if yours is, undo, and give the length.' : '';
  return `The ${name} is taken as a ship of ${length}.${doubt}`;
}

function suspectQuestion(observation: Observation, { cell, outcome }: Answer): string {
  const name = cellName(observation.rules, cell);
  if (answerAt(observation, cell)?.outcome === 'sunk') return `was ${name} only a hit?`;
  return outcome === 'sunk' ? `did ${name} sink a ship?` : `was ${name} a ${outcome}?`;
}

/** The lines that correct each of the suspects. */
export function fixChoices(rules: Rules, suspects: readonly Answer[]): string {
  return formatList(suspects.map(({ cell }) => `"fix ${cellName(rules, cell)}"`));
}

/** The chosen suspect comes first. */
export function doubtLine(ruling: Ruling, suspects: readonly Answer[], chosen: number = 0): string {
  const questions = [...suspects.slice(chosen), ...suspects.slice(0, chosen)].map((suspect) =>
    suspectQuestion(ruling.observation, suspect),
  );
  const why = ruling.kind === 'advised' ? 'These answers are very unlikely. ' : '';
  return why + capitalise(questions.join(' Or '));
}

export const ADVISOR_HELP: readonly string[] = [
  'The advisor gives the best shot in a game that you play on a real board.',
  'Enter each answer by its key, or type it: "miss", "b7 hit", "c4 sunk 2".',
  'To correct an answer, aim at its cell and give it anew; "undo b7" removes it.',
  'If an earlier answer looks like a slip, the advisor asks. It changes none by itself.',
  `"init" starts again, and ${formatList(PRESET_NAMES)} changes the rules.`,
];

export const ADVISOR_WORK_WORDS: Readonly<Record<AdvisorWork['kind'], string>> = {
  trial: 'Counting layouts',
  suspects: 'Checking the answers',
  recall: 'Reading the last position',
  keep: 'Storing the position',
};

const OBJECTIONS: Readonly<Record<AdvisorObjection, string>> = {
  ...COMMON_OBJECTIONS,
  'no question': 'No answer is in doubt.',
  'no position': 'There is no earlier position to go on from.',
};

export function advisorNotes(event: AdvisorEvent): Note[] {
  switch (event.kind) {
    case 'declined':
      return refusal(OBJECTIONS[event.objection]);
    case 'advised':
    case 'checked':
      return [];
    case 'recorded':
      return [note(`Recorded: ${event.answers.map((answer) => answerText(event.rules, answer)).join(', ')}.`)];
    case 'answersKept':
      return [note('The answers stay as they are.')];
    case 'restarted':
      return [note('The sea is empty again. "undo" brings the answers back.')];
    case 'restored':
      return [note('The position from before the new start is back.')];
    case 'contradicted':
      return refusal(contradiction(event.observation, event.doubted, event));
    case 'shipNamed':
      return [note(shipNamedLine(event.name, event.length), 'heading')];
  }
}

/** For the first screen. */
export function rulesLine(rules: Rules): string {
  const names = ADVISOR_PRESETS.map((name) => (name === presetOf(rules) ? `‹${name}›` : name));
  return `Tab changes the rules: ${names.join('  ')}`;
}
