import { createHash } from 'node:crypto';
import { readNewGame, readRunOptions } from '../../source/app/launch/game-flags';
import { BATTLE_FEATURE, runIn } from '../../source/app/reducer/features';
import { reduce } from '../../source/app/reducer/reducer';
import { tasksOf } from '../../source/app/reducer/tasks';
import { sceneOf } from '../../source/app/scene/scene';
import { runJob } from '../../source/app/solver-thread/jobs';
import { situationOf } from '../../source/app/state/open-game';
import { newSession } from '../../source/app/state/session';
import { noProgress } from '../../source/common/progress';
import { refuse } from '../../source/common/result';
import { seriesFrom } from '../../source/engine/seed';
import { openNewGame } from '../../source/features/battle/controls/first-game';
import { unwrap } from './basics';

export const MOMENT = { time: '2026-03-14T12:00:00.000Z', today: '2026-03-14' };

export function start({
  preset = 'pacific',
  seed = 'test',
  runId = 'run',
  storing = true,
  namesAsked = 2,
  preferences = {},
  ...flags
} = {}) {
  const empty = emptySession(runId, { seed, storing, reveal: flags.reveal, namesAsked });
  const game = unwrap(readNewGame(preset, flags));
  const session = {
    ...empty,
    battle: { ...empty.battle, ...unwrap(readRunOptions(game.options, flags)) },
    preferences: { ...empty.preferences, ...preferences },
  };
  return act(
    inBattle(session, (battle) => unwrap(openNewGame(battle, game))),
    { type: 'start' },
  );
}

export function emptySession(id, { seed = 'seed', storing = false, reveal = false, namesAsked = 2 } = {}) {
  const session = newSession(
    { id, hasScreen: true },
    { seeds: seriesFrom(seed), revealsShips: reveal },
    storing,
    MOMENT,
  );
  return { ...session, preferences: { ...session.preferences, namesAsked } };
}

/** Calls one of the battle's functions on a whole session. */
export const inBattle = (state, change, ...rest) => runIn(BATTLE_FEATURE, state, (battle) => change(battle, ...rest));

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
    deleteKey: {},
    remember: {},
    pause: {},
    secrets: work.kind === 'secrets' && {
      game: secret('game'),
      salt: secret('salt'),
      nonce: secret('nonce'),
      seat: secret('seat'),
      code: '0'.repeat(16),
    },
    list: { summaries: [], notices: [] },
    listAll: { summaries: [], puzzles: [], notices: [] },
    listPuzzles: [],
    findMatch: undefined,
    open: { found: { ok: true }, notices: [] },
  };
  return {
    type: 'reply',
    key,
    reply: { ok: true, value: work.kind in stored ? stored[work.kind] : runJob(work, noProgress) },
  };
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
  return sceneOf(state).notes.map(({ text }) => text);
}

export const gameOf = (state) => state.modes[0];
export const matchOf = (state) => state.modes[0].match;
export const stageOf = (state) => situationOf(state).stage;
export const kindsOf = (state) => state.modes.map(({ kind }) => kind);
