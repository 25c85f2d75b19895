import { PENDING, type Result, readyValue, toDeferred, UNAVAILABLE } from '../../common/result';
import { refuseWithReason, refuseWithText, tell } from '../../controls/events';
import { clearMessages, prefer, pushMode, withMode } from '../../controls/update';
import { areaOf } from '../../engine/cell';
import { type Observation, observationOf } from '../../engine/observation';
import { presetOf, type Rules, rulesKey } from '../../engine/rules';
import type { Advice, Contradiction } from '../../solver/advice';
import { suspectTasks, withRuling } from './doubts';
import { type Advisor, type AdvisorProducts, type AdvisorTask, type AdvisorUpdate, type Trial, task } from './state';

/** With `isKept`, the advisor stores its position, and offers the last one again. */
export function openAdvisor(state: AdvisorUpdate, rules: Rules, { isKept }: { isKept: boolean }): AdvisorUpdate {
  const known = observationOf(rules);
  const trial = { observation: known, earlier: [] };
  return pushMode(state, {
    kind: 'advisor',
    known,
    earlier: [],
    cursor: 0,
    trusted: [],
    trial,
    isKept,
    offer: isKept ? PENDING : UNAVAILABLE,
  });
}

function tryPosition(state: AdvisorUpdate, advisor: Advisor, trial: Trial): AdvisorUpdate {
  return pushMode(clearMessages(state), { ...advisor, trial, doubt: undefined });
}

function hasSameRules(first: Observation, second: Observation): boolean {
  return rulesKey(first.rules) === rulesKey(second.rules);
}

/** What undo goes back through in a stored position: one answer at a time. */
function stepsTo({ rules, answers }: Observation): Observation[] {
  return answers.map((_, count) => observationOf(rules, answers.slice(0, count)));
}

/** The first answer on an empty sea takes the place of the stored position, which undo then brings back. */
export function tryChange(
  state: AdvisorUpdate,
  advisor: Advisor,
  changed: Result<Observation>,
  change: Pick<Trial, 'doubted' | 'said'>,
): AdvisorUpdate {
  if (!changed.ok) return refuseWithText(state, changed.error);
  const offer = readyValue(advisor.offer);
  const cleared = offer && hasSameRules(offer, advisor.known) ? offer : undefined;
  const earlier = cleared ? [...stepsTo(cleared), cleared] : [...advisor.earlier, advisor.known];
  return tryPosition(state, advisor, { observation: changed.value, earlier, ...change, cleared });
}

export function restart(state: AdvisorUpdate, advisor: Advisor, rules: Rules): AdvisorUpdate {
  const { known, earlier } = advisor;
  const observation = observationOf(rules);
  if (known.answers.length === 0) return tryPosition(state, advisor, { observation, earlier });
  const trial = { observation, earlier: [...earlier, known], cleared: known };
  return tell(tryPosition(state, advisor, trial), { kind: 'restarted' });
}

export function undo(state: AdvisorUpdate, advisor: Advisor): AdvisorUpdate {
  const { earlier, cleared } = advisor;
  const observation = earlier.at(-1);
  if (!observation) return refuseWithReason(state, 'nothing to undo');
  const tried = tryPosition(state, advisor, { observation, earlier: earlier.slice(0, -1) });
  return observation === cleared ? tell(tried, { kind: 'restored' }) : tried;
}

export function resumeOffer(state: AdvisorUpdate, advisor: Advisor): AdvisorUpdate {
  const offer = readyValue(advisor.offer);
  if (!offer) return refuseWithReason(state, 'no position');
  const { cleared } = advisor;
  const earlier = [...(cleared ? [...stepsTo(cleared), cleared] : []), ...stepsTo(offer)];
  return tryPosition(state, advisor, { observation: offer, earlier });
}

/** The menu opens the advisor on the rule set that it was last used with. */
function withLastRules(state: AdvisorUpdate, { known, isKept }: Advisor): AdvisorUpdate {
  const advisorRules = presetOf(known.rules);
  const isNew = isKept && advisorRules && advisorRules !== state.context.preferences.advisorRules;
  return isNew ? prefer(state, { advisorRules }) : state;
}

/** The answers may contradict each other, so a position is known only once the solver has accepted it. */
function trialTask(advisor: Advisor, trial: Trial, state: AdvisorUpdate): AdvisorTask {
  const { observation, earlier, doubted, said, cleared = advisor.cleared } = trial;
  const failed = (): AdvisorUpdate => withMode(state, { ...advisor, trial: undefined });
  const done = (result: Advice | Contradiction): AdvisorUpdate => {
    if ('cause' in result)
      return withRuling(
        state,
        { ...advisor, trial: undefined },
        { kind: 'contradicted', observation, doubted, ...result },
      );
    const cursor = result.choice?.cells[0] ?? Math.min(advisor.cursor, areaOf(observation.rules) - 1);
    // An empty sea changes the file only where the player has taken back the last answer under these rules.
    const isChange = observation.answers.length > 0 || (advisor.known.answers.length > 0 && !trial.cleared);
    const before = cleared && earlier.includes(cleared) && hasSameRules(cleared, observation) ? [cleared] : [];
    const toKeep = advisor.isKept && isChange ? [observation, ...before] : undefined;
    // A change of rules on an empty sea looks for the stored position under those rules.
    const isNewSea = advisor.isKept && earlier.length === 0 && observation.answers.length === 0;
    const offer = !isNewSea ? UNAVAILABLE : hasSameRules(observation, advisor.known) ? advisor.offer : PENDING;
    const next = {
      ...advisor,
      known: observation,
      earlier,
      cleared,
      advice: result,
      cursor,
      toKeep,
      offer,
      changed: doubted,
    };
    const told = said
      ? tell(withLastRules(state, next), { kind: 'recorded', rules: observation.rules, answers: said })
      : state;
    return withRuling(told, { ...next, trial: undefined }, { kind: 'advised', observation, advice: result });
  };
  // The count blocks keys, since the next one may mean the cell that it will advise.
  return task(JSON.stringify(observation), 'blocking', { kind: 'trial', observation, doubted }, { done, failed });
}

function recallTask(advisor: Advisor, state: AdvisorUpdate): AdvisorTask {
  const offering = (offer?: Observation, cleared?: Observation): AdvisorUpdate =>
    withMode(state, { ...advisor, offer: toDeferred(offer), cleared });
  const done = ({ entries, notices }: AdvisorProducts['recall']): AdvisorUpdate => {
    const offer = entries.find((entry) => hasSameRules(entry, advisor.known)) ?? entries.at(0);
    const offered = offering(
      offer,
      entries.find((entry) => offer && entry !== offer && hasSameRules(entry, offer)),
    );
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
      ? [task(JSON.stringify(toKeep), 'background', { kind: 'keep', positions: toKeep }, { done: kept, failed: kept })]
      : []),
    ...(trial ? [trialTask(advisor, trial, state)] : suspectTasks(advisor, state)),
  ];
}
