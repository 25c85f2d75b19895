import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { topMode } from '../../../source/app/state/stack';
import { noProgress } from '../../../source/common/progress';
import { randomFor } from '../../../source/common/random';
import { neighboursOf } from '../../../source/engine/cell';
import { HOUSE_RULE_NAMES, HOUSE_RULES } from '../../../source/engine/house-rules';
import { observationOf } from '../../../source/engine/observation';
import { PRESETS } from '../../../source/engine/rules';
import { cellsInMove } from '../../../source/engine/turns';
import { LEVELS, ROSTER } from '../../../source/opponents/roster';
import { parseRecord } from '../../../source/records/file-reader';
import { makeRecord } from '../../../source/records/file-writer';
import { rulesOf } from '../../../source/records/match';
import { adviseInPlay } from '../../../source/solver/advice';
import { EVERY_CELL, gameOn, runs, unwrap } from '../../support/basics';
import { act, gameOf, matchOf, play, press, said, stageOf, start } from '../../support/sessions';

const DUEL = { vs: 'easy', layout: 'A1-C1,A3-B3,J9-J10', myLayout: 'A1-C1,A3-B3,J9-J10' };
const counts = (state) => matchOf(state).seats.map(({ shotCount }) => shotCount);
const marks = (state) =>
  gameOf(state)
    .waiting.map((cell) => EVERY_CELL[cell])
    .join(' ');

test.each([
  ['span', ['You hit 🙂'], 'You sank a ship of 2 (A3-B3).'],
  ['length', ['You hit 🙂'], 'You sank a ship of 2.'],
  ['hits', ['You hit 🙂', 'It is a ship of 2.'], 'You sank a ship of 2.'],
  ['none', ['You hit 🙂'], 'You hit 🙂'],
])('--announce %s says %j and then %j, and the last ship ends the game', (announce, hit, sinking) => {
  const state = act(start({ layout: 'A1-C1,A3-B3', announce }), 'a3');
  expect(said(state)).toEqual(hit);
  expect(said(act(state, 'b3')).at(-1)).toBe(sinking);
  expect(stageOf(act(state, 'b3', 'a1', 'b1', 'c1'))).toBe('over');
});

test('under again a hit earns another shot, and a miss ends the turn', () => {
  const state = play(start({ ...DUEL, turns: 'again' }), 'a3', 'b3', 'a1');
  expect(counts(state)).toEqual([3, 0]);
  expect(counts(play(state, 'e5'))[1]).toBeGreaterThan(0);
});

test('the rival or a coin can start, and the coin falls by the seed', () => {
  const starter = (flags) => matchOf(start({ ...DUEL, ...flags })).turn.side;
  expect(starter({ first: 'rival' })).toBe(1);
  // Stored games depend on these. Never change them.
  expect([...'abcdefgh'].map((seed) => starter({ first: 'coin', seed })).join('')).toMatchInlineSnapshot(`"00110100"`);
});

test('where no sinking is announced, a salvo does not shrink', () => {
  const rivals = (announce) => counts(play(start({ ...DUEL, turns: 'salvo', announce }), 'a3', 'b3', 'e5'))[1];
  expect([rivals('length'), rivals('none')]).toEqual([2, 3]);
});

