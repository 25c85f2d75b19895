import { readNewGame } from '../../source/launch/game-flags';
import { runJob } from '../../source/runtime/jobs';
import { openOnNewGame } from '../../source/session/opening';
import { pendingJob } from '../../source/session/pending';
import { reduce } from '../../source/session/reducer';
import { unwatched } from '../../source/solver/watch';
import { unwrap } from './basics';

export const MOMENT = { time: '2026-03-14T12:00:00.000Z', today: '2026-03-14' };

export function start({ preset = 'pacific', frontEnd = 'screen', seed = 'test', runId = 'run', ...flags } = {}) {
  const run = { frontEnd, reveal: flags.reveal ?? false, runId, seed, moment: MOMENT };
  return unwrap(openOnNewGame(run, unwrap(readNewGame(preset, flags))));
}

/** A string is a submitted line. */
export function act(state, ...actions) {
  return actions
    .flat()
    .reduce(
      (now, action) => reduce(now, typeof action === 'string' ? { type: 'submit', line: action } : action, MOMENT),
      state,
    );
}

export function answerOf(state) {
  const job = pendingJob(state);
  return { type: 'answered', key: job.key, result: runJob(job.build(), unwatched) };
}

/** Acts, and after each action does the solver's work. */
export function play(state, ...actions) {
  let now = state;
  for (const action of actions.flat()) {
    now = act(now, action);
    while (pendingJob(now)) now = act(now, answerOf(now));
  }
  return now;
}

export function said(state) {
  return state.reports.flatMap((report) => report.text ?? []);
}
