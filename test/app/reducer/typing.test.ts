import { expect, test } from 'vitest';
import { menuItems } from '../../../source/app/reducer/menu';
import { fleetName } from '../../../source/engine/fleet';
import { shotsOf } from '../../../source/engine/game';
import { PRESETS } from '../../../source/engine/rules';
import { nextSeed } from '../../../source/engine/seed';
import { aimOf } from '../../../source/features/battle/controls/shots';
import { optionsOf, rulesOf } from '../../../source/records/match';
import { fleetOf } from '../../../source/records/new-match';
import { matchTitle } from '../../../source/words/game';
import { EVERY_CELL } from '../../support/basics';
import { act, gameOf, kindsOf, matchOf, play, press, said, start } from '../../support/sessions';

const fired = (state) => shotsOf(matchOf(state).seats[0]).map(({ cell }) => EVERY_CELL[cell]);
const draftOf = (state) =>
  fleetName(
    rulesOf(matchOf(state)),
    gameOf(state).draft.settled.map((index) => gameOf(state).draft.fleet[index]),
  );

test.each([
  'fire b5',
  'shoot B5',
  'bomb b5',
  '/move b5',
  'Move: B5',
  'fire at 5 b',
  'row 5 column b',
  'column b, row 5',
  'col 2 row 5',
])('%j is a shot at B5, and is previewed', (line) => {
  expect(fired(act(start(), line))).toEqual(['B5']);
  expect(aimOf(gameOf(start()), line)).toBe(41);
});

test.each([
  ['b5 c6', 'one at a time'],
  ['fire b5, c6', 'one at a time'],
  ['с4', 'is Cyrillic'],
  ['fire k5', 'Column K is off the sea'],
  ['v5', 'Column V is off the sea'],
  ['row 11 column c', 'Row 11 is off the sea'],
  ['row', 'Say which row'],
  ['theme', 'needs one of default, light'],
  ['vs hrad', 'Did you mean "hard"?'],
  ['seed', 'needs some text'],
  ['theme pink', 'Unknown theme'],
])('%j changes nothing, and says %j', (line, message) => {
  const before = start();
  expect(act(before, line).modes).toEqual(before.modes);
  expect(said(act(before, line))).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['New Game', 'init'],
  [':q', 'quit'],
  ['surrender', 'resign'],
  ['rules', 'help'],
])('%j is %j', (line, command) => {
  const [one, other] = [line, command].map((text) => ({ ...act(start(), 'a1', text), bar: undefined }));
  expect(one).toEqual(other);
});

test.each([
  [['a1 down'], 'A1-A5'],
  [['a1 v', 'c3 right'], 'A1-A5,C3-F3'],
  [[press('tab'), press('tab'), 'c3 right', 'j10 up'], 'C3-E3,J6-J10'],
  [['a1 a5'], 'A1-A5'],
  [['a1 a5, c1 d1'], 'A1-A5,C1-D1'],
  [['a1 a5', 'random'], 'A1-A5'],
  [['h1 right'], ''],
])('placing by %j settles %j', (actions, fleet) => {
  expect(draftOf(act(start({ preset: 'classic', vs: 'easy' }), actions))).toBe(fleet);
});

test('under russian two lone cells are two ships, and the span is named', () => {
  const state = play(start({ preset: 'russian', vs: 'easy' }), 'a1 a4');
  expect(draftOf(state)).toBe('A1,A4');
  expect(said(state)).toEqual([expect.stringMatching(/two ships of 1.*A1-A4/)]);
});

test.each([
  [['classic'], { preset: 'classic' }],
  [['vs hard', 'russian'], { preset: 'russian', vs: 'hard' }],
  [['mini', 'vs easy', 'vs none'], { preset: 'mini' }],
])('%j starts the game of %j', (lines, flags) => {
  expect(optionsOf(matchOf(play(start(), lines)))).toEqual(optionsOf(matchOf(start(flags))));
});

test('seed deals what --seed does, in its own case, and init goes on from it without a repeat', () => {
  const fleets = (state) => [state, act(state, 'init')].map((each) => matchOf(each).seats[0].target);
  expect(fleets(act(start(), 'seed Two  Words'))).toEqual(fleets(start({ seed: 'Two  Words' })));
  expect(matchOf(act(start(), 'init', 'seed test', 'init')).seed).toBe(`${nextSeed('test')}-2`);
});

test("a duel's init offers the last placement, unless its spans are asked for", () => {
  const again = play(start({ vs: 'easy', ships: '3,2' }), 'A1-C1 A3-B3', '', 'init');
  const own = (state) => fleetName(PRESETS.pacific, fleetOf(matchOf(state), 0));
  expect(own(act(again, ''))).toBe('A1-C1,A3-B3');
  expect(own(act(again, { type: 'answer', line: '' }))).toBe(
    own(start({ vs: 'easy', ships: '3,2', seed: nextSeed('test') })),
  );
});

test('Esc with nothing to close opens the menu, which starts the last setup again', () => {
  const menu = play(start({ preset: 'classic', vs: 'hard' }), 'vs none', 'mini', press('escape'));
  expect(kindsOf(menu)).toEqual(['battle', 'menu']);
  expect(kindsOf(act(menu, press('escape')))).toEqual(['battle']);
  const item = menuItems(menu, 'New game').findIndex(({ label }) => label === 'Last setup');
  expect(matchTitle(matchOf(act(menu, press('down'), press('down'), '', press('click', { item }))))).toBe(
    'Classic vs hard',
  );
});

test('a new game offers no fleet of two people at one keyboard', () => {
  const playing = play(
    start({ vs: 'human', ships: '3' }),
    'ready',
    'A1-C1',
    '',
    'ready',
    'A2-C2',
    '',
    'ready',
    'e5',
    'ready',
  );
  expect(
    [playing, play(playing, 'resign', 'yes')].map((state) => gameOf(play(state, 'init', 'ready')).isLastFleet),
  ).toEqual([false, false]);
});

test('Tab comes to resign only after resume', () => {
  expect(act(start(), { type: 'edit', text: 'res' }, press('tab')).bar.text).toBe('resume');
});

test('Enter does not fire while a hint is about to move the cursor', () => {
  expect(fired(act(start(), 'hint', ''))).toEqual([]);
});
