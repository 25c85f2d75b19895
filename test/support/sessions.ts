import { createHash } from 'node:crypto';
import { noProgress } from '../../source/common/progress';
import { refuse } from '../../source/common/result';
import { readNewGame } from '../../source/launch/game-flags';
import { runJob } from '../../source/runtime/solver-worker/jobs';
import { newSession, openNewGame } from '../../source/session/games/first-game';
import { situationOf } from '../../source/session/modes/stack';
import { reduce } from '../../source/session/reducer';
import { sceneOf } from '../../source/session/scene';
import { tasksOf } from '../../source/session/tasks/pending';
import { sceneNotes } from '../../source/tui/notes';
import { unwrap } from './basics';

export const MOMENT = { time: '2026-03-14T12:00:00.000Z', today: '2026-03-14' };

export function start({ preset = 'pacific', seed = 'test', runId = 'run', storing = true, ...flags } = {}) {
  const run = { id: runId, reveal: flags.reveal ?? false, hasScreen: true };
  return act(unwrap(openNewGame(newSession(run, seed, storing, MOMENT), unwrap(readNewGame(preset, flags)))), {
    type: 'start',
  });
}

export const press = (key, rest = {}) => ({ type: 'press', key, ...rest });

/** A string is a submitted line, and an empty one is Enter. */
export function act(state, ...actions) {
  const actionOf = (line) => (line === '' ? press('enter') : { type: 'submit', line });
  return actions
    .flat()
    .reduce((now, action) => reduce(now, typeof action === 'string' ? actionOf(action) : action, MOMENT).state, state);
}

export const isTimer = ({ urgency }) => urgency === 'timer';

/** The reply to a task, by default the state's first, with no stored games. */
export function replyFor(state, { key, work } = tasksOf(state).find((task) => !isTimer(task))) {
  const secret = (name) => createHash('sha256').update(`${name} ${state.run.id} ${state.gamesBegun}`).digest('hex');
  const stored = {
    recall: { entries: [], notices: [] },
    keep: {},
    findPuzzle: { isFirst: true },
    abandon: refuse('There is none.'),
    // It only fills the solver's cache.
    precompute: true,
    fleets: [],
    score: {},
    remember: {},
    pause: {},
    secrets: work.kind === 'secrets' && {
      game: secret('game'),
      salt: secret('salt'),
      nonce: secret('nonce'),
      seat: secret('seat'),
      code: '0'.repeat(16),
    },
    list: { summaries: [], puzzles: [], notices: [] },
    open: { found: { ok: true }, notices: [] },
  };
  return { type: 'reply', key, reply: { ok: true, value: stored[work.kind] ?? runJob(work, noProgress) } };
}

/** Acts, and after each action does all the work that follows. No time passes. */
export function play(state, ...actions) {
  let now = state;
  for (const action of actions.flat()) {
    now = act(now, action);
    while (!tasksOf(now).every(isTimer)) now = act(now, replyFor(now));
  }
  return now;
}

export function said(state) {
  return sceneNotes(sceneOf(state)).map(({ text }) => text);
}

export const gameOf = (state) => state.modes[0];
export const matchOf = (state) => state.modes[0].match;
export const stageOf = (state) => situationOf(state).stage;
export const kindsOf = (state) => state.modes.map(({ kind }) => kind);