describe('a volley', () => {
  const volley = start({ ...DUEL, turns: 'volley' });
  const RIGHT = press('right');

  test.each([
    ['is marked by Enter', ['', RIGHT, ''], 'A1 B1'],
    ['is changed by Space', ['', RIGHT, '', press('left'), press(' ')], 'B1'],
    ['is changed by Esc and undo', ['', RIGHT, '', RIGHT, '', press('escape'), 'undo'], 'A1'],
    ['is marked by a click, and not fired by the last', [5, 6, 7].map((cell) => press('click', { cell })), 'F1 G1 H1'],
    ['is not fired by its last mark', ['', RIGHT, '', RIGHT, ''], 'A1 B1 C1'],
    ['takes no cell twice', ['a1', 'b2 a1', 'b2 b2 c3'], 'A1'],
    ['takes no line that is too long for it', ['a1 b1', 'c1 d1', 'c1 d1 e1 f1'], 'A1 B1'],
  ])('%s', (_, actions, cells) => {
    expect(marks(act(volley, actions))).toBe(cells);
    expect(counts(act(volley, actions))).toEqual([0, 0]);
  });

  test.each([[['a3 b3 e5']], [['a3', 'b3, e5']], [['j1', 'a3 b3 e5']]])('%j fires it', (lines) => {
    expect(said(act(volley, lines))).toEqual(['You bomb E5: miss; A3: hit; B3: sunk a ship of 2 (A3-B3)']);
    expect(counts(play(volley, lines))).toEqual([3, 2]);
  });

  test("typed during the rival's turn, it waits", () => {
    expect(counts(play(act(volley, 'e1 e2 e3', 'f1 f2 f3'), RIGHT))[0]).toBe(6);
  });

  test('is judged on what was known when it was aimed, and the hinted one is best', () => {
    const hinted = said(play(volley, 'hint'))[0].match(/[A-J]\d+/g);
    const over = play(volley, hinted.join(' '), 'resign', 'yes', 'review');
    const { shots, lost } = topMode(over).judgement.reviews[0].value;
    expect(shots.map(({ advice }) => advice.chances)).toEqual(
      new Array(3).fill(adviseInPlay(observationOf(rulesOf(matchOf(over)))).chances),
    );
    expect(lost).toBe(0);
  });

  test.each(LEVELS)('by %s does not all chase one ship', (level) => {
    const { sees } = gameOn(PRESETS.classic, 'C5-G5,A1-D1,A3-C3,A7-C7,A9-B9', ['e5']);
    const cells = ROSTER[level](sees, randomFor('a', 'test'), noProgress, 5);
    const chasing = cells.filter((cell) => neighboursOf(PRESETS.classic, 44).includes(cell));
    expect([new Set(cells).size, chasing.length]).toEqual([5, 3]);
  });
});

test('every opponent plays every combination to its end, by legal moves, and the game can be reviewed', () => {
  const flags = fc.record({
    vs: fc.constantFrom(...LEVELS),
    touch: fc.boolean(),
    seed: fc.string({ minLength: 1 }),
    ...Object.fromEntries(HOUSE_RULE_NAMES.map((name) => [name, fc.constantFrom(...HOUSE_RULES[name])])),
  });
  const property = fc.property(flags, (given) => {
    let state = play(start({ size: '5x4', ships: '3,2', ...given }), '');
    while (stageOf(state) === 'battle') {
      const hinted = play(state, 'hint');
      state = play(
        hinted,
        said(hinted)[0]
          .match(/[A-E]\d/g)
          .slice(0, cellsInMove(matchOf(state)))
          .join(' '),
      );
      expect(state.messages.filter(({ kind }) => /bad|failed|refused|already/.test(kind))).toEqual([]);
    }
    expect(unwrap(parseRecord(matchOf(state).id, makeRecord(matchOf(state))))).toEqual(matchOf(state));
    if (matchOf(state).seats[0].shotCount > 0)
      expect(topMode(play(state, 'review')).judgement.reviews[0].value.lost).toBe(0);
  });
  fc.assert(property, runs(40));
});

test.each([
  [['a1', 'b1', 'c1'], 'No open hits.'],
  [['a1', 'a2', 'b1', 'c1'], 'Hits that may be open: A2.'],
  [['a1', 'b1', 'd1', 'c1'], 'Hits that may be open: A1, D1.'],
])('under --announce length, after %j, status says %j', (cells, sentence) => {
  const state = act(start({ layout: 'A1-C1,D1-D2,A2-A5', announce: 'length' }), cells, 'status');
  expect(said(state)[0]).toContain(sentence);
});
