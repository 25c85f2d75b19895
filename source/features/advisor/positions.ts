import { PENDING, type Result, readyValue, toDeferred, UNAVAILABLE } from '../../common/result';
import { refuseWithReason, refuseWithText, tell } from '../../controls/events';
import { clearMessages, pushMode, withMode } from '../../controls/update';
import { areaOf, type Cell } from '../../engine/cell';
import { type Observation, observationOf } from '../../engine/observation';
import { type Rules, rulesKey } from '../../engine/rules';
import type { Advice, Contradiction } from '../../solver/advice';
import { type Advisor, type AdvisorProducts, type AdvisorTask, type AdvisorUpdate, type Trial, task } from './state';

/** With `isKept`, the advisor stores its position, and offers the last one again. */
export function openAdvisor(state: AdvisorUpdate, rules: Rules, isKept: boolean): AdvisorUpdate {
  const known = observationOf(rules);
  const trial = { observation: known, earlier: [] };
  return pushMode(state, {
    kind: 'advisor',
    known,
    earlier: [],
    cursor: 0,
    trial,
    isKept,
    offer: isKept ? PENDING : UNAVAILABLE,
  });
}

export function tryPosition(state: AdvisorUpdate, advisor: Advisor, trial: Trial): AdvisorUpdate {
  return pushMode(clearMessages(state), { ...advisor, trial, offer: UNAVAILABLE });
}

export function tryChange(
  state: AdvisorUpdate,
  advisor: Advisor,
  changed: Result<Observation>,
  doubted?: Cell,
): AdvisorUpdate {
  if (!changed.ok) return refuseWithText(state, changed.error);
  return tryPosition(state, advisor, {
    observation: changed.value,
    earlier: [...advisor.earlier, advisor.known],
    doubted,
  });
}

export function undo(state: AdvisorUpdate, advisor: Advisor): AdvisorUpdate {
  const { earlier } = advisor;
  const observation = earlier.at(-1);
  return observation
    ? tryPosition(state, advisor, { observation, earlier: earlier.slice(0, -1) })
    : refuseWithReason(state, 'nothing to undo');
}

export function takeOffer(state: AdvisorUpdate, advisor: Advisor): AdvisorUpdate {
  const offer = readyValue(advisor.offer);
  if (!offer) return refuseWithReason(state, 'no position');
  const earlier = offer.answers.map((_, count) => observationOf(offer.rules, offer.answers.slice(0, count)));
  return tryPosition(state, advisor, { observation: offer, earlier });
}

/** The answers may contradict each other, so a position is known only once the solver has accepted it. */
function trialTask(advisor: Advisor, { observation, earlier, doubted }: Trial, state: AdvisorUpdate): AdvisorTask {
  const failed = (): AdvisorUpdate => withMode(state, { ...advisor, trial: undefined });
  const done = (result: Advice | Contradiction): AdvisorUpdate => {
    if ('cause' in result) return tell(failed(), { kind: 'contradicted', observation, doubted, ...result });
    const cursor = result.choice?.cells[0] ?? Math.min(advisor.cursor, areaOf(observation.rules) - 1);
    // An empty sea replaces a stored position only where the player has just cleared that position.
    const isCleared = advisor.known.answers.length > 0 && observation.rules === advisor.known.rules;
    const toKeep = advisor.isKept && (observation.answers.length > 0 || isCleared) ? observation : undefined;
    const next = { ...advisor, known: observation, earlier, advice: result, cursor, trial: undefined, toKeep };
    return tell(withMode(state, next), { kind: 'advised', observation, advice: result });
  };
  // It blocks, since the next key may mean the cell that this count will advise.
  return task(JSON.stringify(observation), 'blocking', { kind: 'trial', observation, doubted }, { done, failed });
}

function recallTask(advisor: Advisor, state: AdvisorUpdate): AdvisorTask {
  const offering = (offer?: Observation): AdvisorUpdate => withMode(state, { ...advisor, offer: toDeferred(offer) });
  const done = ({ entries, notices }: AdvisorProducts['recall']): AdvisorUpdate => {
    const sameRules = entries.find(({ rules }) => rulesKey(rules) === rulesKey(advisor.known.rules));
    const offered = offering(sameRules ?? entries.at(0));
    return notices.length > 0 ? tell(offered, { kind: 'skipped', notices }) : offered;
  };
  return task('', 'blocking', { kind: 'recall' }, { done, failed: () => offering() });
}

export function advisorTasks(advisor: Advisor, state: AdvisorUpdate): AdvisorTask[] {
  const { trial, offer, toKeep } = advisor;
  const kept = (): AdvisorUpdate => withMode(state, { ...advisor, toKeep: undefined });
  return [
    ...(offer.status === 'pending' ? [recallTask(advisor, state)] : []),
    ...(toKeep
      ? [
          task(
            JSON.stringify(toKeep),
            'background',
            { kind: 'keep', observation: toKeep },
            { done: kept, failed: kept },
          ),
        ]
      : []),
    ...(trial ? [trialTask(advisor, trial, state)] : []),
  ];
}
