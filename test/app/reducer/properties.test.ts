import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tasksOf } from '../../../source/app/reducer/tasks';
import { refuse } from '../../../source/common/result';
import { checkFleet, lengthsOf } from '../../../source/engine/fleet';
import { shotsOf } from '../../../source/engine/game';
import { parseRecord } from '../../../source/records/file-reader';
import { makeRecord } from '../../../source/records/file-writer';
import { isOver, isStorable, LOCAL_RIVALS, rulesOf } from '../../../source/records/match';
import { anyAction, expectCleanWords, houseRuleFlags } from '../../support/actions';
import { hostileText } from '../../support/arbitraries';
import { IS_FULL_SCALE, runs, unwrap } from '../../support/basics';
import { expectToFit } from '../../support/screen';
import { act, gameOf, kindsOf, matchOf, replyFor, start } from '../../support/sessions';

const flags = fc
  .record({ ...houseRuleFlags, seed: hostileText, vs: fc.constantFrom(undefined, undefined, ...LOCAL_RIVALS) })
  .map(({ turns, first, ...rest }) => (rest.vs ? { turns, first, ...rest } : rest));

/** Work is mostly done before the next action, and sometimes fails, or is overtaken by that action. */
const moves = (maxLength) =>
  fc.array(
    fc.record({
      action: anyAction,
      asks: fc.nat(3).map((number) => number === 0),
      work: fc.constantFrom(...new Array(8).fill('done'), 'failed', 'late'),
    }),
    { minLength: maxLength / 2, maxLength },
  );

function* statesAfter(before, { action, asks, work }) {
  let state = before;
  for (const each of [action].flat()) {
    state = act(state, asks && typeof each === 'string' ? { type: 'answer', line: each } : each);
    yield state;
  }
  // A failure that left its task wanted would be tried for ever.
  for (let replies = 0; work !== 'late' && tasksOf(state).length > 0 && !isLarge(state); replies++) {
    expect(replies).toBeLessThan(100);
    const [task] = tasksOf(state);
    state = act(
      state,
      work === 'failed' ? { type: 'reply', key: task.key, reply: refuse('it broke.') } : replyFor(state, task),
    );
    yield state;
  }
}

/** The menu leads to Pacific, whose counts take too long for a test of this kind, and to puzzles, which have their own. */
function isLarge(state) {
  return state.puzzle.request || tasksOf(state).some(({ work }) => (work.observation ?? work).rules?.height > 4);
}

function expectRulesKept(before, state) {
  const { match, draft, cursor = 0 } = gameOf(state);
  const rules = rulesOf(match);
  const fleets = [...match.seats.map((seat) => seat.target), ...(draft ? [draft.fleet] : [])];
  for (const fleet of fleets) expect(lengthsOf(unwrap(checkFleet(rules, fleet)))).toEqual(rules.lengths);
  expect(cursor).toBeLessThan(rules.width * rules.height);
  expect(new Set(kindsOf(state)).size).toBe(state.modes.length);
  // Two modes may wait for one piece of work, and a reply goes by its key alone.
  const workByKey = new Map(tasksOf(state).map(({ key, work }) => [key, work]));
  for (const { key, work } of tasksOf(state)) expect(work).toEqual(workByKey.get(key));
  expectCleanWords(state);
  const earlier = matchOf(before);
  if (match === earlier) return;
  if (isStorable(match)) expect(unwrap(parseRecord(match.id, makeRecord(match)))).toEqual(match);
  if (match.id !== earlier.id) return;
  expect(isOver(earlier)).toBe(false);
  for (const [side, seat] of earlier.seats.entries())
    expect(shotsOf(match.seats[side]).slice(0, seat.shotCount)).toEqual(shotsOf(seat));
  expect(match.assists).toEqual(expect.arrayContaining(earlier.assists));
}

test('no run of actions, replies and failures throws or breaks a rule, and every state is stored whole', () => {
  const met = new Set();
  const property = fc.property(flags, moves(100), (flags, moves) => {
    let before = start(flags);
    for (const move of moves) {
      if (isLarge(before)) break;
      for (const state of statesAfter(before, move)) {
        expectRulesKept(before, state);
        for (const kind of [...kindsOf(state), ...tasksOf(state).map(({ work }) => work.kind)]) met.add(kind);
        before = state;
      }
    }
  });
  fc.assert(property, runs(100));
  const modes =
    'advisor battle confirmation handover help lobby menu ownSea placement preferences retry review setup share stats';
  const work =
    'advice fleets hiding keep list move open ownFleet par pause recall remember score secrets precompute trial';
  const unmet = `${modes} ${work}`.split(' ').filter((kind) => !met.has(kind));
  expect(unmet.length, unmet.join()).toBeLessThanOrEqual(IS_FULL_SCALE ? 0 : 4);
});

test('whatever state that leads to is drawn within any window', () => {
  const window = fc.record({ columns: fc.integer({ min: 40, max: 100 }), rows: fc.integer({ min: 18, max: 45 }) });
  const property = fc.property(flags, moves(40), window, (flags, moves, window) => {
    let state = start(flags);
    for (const move of moves) {
      if (isLarge(state)) break;
      const kinds = kindsOf(state).join();
      state = [...statesAfter(state, move)].at(-1);
      if (kindsOf(state).join() !== kinds) expectToFit(state, window);
    }
  });
  fc.assert(property, runs(25));
});
