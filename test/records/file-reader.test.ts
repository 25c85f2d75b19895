import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRecord } from '../../source/records/file-reader';
import { fixture } from '../support/program';

function refusalOf(name, change) {
  const record = JSON.parse(readFileSync(fixture(`${name}.json`), 'utf8'));
  change(record);
  return parseRecord('id', JSON.stringify(record)).error;
}

test.each([
  ['format-2/admiral', ({ games }) => games[0].shots.fill('A1'), 'A1 is bombed twice in a duel'],
  ['format-2/admiral', ({ games }) => games[1].shots.push('D1', 'D2'), 'shots out of turn'],
  ['format-2/admiral', (record) => Object.assign(record, { studied: undefined }), 'has "studied"'],
  ['format-2/volley', ({ games }) => games[0].shots.push('B2'), 'A volley is cut short'],
  ['format-2/resigned', (record) => Object.assign(record, { resigned: 2 }), 'can resign'],
  [
    'format-2/resigned',
    (record) => Object.assign(record, { daily: { date: '2026-03-14', begunOnDate: true } }),
    'A daily is a solo Pacific game',
  ],
  ['format-2/resigned', ({ rules }) => Object.assign(rules, { drawnFrom: '2x1-2' }), 'cannot be drawn from 2x1-2'],
  ['format-2/network', (record) => Object.assign(record, { network: undefined }), 'A network duel has "network"'],
])('%s is refused once it is against the rules: %#', (name, change, cause) => {
  expect(refusalOf(name, () => {})).toBeUndefined();
  expect(refusalOf(name, change)).toContain(cause);
});
