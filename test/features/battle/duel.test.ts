import { describe, expect, test } from 'vitest';
import { tasksOf } from '../../../source/app/reducer/tasks';
import { checkFleet, fleetName } from '../../../source/engine/fleet';
import { shotsOf } from '../../../source/engine/game';
import { resumeMatch } from '../../../source/features/battle/controls/starting';
import { liftProblem } from '../../../source/features/battle/placement/draft';
import { rivalSeat, rulesOf } from '../../../source/records/match';
import { EVERY_CELL } from '../../support/basics';
import { act, gameOf, inBattle, kindsOf, matchOf, play, press, said, stageOf, start } from '../../support/sessions';

const TAB = press('tab');
const move = (rows, columns) => press('up', { step: { rows, columns } });
const click = (cell) => press('click', { cell });
const placed = (state) => fleetName(rulesOf(matchOf(state)), gameOf(state).draft.fleet);
const twoShips = (flags) => act(start({ vs: 'easy', ships: '3,2', ...flags }), 'A1-C1 A3-B3');

describe('placing', () => {
  test('one Enter accepts the random fleet, which is not the hidden one', () => {
    const before = start({ vs: 'easy' });
    const state = act(before, '');
    expect(stageOf(state)).toBe('battle');
    expect(rivalSeat(matchOf(state)).target).toEqual(gameOf(before).draft.fleet);
    expect(matchOf(state).seats[0].target).not.toEqual(gameOf(before).draft.fleet);
  });

  test.each([
    ['moved', [move(1, 2), ''], 'A1-C1,C4-D4'],
    ['stopped at the edge', [move(20, 20), ''], 'A1-C1,I10-J10'],
    ['rotated', ['rotate', ''], 'A1-C1,A3-A4'],
    ['put back', [move(1, 2), press('escape')], 'A1-C1,A3-B3'],
    ['picked with Tab', [TAB, move(5, 0), TAB], 'A6-C6,A3-B3'],
    ['carried with the mouse', [click(1), click(55), click(56)], 'F6-H6,A3-B3'],
  ])('a ship can be %s', (_, actions, fleet) => {
    expect(placed(act(twoShips(), actions))).toBe(fleet);
  });

  test('a ship over a bad spot says why, and cannot be put down', () => {
    const hovering = act(twoShips({ touch: false }), move(-1, 0));
    expect(liftProblem(gameOf(hovering).draft)).toBe('A2-B2 touches A1-C1, and ships may not touch.');
    expect(placed(act(hovering, '', TAB))).toBe('A1-C1,A3-B3');
  });

  test('each shuffle gives another legal fleet', () => {
    const once = act(start({ vs: 'easy', preset: 'russian' }), 'shuffle');
    const twice = act(once, 'shuffle');
    expect(placed(twice)).not.toBe(placed(once));
    expect(checkFleet(rulesOf(matchOf(twice)), gameOf(twice).draft.fleet).ok).toBe(true);
  });

  describe.each(['submit', 'answer'])('by %s', (type) => {
    test.each([
      ['B1-B4', 'B1-B4 overlaps A1-E1.'],
      ['F2-F5', 'F2-F5 touches A1-E1, and ships may not touch.'],
      ['A3-D6', 'A3-D6 runs diagonally'],
      ['J8-J11', 'Row 11 is off the sea'],
      ['A3-F3', 'A3-F3 has the wrong length, 6'],
    ])('%s is refused, and the ships placed stay', (span, cause) => {
      const before = act(start({ vs: 'easy', preset: 'classic', touch: false }), 'A1-E1');
      const after = act(before, { type, line: span });
      expect(said(after)[0]).toContain(cause);
      expect(after.modes).toEqual(before.modes);
    });
  });

  test('a ship too long to turn stays as it lies', () => {
    expect(said(act(start({ vs: 'easy', preset: 'mini' }), 'rotate'))).toEqual([
      'A ship of 4 would leave the sea if it turned.',
    ]);
  });
});

describe('battle', () => {
  test('a repeat is refused and keeps the turn, and show is refused', () => {
    const before = play(start({ vs: 'easy' }), '', 'a1');
    for (const line of ['a1', 'show']) {
      expect(act(before, line).modes).toEqual(before.modes);
      expect(said(act(before, line))).toEqual([expect.stringMatching(/already bombed|only at the end/)]);
    }
  });

  test('the computer is given the observation and a stream of its own, and no fleet or seed', () => {
    const [{ work: job }] = tasksOf(act(start({ vs: 'hard', seed: 'secret' }), '', 'a1'));
    expect(Object.keys(job)).toEqual(['kind', 'observation', 'level', 'random', 'count', 'learnedFleets', 'effort']);
    expect(job.observation).toEqual({ rules: rulesOf(matchOf(start())), answers: [] });
    expect(JSON.stringify(job)).not.toContain('secret');
  });

  test('a seed and the same moves replay the same duel', () => {
    const replies = (seed) =>
      shotsOf(rivalSeat(matchOf(play(start({ vs: 'medium', seed }), '', EVERY_CELL.slice(0, 15)))));
    expect(replies('a')).toEqual(replies('a'));
    expect(replies('a').map((shot) => shot.cell)).not.toEqual(replies('b').map((shot) => shot.cell));
  });

  test('two people hand over once, to place, and Enter does not skip that', () => {
    let state = act(start({ vs: 'human' }), '', 'ready');
    const stages = ['A1-D1', '', '', 'ready', 'J1-J4', '', 'a1', 'b2'].map((line) => {
      state = act(state, line);
      if (line === '') expect(state.bar.history).toEqual([]);
      return stageOf(state);
    });
    expect(stages.join(' ')).toBe('placement handover handover placement placement battle battle battle');
    expect(matchOf(state).seats.map((game) => game.shotCount)).toEqual([1, 1]);
  });

  test('resumed before the first shot, it lets Player 2 place', () => {
    const placing = act(start({ vs: 'human' }), 'ready', '', 'ready');
    const fired = act(placing, '', 'a1');
    const resumed = [placing, fired].map((state) => inBattle(start(), resumeMatch, matchOf(state)));
    expect(resumed.map(stageOf)).toEqual(['handover', 'battle']);
    expect(gameOf(act(resumed[0], 'ready')).draft.side).toBe(1);
  });
});

test('after a typed opponent, Enter starts the duel', () => {
  expect(kindsOf(play(start(), 'vs', 'hard', ''))).toEqual(['placement']);
});
