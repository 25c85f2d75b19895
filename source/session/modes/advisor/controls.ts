import type { Result } from '../../../engine/result';
import type { Advice } from '../../../solver/advice';
import { type Controls, QUIT_KEY } from '../../controls';
import { refused, tell, withMode } from '../../stack';
import type { Advisor, Session } from '../../state';
import { type Task, task } from '../../task';
import { readAdvisorLine } from './answers';

/** The answers may contradict each other, so a position is known only once the solver has accepted it. */
function tasks({ trial: observation, ...advisor }: Advisor, state: Session): Task[] {
  if (!observation) return [];
  const failed = (): Session => withMode(state, advisor);
  const done = (advice: Result<Advice>): Session =>
    advice.ok
      ? tell(withMode(state, { ...advisor, known: observation }), {
          kind: 'advised',
          observation,
          advice: advice.value,
        })
      : tell(failed(), { kind: 'contradicted', observation, cause: advice.error });
  return [task(JSON.stringify(observation.answers), 'awaited', { kind: 'advice', observation }, { done, failed })];
}

export const ADVISOR: Controls<Advisor> = {
  keys: () => [QUIT_KEY],
  submit(state, advisor, line) {
    const trial = readAdvisorLine(advisor.known, line);
    return trial.ok ? withMode(state, { ...advisor, trial: trial.value }) : refused(state, trial.error);
  },
  values: { commands: ['quit'], words: () => [] },
  tasks,
};
