import { describe, expect, test } from 'vitest';
import { nextSeed } from '../../source/engine/seed';
import { aimOf, visiblePanel } from '../../source/session/aiming';
import { isStorable, playerGame, rulesOf, termsOf } from '../../source/session/match';
import { currentAdvice, pendingJob } from '../../source/session/pending';
import { stageOf } from '../../source/session/state';
import { SHORT_LAYOUT, SHORT_SHIPS } from '../support/basics';
import { act, answerOf, play, said, start } from '../support/sessions';

const RIGHT = { type: 'move', step: { rows: 0, columns: 1 } };
const UP = { type: 'move', step: { rows: -1, columns: 0 } };
const ESCAPE = { type: 'escape' };
const TAB = { type: 'tab' };
const edit = (text) => ({ type: 'edit', text });
const click = (cell) => ({ type: 'click', cell });
const shots = (state) => playerGame(state.match).shotCount;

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
    expect(aimOf(act(start(), actions))).toBe(cell);
  });

  test('an arrow clears a position from the bar, but not a command', () => {
    expect(act(start(), edit('g4'), RIGHT).bar.text).toBe('');
    expect(act(start(), edit('sho'), RIGHT).bar.text).toBe('sho');
  });

  test('a panel steps aside while a position is typed, and Enter on help fires nothing', () => {
    expect(visiblePanel(act(start(), 'help', edit('g4')))).toBeUndefined();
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

  test('in line mode an empty line only asks again', () => {
    expect(shots(act(start({ frontEnd: 'line' }), ''))).toBe(0);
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
    expect(after.match).toBe(before.match);
  });

  test('neither Enter nor a position leaves the end screen', () => {
    const over = act(start({ layout: SHORT_LAYOUT }), SHORT_SHIPS);
    const after = act(over, '', '', 'a1', 'show', click(0));
    expect(stageOf(after)).toBe('over');
    expect(after.match).toBe(over.match);
  });
});

describe('commands', () => {
  test('show lasts until the next shot, or show again', () => {
    expect([['show'], ['show', 'a1'], ['show', 'show']].map((lines) => act(start(), lines).shown)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test.each(['show', 'hint', 'heat'])('%s makes the game assisted and worth storing', (command) => {
    expect(isStorable(start().match)).toBe(false);
    const { match } = act(start(), command);
    expect(match.assists).toEqual([command]);
    expect(isStorable(match)).toBe(true);
  });

  test('init deals the next seed, without the layout or the help of the game before', () => {
    const { match, coach, reports } = act(start({ layout: SHORT_LAYOUT }), 'heat', 'INIT');
    expect(match).toMatchObject({ seed: nextSeed('test'), assists: [] });
    expect(rulesOf(match).lengths).toEqual([2, 2]);
    expect(coach.heat).toBe(false);
    expect(reports[0].text).toContain('"resume" brings the old one back');
  });

  test('--reveal holds for every game of the run', () => {
    expect(act(start({ reveal: true }), 'init').match.assists).toEqual(['reveal']);
  });

  test('Tab completes, and goes round the matches', () => {
    const texts = [1, 2, 3, 4].map((tabs) => act(start(), edit('s'), new Array(tabs).fill(TAB)).bar.text);
    expect(texts).toEqual(['show', 'setup', 'stats', 'show']);
  });

  test('history goes back, and forward to the draft', () => {
    const state = act(start(), 'a1', 'b2', edit('dr'));
    const textAfter = (...steps) =>
      act(
        state,
        steps.map((step) => ({ type: 'recall', steps: step })),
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
    expect(aimOf(state)).toBe(44);
    expect(said(state)).toEqual(['Best shot: E5 (21.4%). No cell is likelier.']);
  });

  test('an answer to an earlier position is dropped', () => {
    const asked = act(start({ preset: 'mini' }), 'heat', 'hint');
    const moved = act(asked, '0');
    expect(act(moved, answerOf(asked))).toBe(moved);
  });

  test('an arrow pressed while a review is being worked out is kept', () => {
    expect(act(start({ layout: SHORT_LAYOUT }), SHORT_SHIPS, 'review', RIGHT, RIGHT).panel.step).toBe(2);
  });

  test('the heat map is withdrawn by a shot until it is counted again', () => {
    const fired = act(play(start({ preset: 'mini', layout: '10-13' }), 'heat'), '0');
    expect(currentAdvice(fired)).toBeUndefined();
    expect(currentAdvice(act(fired, answerOf(fired))).layouts).toBe(16);
    expect(pendingJob(act(fired, 'heat'))).toBeUndefined();
  });
});

describe('setup', () => {
  test('typed values and arrows fill the form, and Enter starts the game', () => {
    const DOWN = { type: 'move', step: { rows: 1, columns: 0 } };
    const state = act(start(), 'setup', '8x6', '2,3', RIGHT, DOWN, 'med', 'yes', '');
    expect(termsOf(state.match)).toEqual({
      recipe: { width: 8, height: 6, ships: [3, 2], touch: false },
      rival: 'medium',
      salvo: true,
    });
    expect(stageOf(state)).toBe('placing');
  });

  test('rules that cannot be dealt keep the form open, and Esc keeps the old game', () => {
    const before = act(start(), 'a1');
    const refused = act(before, 'setup', '3', '');
    expect(said(refused)).toEqual(['A ship of 4 does not fit in a sea of 3x3.']);
    expect(refused.panel.form.field).toBe('ships');
    expect(act(refused, ESCAPE)).toMatchObject({ panel: undefined, match: before.match });
  });

  test('after --setup, Enter and Esc both deal the seed that was asked for', () => {
    const expected = playerGame(start({ preset: 'mini' }).match);
    for (const action of ['', ESCAPE])
      expect(playerGame(act(start({ preset: 'mini', setup: true }), action).match)).toEqual(expected);
  });
});
