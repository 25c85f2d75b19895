import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkFleet, lengthsOf, parseFleet } from '../../source/engine/fleet';
import { HOUSE_RULES } from '../../source/engine/house-rules';
import { parseCell } from '../../source/engine/position';
import { PRESETS } from '../../source/engine/rules';
import { parseShipPlan, parseSize } from '../../source/engine/rules-spec';
import { checkOptions, FLAG_NAMES, FLAG_TYPES } from '../../source/launch/flags';
import { readInvocation } from '../../source/launch/invocation';
import { parseDailyDate } from '../../source/records/calendar';
import { makeRecord, parseRecord } from '../../source/records/file-format';
import { isOver, isStorable, rulesOf } from '../../source/records/match';
import { readAnswer } from '../../source/session/modes/advisor/answers';
import { CONTROLS, hostileText } from '../support/arbitraries';
import { runs, unwrap } from '../support/basics';
import { fixture } from '../support/program';
import { gameOf, MOMENT, matchOf, play, press, said, start } from '../support/sessions';

function expectValueOrCleanMessage(result) {
  if (result.ok) return;
  expect(result.error).toMatch(/^\S.{5,300}$/u);
  expect(result.error).not.toMatch(CONTROLS);
  expect(result.error).not.toMatch(/undefined|NaN|\[object/);
}

test.each([
  ['positions', (text) => parseCell(PRESETS.pacific, text)],
  ['indices', (text) => parseCell(PRESETS.mini, text)],
  ['spans', (text) => parseFleet(PRESETS.russian, text)],
  ['sizes', (text) => parseSize(text, false)],
  ['lengths', parseShipPlan],
  ['dates', (text) => parseDailyDate(text, MOMENT.today)],
  ['options', (text) => checkOptions([`--${text}`])],
  ['advisor lines', (text) => readAnswer(PRESETS.classic, text)],
  ['sinkings', (text) => readAnswer(PRESETS.classic, `a1 sunk ${text}`)],
  ['saved files', (text) => parseRecord('id', text)],
])('any text is read or cleanly refused: %s', (_, parse) => {
  fc.assert(
    fc.property(hostileText, (text) => expectValueOrCleanMessage(parse(text))),
    runs(300),
  );
});

test('any words and flags are read or cleanly refused', () => {
  const text = fc.oneof(hostileText, fc.constantFrom('3', '8x8', '2,2', '3x1-2', 'A1-B1', '0-1', 'easy', 'human'));
  const flag = fc
    .constantFrom(...FLAG_NAMES)
    .chain((name) => fc.tuple(fc.constant(name), FLAG_TYPES[name].type === 'string' ? text : fc.boolean()));
  const word = fc.oneof(hostileText, fc.constantFrom('mini', 'daily', 'odds', 'stats', 'review', 'resume'));
  const property = fc.property(fc.array(word, { maxLength: 2 }), fc.array(flag, { maxLength: 3 }), (words, flags) => {
    expectValueOrCleanMessage(readInvocation(words, Object.fromEntries(flags), MOMENT.today));
  });
  fc.assert(property, runs(300));
});

test.each(['solo', 'duel'])('a %s file with any one value changed is opened whole or cleanly refused', (name) => {
  const text = readFileSync(fixture(`format-1/${name}.json`), 'utf8');
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    hostileText,
    fc.integer({ min: -1, max: 30 }),
    fc.constantFrom('A1', 'J10'),
  );
  const property = fc.property(fc.nat(90), value, (target, replacement) => {
    let at = 0;
    const changed = JSON.stringify(JSON.parse(text, (_, old) => (at++ === target ? replacement : old)));
    const result = parseRecord('id', changed);
    expectValueOrCleanMessage(result);
    if (result.ok) expect(unwrap(parseRecord('id', makeRecord(result.value)))).toEqual(result.value);
  });
  fc.assert(property, runs(300));
});

const step = fc.record({ rows: fc.integer({ min: -2, max: 2 }), columns: fc.integer({ min: -2, max: 2 }) });
const position = fc.tuple(fc.constantFrom('a', 'b', 'c', 'd', ''), fc.nat(9)).map((parts) => parts.join(''));
const action = fc.oneof(
  { weight: 8, arbitrary: position },
  {
    weight: 3,
    arbitrary: fc.constantFrom('', '', 'ready', 'rotate', 'shuffle', 'a1-b1', 'a3-a4', '2-3', 'hint', 'heat', 'show'),
  },
  fc.constantFrom(
    'init',
    'resign',
    'menu',
    'random',
    'a1 down',
    'vs easy',
    'seed x',
    'status',
    'row 2',
    'retry',
    'answer',
    'next',
    'share',
    'rival',
    'a1 b2',
    'undo',
    'odds',
    'b2 hit',
    'sunk',
    'preferences',
    'setup',
    'help',
    'review',
    'stats',
    'resume',
    'daily',
    'mini',
    '2,1',
    'hard',
  ),
  hostileText,
  step.map((step) => press('up', { step })),
  fc.record({ type: fc.constant('edit'), text: fc.oneof(position, hostileText) }),
  fc.constantFrom(
    press('tab'),
    press('escape'),
    press('click', { cell: 0 }),
    press('ctrl+p'),
    press('drag', { cell: 1 }),
    press('release'),
    press('rightClick', { cell: 0 }),
  ),
);

function expectRulesKept(before, state) {
  const { match, draft, cursor = 0 } = gameOf(state);
  const rules = rulesOf(match);
  const games = match.seats;
  const fleets = [...games.map((game) => game.target), ...(draft ? [draft.fleet] : [])];
  for (const fleet of fleets) expect(lengthsOf(unwrap(checkFleet(rules, fleet)))).toEqual(rules.lengths);
  expect(cursor).toBeLessThan(rules.width * rules.height);
  expect(said(state).join('')).not.toMatch(CONTROLS);
  if (isStorable(match)) expect(unwrap(parseRecord(match.id, makeRecord(match)))).toEqual(match);
  if (match.id !== matchOf(before).id) return;
  if (isOver(matchOf(before))) expect(match).toBe(matchOf(before));
  expect(rules.turns === 'volley' ? [0, 1, 2] : [0, 1]).toContain(
    games[0].shotCount - matchOf(before).seats[0].shotCount,
  );
  expect(match.assists).toEqual(expect.arrayContaining(matchOf(before).assists));
}

test('no run of actions throws or breaks a rule, and every state is stored whole', () => {
  const flags = fc.record({
    asks: fc.boolean(),
    size: fc.constantFrom('3x3', '4x4', '9x1'),
    ships: fc.constantFrom('2', '2,1', '2x1-2'),
    touch: fc.boolean(),
    seed: hostileText,
    duel: fc.constantFrom(
      {},
      { vs: 'easy' },
      { vs: 'hard', salvo: true },
      { vs: 'human' },
      { vs: 'medium', turns: 'volley', first: 'coin' },
      { vs: 'hard', turns: 'volley' },
      { vs: 'human', turns: 'again', first: 'rival' },
    ),
    announce: fc.constantFrom(...HOUSE_RULES.announce),
  });
  const property = fc.property(
    flags,
    fc.array(action, { minLength: 20, maxLength: 80 }),
    ({ duel, asks, ...rest }, actions) => {
      actions.reduce(
        (before, next) => {
          const state = play(before, asks && typeof next === 'string' ? { type: 'answer', line: next } : next);
          expectRulesKept(before, state);
          return state;
        },
        start({ ...rest, ...duel }),
      );
    },
  );
  fc.assert(property, runs(60));
});
