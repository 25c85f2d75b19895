import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkOptions, FLAG_NAMES, FLAG_TYPES } from '../../../source/app/launch/flags';
import { readInvocation } from '../../../source/app/launch/invocation';
import { parseFleet } from '../../../source/engine/fleet';
import { parseCell } from '../../../source/engine/position';
import { PRESETS } from '../../../source/engine/rules';
import { parseShipPlan, parseSize } from '../../../source/engine/rules-spec';
import { readAnswer } from '../../../source/features/advisor/answers';
import { parseDailyDate } from '../../../source/records/calendar';
import { parseRecord } from '../../../source/records/file-reader';
import { makeRecord } from '../../../source/records/file-writer';
import { parseInvitation } from '../../../source/records/network/invitation-text';
import { CONTROLS, hostileText } from '../../support/arbitraries';
import { runs, unwrap } from '../../support/basics';
import { fixture } from '../../support/program';
import { MOMENT } from '../../support/sessions';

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
  ['sizes', (text) => parseSize(text, { bareIsOneRow: false })],
  ['lengths', parseShipPlan],
  ['dates', (text) => parseDailyDate(text, MOMENT)],
  ['options', (text) => checkOptions([`--${text}`])],
  ['advisor lines', (text) => readAnswer(PRESETS.classic, text)],
  ['sinkings', (text) => readAnswer(PRESETS.classic, `a1 sunk ${text}`)],
  ['invitations', (text) => parseInvitation(`${'0'.repeat(16)}@${text}`)],
  ['codes', (text) => parseInvitation(`${text}@x`)],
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
  const word = fc.oneof(
    hostileText,
    fc.constantFrom('mini', 'daily', 'odds', 'stats', 'review', 'resume', 'retry', 'host', 'join', 'relay'),
    fc.constantFrom('puzzle', 'arena', 'bot', 'abandon', 'hard'),
  );
  const property = fc.property(fc.array(word, { maxLength: 2 }), fc.array(flag, { maxLength: 3 }), (words, flags) => {
    expectValueOrCleanMessage(readInvocation(words, Object.fromEntries(flags), MOMENT));
  });
  fc.assert(property, runs(300));
});

const FILES = [
  'format-1/solo',
  'format-1/duel',
  ...['resigned', 'admiral', 'volley', 'network'].map((name) => `format-2/${name}`),
];

test.each(FILES)('a %s file with any one value changed is opened whole or cleanly refused', (name) => {
  const text = readFileSync(fixture(`${name}.json`), 'utf8');
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    hostileText,
    fc.integer({ min: -1, max: 30 }),
    fc.constantFrom('A1', 'J10'),
  );
  const property = fc.property(fc.nat(text.split('\n').length), value, (target, replacement) => {
    let at = 0;
    const changed = JSON.stringify(JSON.parse(text, (_, old) => (at++ === target ? replacement : old)));
    const result = parseRecord('id', changed);
    expectValueOrCleanMessage(result);
    if (result.ok)
      expect(unwrap(parseRecord('id', makeRecord(result.value)))).toEqual({ ...result.value, old: undefined });
  });
  fc.assert(property, runs(300));
});
