import { describe, expect, test } from 'vitest';
import { shownMode } from '../../../source/app/reducer/lines';
import { waitsFor } from '../../../source/app/reducer/tasks';
import { topMode } from '../../../source/app/state/stack';
import { range } from '../../../source/common/numbers';
import { nextSeed } from '../../../source/engine/seed';
import { aimOf } from '../../../source/features/battle/controls/shots';
import { isStorable, optionsOf, playerSeat, rulesOf } from '../../../source/records/match';
import { SHORT_LAYOUT, SHORT_SHIPS } from '../../support/basics';
import { act, gameOf, matchOf, play, press, replyFor, said, stageOf, start } from '../../support/sessions';

const RIGHT = press('right');
const UP = press('up');
const ESCAPE = press('escape');
const TAB = press('tab');
const aim = (state) => aimOf(gameOf(state), state.bar.text);
const edit = (text) => ({ type: 'edit', text });
const click = (cell) => press('click', { cell });
const shots = (state) => playerSeat(matchOf(state)).shotCount;

describe('aiming', () => {
  test.each([
    ['stops at the top', [UP], 0],
    ['stops at the right', new Array(12).fill(RIGHT), 9],
    ['previews a typed position', [edit('g4')], 36],
    ['moves on from a preview', [edit('g4'), RIGHT], 37],
    ['goes back on Esc', [RIGHT, edit('g4'), ESCAPE], 1],
    ['goes back on a refused line', [RIGHT, edit('g1'), edit('g11'), 'g11'], 1],
    ['stays where a typed shot fell', ['g4'], 36],
    ['follows a click', [click(55)], 55],
  ])('the cursor %s', (_, actions, cell) => {
    expect(aim(act(start(), actions))).toBe(cell);
  });

  test('an arrow clears a position from the bar, but not a command', () => {
    expect(act(start(), edit('g4'), RIGHT).bar.text).toBe('');
    expect(act(start(), edit('sho'), RIGHT).bar.text).toBe('sho');
  });

  test('a panel steps aside while a position is typed, and Enter on help fires nothing', () => {
    expect(shownMode(act(start(), 'help', edit('g4'))).kind).toBe('battle');
    expect(shots(act(start(), 'help', ''))).toBe(0);
  });
});

describe('shooting', () => {
  test.each([
    ['Enter fires at the cursor', [''], 1],
    ['a held Enter fires once', ['', '', ''], 1],
    ['a typed repeat costs a shot', ['a1', 'a1'], 2],
    ['a first click only aims', [click(5)], 0],
    ['a second click fires, and a third is free', [click(5), click(5), click(5)], 1],
    ['blanks fire nothing', ['  '], 0],
  ])('%s', (_, actions, count) => {
    expect(shots(act(start(), actions))).toBe(count);
  });

  test('an empty answer only asks again', () => {
    expect(shots(act(start(), { type: 'answer', line: '' }))).toBe(0);
  });

  test.each([
    ['shwo', 'Unknown command "shwo". Did you mean "show"?'],
    ['banana', 'Unknown command "banana". Type a position such as G4, or "help".'],
    ['11 a', 'Row 11 is off the sea: rows are 1 to 10.'],
    ['show me', '"show" does not take "me".'],
    ['rotate', '"rotate" does nothing in battle. Type a position such as G4, or "help".'],
    ['review', 'This game is unfinished, and only a finished game can be reviewed.'],
    ['daily 2030-01-01', '2030-01-01 is in the future: today is 2026-03-14.'],
    [`a2${' '.repeat(999)}`, 'That line is too long: the limit is 1,000 characters.'],
  ])('a bad line is refused and changes nothing: %#', (line, message) => {
    const before = act(start(), 'a1');
    const after = act(before, line);
    expect(said(after)).toEqual([message]);
    expect(matchOf(after)).toBe(matchOf(before));
  });

  test('neither Enter nor a position leaves the end screen', () => {
    const over = act(start({ layout: SHORT_LAYOUT }), SHORT_SHIPS);
    const after = act(over, '', 'a1', 'show', click(0));
    expect(stageOf(after)).toBe('over');
    expect(matchOf(after)).toBe(matchOf(over));
  });
});

