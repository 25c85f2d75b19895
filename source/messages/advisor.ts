import { cellName, neighboursOf } from '../engine/cell';
import type { Observation } from '../engine/observation';

export const ADVISOR_PROMPT = 'Enter a shot and its answer: ';

/** Words the solver's cause for refusing the newest answer. */
export function contradiction({ rules, answers }: Observation, cause: string): string {
  const answer = answers.at(-1);
  if (!answer) return `The fleet cannot fit: ${cause}.`;
  const name = cellName(rules, answer.cell);
  const neighbours = neighboursOf(rules, answer.cell).map(
    (cell) => answers.find((other) => other.cell === cell)?.outcome,
  );
  if (answer.outcome !== 'miss' && !rules.lengths.includes(1) && neighbours.every((outcome) => outcome === 'miss')) {
    const are = ['its neighbour is a miss', 'both its neighbours are misses'].at(neighbours.length - 1);
    return `No layout has a ship at ${name}: ${are ?? 'all its neighbours are misses'}.`;
  }
  if (answer.outcome === 'miss') return `No layout has water at ${name}: ${cause}.`;
  if (answer.outcome === 'sunk') return `No layout has a ship of ${answer.sunkLength} sinking at ${name}: ${cause}.`;
  return `No layout has a ship still afloat at ${name}: ${cause}. If that shot sank one, say "sunk".`;
}
