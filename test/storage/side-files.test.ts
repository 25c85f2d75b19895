import { mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../scripts/program';
import { perform, storageIn } from '../../source/app/store/work';
import { range } from '../../source/common/numbers';
import { accept } from '../../source/common/result';
import { observationOf } from '../../source/engine/observation';
import { PRESETS } from '../../source/engine/rules';
import { positionsText } from '../../source/features/advisor/position-file';
import { readCredentials } from '../../source/storage/credentials';
import { fixture, newHome, run, runProcess } from '../support/program';

function filesWith(name, text) {
  const folder = temporaryFolder();
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return { path, ...storageIn({ data: accept(folder), config: accept(folder), cache: accept(folder) }) };
}

const positionOn = (width) => observationOf({ ...PRESETS.classic, width }, [{ cell: 0, outcome: 'miss' }]);
const POSITIONS = positionsText(
  [positionOn(10)],
  range(9).map((more) => positionOn(11 + more)),
);

test.each([
  ['a wrong word', (text) => text.replace('A1 miss', 'A1 mis')],
  ['a wrong field', (text) => text.replace('"width"', '"widht"')],
  ['a lost quote', (text) => text.replace('"A1 miss"', '"A1 miss')],
  ['a lost comma', (text) => text.replace('"width": 10,', '"width": 10')],
  ['a lost comma in a file of one line', (text) => JSON.stringify(JSON.parse(text)).replace('10,', '10 ')],
])('%s costs the advisor one position, and the old file is kept', async (_, damage) => {
  const files = filesWith('advisor/positions.json', damage(POSITIONS));
  expect(files.positions.read().notices).toEqual([expect.stringMatching(/^Skipped part of positions\.json: /)]);
  await perform(files, { kind: 'keep', positions: [positionOn(20)] });
  expect(files.positions.read()).toEqual({
    entries: [20, 11, 12, 13, 14, 15, 16, 17, 18, 19].map(positionOn),
    notices: [],
  });
  expect(readFileSync(`${files.path}.damaged`, 'utf8')).toBe(damage(POSITIONS));
});

test.each(['3', 'flase', '"no"'])('the preference "mouse": %s costs no other', async (value) => {
  const files = filesWith('preferences.json', `{"mouse": ${value}, "theme": "light"}`);
  await perform(files, { kind: 'remember', change: { animation: false } });
  expect(JSON.parse(readFileSync(files.path, 'utf8'))).toEqual({ theme: 'light', animation: false });
});

test('a file of nothing but brackets gives a notice', () => {
  expect(filesWith('preferences.json', '['.repeat(100_000)).preferences.read().notices).toHaveLength(1);
});

test('new folders are private', async () => {
  const parent = join(temporaryFolder(), 'parent');
  await run(['mini', '--save'], ['0'], { BATTLESHIP_HOME: join(parent, 'games') });
  expect([parent, join(parent, 'games')].map((folder) => statSync(folder).mode & 0o777)).toEqual([0o700, 0o700]);
});

test('a rename that is refused for a moment is tried again', () => {
  const home = newHome();
  const env = { ...home.env, NODE_OPTIONS: `--require ${fixture('busy-rename.cjs')}` };
  expect(runProcess(['mini', '--save'], ['0'], env).stdout).not.toContain('not being saved');
  expect(home.games()).toHaveLength(1);
});

test('the frozen key and preferences of 1.3.0 are read whole', () => {
  const stored = (name) => readFileSync(fixture(`format-4/rematch/${name}`), 'utf8');
  const { credentials } = readCredentials(fixture('format-4/rematch'), 'guest');
  expect(credentials).toEqual(JSON.parse(stored('keys/guest.json')).pass);
  const { entries } = filesWith('preferences.json', stored('config/preferences.json')).preferences.read();
  expect(Object.assign({}, ...entries)).toEqual(JSON.parse(stored('config/preferences.json')));
});
