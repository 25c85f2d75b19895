import { refuseWithReason, tell } from '../../controls/events';
import { clearMessages, withMode } from '../../controls/update';
import type { Cell } from '../../engine/cell';
import type { Answer } from '../../engine/observation';
import { answerAt, hitCount } from '../../engine/observation';

// The advisor's question about answers that look like slips. It never corrects one by itself.
import { type Advisor, type AdvisorTask, type AdvisorUpdate, type Ruling, task } from './state';

const MOST_SUSPECTS = 3;

/** Tells the ruling at once, and starts the search for slips. With no ship hit there is nothing to search. */
export function withRuling(state: AdvisorUpdate, advisor: Advisor, ruling: Ruling): AdvisorUpdate {
  return hitCount(ruling.observation) > 0
    ? tell(withMode(state, { ...advisor, doubt: { ruling, chosen: 0 } }), ruling)
    : tell(withMode(state, advisor), ruling, { kind: 'checked', ruling, suspects: [] });
}

/** The corrections that are on offer. */
export function offeredSuspects({ doubt }: Advisor): readonly Answer[] {
  return doubt?.suspects?.slice(0, MOST_SUSPECTS) ?? [];
}

/** Where nothing fits, every answer is in doubt. The refusal of a miss already says that it must be a hit. */
function trustedCells({ trusted }: Advisor, ruling: Ruling): Cell[] {
  const isTrusted = (answer: Answer): boolean =>
    ruling.kind === 'advised' ? trusted.includes(answer) : answer.cell === ruling.doubted && answer.outcome === 'miss';
  return ruling.observation.answers.filter(isTrusted).map(({ cell }) => cell);
}

export function suspectTasks(advisor: Advisor, state: AdvisorUpdate): AdvisorTask[] {
  const { doubt } = advisor;
  if (!doubt || doubt.suspects) return [];
  const { ruling } = doubt;
  const done = (suspects: readonly Answer[]): AdvisorUpdate => {
    const next = { ...advisor, doubt: suspects.length > 0 ? { ...doubt, suspects } : undefined };
    return tell(withMode(state, next), { kind: 'checked', ruling, suspects: offeredSuspects(next) });
  };
  const work = { kind: 'suspects', observation: ruling.observation, trusted: trustedCells(advisor, ruling) } as const;
  // In line mode the next line may be a reply to the question.
  const urgency = state.context.hasScreen ? 'background' : 'awaited';
  return [task(JSON.stringify(work), urgency, work, { done, failed: () => done([]), isQuiet: true })];
}

/** The answers that were in doubt are not questioned again. */
export function keepAnswers(state: AdvisorUpdate, advisor: Advisor): AdvisorUpdate {
  const { doubt, trusted } = advisor;
  if (!doubt?.suspects) return refuseWithReason(state, 'no question');
  const kept = doubt.suspects.flatMap(({ cell }) => answerAt(doubt.ruling.observation, cell) ?? []);
  const next = { ...advisor, doubt: undefined, trusted: [...trusted, ...kept] };
  return tell(withMode(clearMessages(state), next), { kind: 'answersKept', ruling: doubt.ruling });
}