describe('commands', () => {
  test('show lasts until the next shot, or show again', () => {
    expect([['show'], ['show', 'a1'], ['show', 'show']].map((lines) => gameOf(act(start(), lines)).shipsShown)).toEqual(
      [true, false, false],
    );
  });

  test.each(['show', 'hint', 'heat'])('%s makes the game assisted and worth storing', (command) => {
    expect(isStorable(matchOf(start()))).toBe(false);
    const match = matchOf(act(start(), command));
    expect(match.assists).toEqual([command]);
    expect(isStorable(match)).toBe(true);
  });

  test('init deals the next seed, without the layout or the help of the game before', () => {
    const state = act(start({ layout: SHORT_LAYOUT }), 'heat', 'a1', 'INIT');
    const { match, heat } = gameOf(state);
    expect(match).toMatchObject({ seed: nextSeed('test'), assists: [] });
    expect(rulesOf(match).lengths).toEqual([2, 2]);
    expect(heat).toBe(false);
    expect(said(state)[0]).toContain('"resume" brings the old one back');
  });

  test('--reveal holds for every game of the run', () => {
    expect(matchOf(act(start({ reveal: true }), 'init')).assists).toEqual(['reveal']);
  });

  test('Tab completes, and goes round the matches', () => {
    const texts = [1, 2, 3, 4, 6].map((tabs) => act(start(), edit('s'), new Array(tabs).fill(TAB)).bar.text);
    expect(texts).toEqual(['show', 'setup', 'stats', 'share', 'show']);
  });

  test('history goes back, and forward to the draft', () => {
    const state = act(start(), 'a1', 'b2', edit('dr'));
    const textAfter = (...steps) =>
      act(
        state,
        steps.map((step) => press(step > 0 ? 'ctrl+p' : 'ctrl+n')),
      ).bar.text;
    expect([textAfter(1), textAfter(1, 1, 1), textAfter(1, 1, -1), textAfter(1, -1, -1)]).toEqual([
      'b2',
      'a1',
      'b2',
      'dr',
    ]);
  });
});

describe('the coach', () => {
  test('a hint moves the cursor to the best shot', () => {
    const state = play(start({ preset: 'classic' }), 'hint');
    expect(aim(state)).toBe(44);
    expect(said(state)).toEqual(['Best shot: E5 (21.4%). A ship of 5 still fits through it in 10 ways.']);
  });

  test('an answer to an earlier position is dropped', () => {
    const asked = act(start({ preset: 'mini' }), 'heat', 'hint');
    const moved = act(asked, '0');
    expect(act(moved, replyFor(asked))).toBe(moved);
  });

  test('an arrow pressed while a review is being worked out is kept', () => {
    expect(act(start({ layout: SHORT_LAYOUT }), SHORT_SHIPS, 'review', RIGHT, RIGHT).modes[1].step).toBe(1);
  });

  test('the heat map is withdrawn by a shot until it is counted again', () => {
    const fired = act(play(start({ preset: 'mini', layout: '10-13' }), 'heat'), '0');
    expect(gameOf(fired).advice).toBeUndefined();
    expect(gameOf(act(fired, replyFor(fired))).advice.layouts).toBe(16);
    expect(waitsFor(act(fired, 'heat'), 'awaited')).toBe(false);
  });
});

describe('setup', () => {
  test('typed values and arrows fill the form, and Enter starts the game', () => {
    const DOWN = press('down');
    const state = act(start(), 'setup', '8x6', '2,3', RIGHT, DOWN, 'med', 'salvo', '');
    expect(optionsOf(matchOf(state))).toEqual({
      spec: { width: 8, height: 6, ships: [3, 2], touch: false, turns: 'salvo', first: 'me', announce: 'span' },
      rival: 'medium',
    });
    expect(stageOf(state)).toBe('placement');
  });

  test('rules that cannot be dealt keep the form open, and Esc keeps the old game', () => {
    const before = act(start(), 'a1');
    const refused = act(before, 'setup', '3', '');
    expect(said(refused)).toEqual(['A ship of 4 does not fit in a sea of 3x3.']);
    expect(topMode(refused).form.field).toBe('ships');
    expect(act(refused, ESCAPE).modes).toEqual(before.modes);
  });

  test('after --setup, Enter and Esc both deal the seed that was asked for', () => {
    const expected = playerSeat(matchOf(start({ preset: 'mini' })));
    for (const action of ['', ESCAPE])
      expect(playerSeat(matchOf(act(start({ preset: 'mini', setup: true }), action)))).toEqual(expected);
  });
});

test.each(['2', 'fair'])('a run from the seed %s never deals one seed twice', (seed) => {
  let state = start({ size: '2x1', ships: '1', seed });
  const seeds = range(4000).map(() => {
    const dealt = matchOf(state).seed;
    state = act(state, 'init');
    return dealt;
  });
  expect(seeds.some((text) => /-\d{6}-\d+$/.test(text))).toBe(true);
  expect(new Set(seeds).size).toBe(4000);
});
