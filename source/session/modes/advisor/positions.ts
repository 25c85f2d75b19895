import type { Result } from '../../../common/result';
import { PENDING, readyValue, settled, UNAVAILABLE } from '../../../common/result';
import { areaOf, type Cell } from '../../../engine/cell';
import { type Observation, observationOf } from '../../../engine/observation';
import { type Rules, rulesKey } from '../../../engine/rules';
import type { Advice, Contradiction } from '../../../solver/advice';
import { clearMessages, declined, refused, tell } from '../../outbox';
import type { Advisor, Session, Trial } from '../../state';
import type { Task } from '../../tasks/task';
import { task } from '../../tasks/task';
import type { Products } from '../../tasks/work';
import { opened, withMode } from '../stack';

/** An advisor that is kept stores its position, and offers the last one again. */
export function openAdvisor(state: Session, rules: Rules, isKept: boolean): Session {
  const known = observationOf(rules);
  const trial = { observation: known, earlier: [] };
  return opened(state, {
    kind: 'advisor',
    known,
    earlier: [],
    cursor: 0,
    trial,
    isKept,
    offer: isKept ? PENDING : UNAVAILABLE,
  });
}

export function tryPosition(state: Session, advisor: Advisor, trial: Trial): Session {
  return opened(clearMessages(state), { ...advisor, trial, offer: UNAVAILABLE });
}

export function tryChange(state: Session, advisor: Advisor, changed: Result<Observation>, doubted?: Cell): Session {
  if (!changed.ok) return refused(state, changed.error);
  return tryPosition(state, advisor, {
    observation: changed.value,
    earlier: [...advisor.earlier, advisor.known],
    doubted,
  });
}

export function undo(state: Session, advisor: Advisor): Session {
  const { earlier } = advisor;
  const observation = earlier.at(-1);
  return observation
    ? tryPosition(state, advisor, { observation, earlier: earlier.slice(0, -1) })
    : declined(state, 'nothing to undo');
}

export function takeOffer(state: Session, advisor: Advisor): Session {
  const offer = readyValue(advisor.offer);
  if (!offer) return declined(state, 'no position');
  const earlier = offer.answers.map((_, count) => observationOf(offer.rules, offer.answers.slice(0, count)));
  return tryPosition(state, advisor, { observation: offer, earlier });
}

/** The answers may contradict each other, so a position is known only once the solver has accepted it. */
function trialTask(advisor: Advisor, { observation, earlier, doubted }: Trial, state: Session): Task {
  const failed = (): Session => withMode(state, { ...advisor, trial: undefined });
  const done = (result: Advice | Contradiction): Session => {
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

function recallTask(advisor: Advisor, state: Session): Task {
  const offering = (offer?: Observation): Session => withMode(state, { ...advisor, offer: settled(offer) });
  const done = ({ entries, notices }: Products['recall']): Session => {
    const sameRules = entries.find(({ rules }) => rulesKey(rules) === rulesKey(advisor.known.rules));
    const offered = offering(sameRules ?? entries.at(0));
    return notices.length > 0 ? tell(offered, { kind: 'skipped', notices }) : offered;
  };
  return task('', 'blocking', { kind: 'recall' }, { done, failed: () => offering() });
}

export function advisorTasks(advisor: Advisor, state: Session): Task[] {
  const { trial, offer, toKeep } = advisor;
  const kept = (): Session => withMode(state, { ...advisor, toKeep: undefined });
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
