import { describe, expect, test } from 'vitest';
import { showFinished } from '../../../source/app/reducer/games';
import { showStats } from '../../../source/app/reducer/loading';
import { tasksOf } from '../../../source/app/reducer/tasks';
import { sceneOf } from '../../../source/app/scene/scene';
import { topMode } from '../../../source/app/state/stack';
import { shotsOf } from '../../../source/engine/game';
import { nextSeed } from '../../../source/engine/seed';
import { battleOf } from '../../../source/features/battle/controls/starting';
import { parseRecord } from '../../../source/records/file-reader';
import { makeRecord } from '../../../source/records/file-writer';
import { redact } from '../../../source/records/match';
import { SHORT_LAYOUT, SHORT_SHIPS, unwrap } from '../../support/basics';
import { act, gameOf, kindsOf, matchOf, play, press, replyFor, said, start } from '../../support/sessions';

const ESCAPE = press('escape');
const DUEL = { vs: 'easy', layout: SHORT_LAYOUT, myLayout: 'A1-B1,C3-C4' };
const DENSE = { size: '26', ships: '40x6', touch: false };
const cellsFired = (state, side = 0) => shotsOf(matchOf(state).seats[side]).map(({ cell }) => cell);
const answered = (state, value) => act(state, { ...replyFor(state), reply: value });

describe('modes stack', () => {
  const won = play(start({ layout: SHORT_LAYOUT }), SHORT_SHIPS);

  test.each([
    [
      ['review', 'help'],
      ['battle', 'review', 'help'],
    ],
    [
      ['review', 'help', ESCAPE],
      ['battle', 'review'],
    ],
    [
      ['review', 'help', 'stats', ESCAPE],
      ['battle', 'review'],
    ],
    [
      ['stats', 'review', 'stats'],
      ['battle', 'stats'],
    ],
    [
      ['setup', 'help', '8x8'],
      ['battle', 'setup'],
    ],
    [['stats', 'review', 'init'], ['battle']],
  ])('%j leaves %j', (actions, kinds) => {
    expect(kindsOf(play(won, actions))).toEqual(kinds);
  });

  test('no game lies under stats, and one is dealt only when it is asked for', () => {
    const stats = showStats({ ...start(), modes: [] }, { summaries: [], puzzles: [], notices: [] });
    expect(kindsOf(stats)).toEqual(['stats']);
    expect(said(act(stats, 'g4'))).toEqual([
      'A shot does nothing without a game. Type "init" for a new game, or "help".',
    ]);
    expect(kindsOf(act(stats, ESCAPE))).toEqual(['stats', 'menu']);
    expect(kindsOf(act(stats, 'init'))).toEqual(['battle']);
  });
});

describe("during the computer's turn", () => {
  const waiting = act(start(DUEL), 'a1', 'b1', 'c1', '');

  test('shots wait in order, each once', () => {
    expect(gameOf(waiting).waiting).toEqual([1, 2]);
    expect(cellsFired(play(waiting, press('down')))).toEqual([0, 1, 2]);
  });

  test('Esc cancels them, and other keys work', () => {
    expect(cellsFired(play(waiting, ESCAPE))).toEqual([0]);
    expect(gameOf(act(waiting, press('down'))).cursor).toBe(12);
    expect(kindsOf(act(waiting, press('?')))).toEqual(['battle', 'help']);
    expect([act(waiting, 'quit').quitting, act(waiting, press('ctrl+d')).quitting]).toEqual([true, true]);
  });

  test.each([
    ['a repeated cell', (first) => ({ ok: true, value: [first] }), 'is bombed twice'],
    ['a cell off the sea', () => ({ ok: true, value: [500] }), 'Cell 500 is off the sea.'],
    ['no cell', () => ({ ok: true, value: [] }), 'needs 1 cell'],
    ['a failure', () => ({ ok: false, error: 'out of memory' }), 'failed: out of memory'],
  ])('%s is told, and the duel goes on and can be read back', (_, reply, cause) => {
    const before = act(play(start(DUEL), 'a1'), 'b1');
    const state = answered(before, reply(cellsFired(before, 1)[0]));
    expect(said(state).join(' ')).toContain(cause);
    expect(new Set(cellsFired(state, 1)).size).toBe(2);
    expect(unwrap(parseRecord(matchOf(state).id, makeRecord(matchOf(state))))).toEqual(matchOf(state));
  });
});

describe('a dense fleet is dealt by a task', () => {
  const before = start(DENSE);
  const dealing = act(before, 'init');

  test('keys work meanwhile, Enter fires nothing, and Esc cancels', () => {
    expect(tasksOf(dealing).map(({ work }) => work.kind)).toEqual(['deal']);
    expect(gameOf(act(dealing, press('right'), ''))).toMatchObject({ cursor: 1, match: matchOf(before) });
    expect(tasksOf(act(dealing, ESCAPE))).toEqual([]);
  });

  test('it is the fleet of the next seed, and a position typed ahead is fired at it', () => {
    const state = play(dealing, 'b1');
    expect(matchOf(state).seats[0].target).toEqual(
      matchOf(start({ ...DENSE, seed: nextSeed('test') })).seats[0].target,
    );
    expect(cellsFired(state)).toEqual([1]);
  });

  test('lines typed meanwhile keep their order, and a cancelled seed is forgotten', () => {
    expect(topMode(play(act(dealing, 'setup', '8'), press('right'))).form.options.spec.width).toBe(8);
    expect(act(before, 'seed z', ESCAPE).battle.seeds).toEqual(before.battle.seeds);
  });

  test('so is a shuffle', () => {
    const placing = start({ ...DENSE, vs: 'easy' });
    expect(tasksOf(act(placing, 'shuffle')).map(({ work }) => work.kind)).toEqual(['rearrange']);
    expect(gameOf(play(placing, 'shuffle')).draft.fleet).not.toEqual(gameOf(placing).draft.fleet);
  });
});

test.each([
  ['advice', () => act(start(), 'hint')],
  [
    'review',
    () =>
      act(showFinished(start(), { ...redact(matchOf(act(start(), 'a1', 'resign', 'yes'))), id: 'other' }, 'review')),
  ],
  ['listAll', () => act(start(), 'stats')],
  ['open', () => act(start(), 'resume')],
])('a failure of %s is told, and nothing waits for it', (_, open) => {
  const state = answered(open(), { ok: false, error: 'planted' });
  expect(said(state).join()).toContain('failed: planted');
  expect({ tasks: tasksOf(state), kinds: kindsOf(state) }).toEqual({ tasks: [], kinds: ['battle'] });
});

test('a scene holds no hidden fleet', () => {
  const sceneFor = (target) => {
    const state = start();
    const match = { ...matchOf(state), seats: [{ ...matchOf(state).seats[0], target }] };
    return JSON.stringify(
      [[], ['a1'], ['a1', 'help']].map((lines) => sceneOf(act({ ...state, modes: [battleOf(match)] }, lines))),
    );
  };
  expect(sceneFor([[50, 51]])).toBe(sceneFor([[70, 80]]));
});
