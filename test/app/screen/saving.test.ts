import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { KEY, typed } from '../../support/basics';
import { openScreen } from '../../support/screen';

const TINY = { size: '5x1', layout: '0-1' };

function shotsIn(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).games[0].shots.join());
}

function blockedFolder() {
  const obstacle = join(temporaryFolder(), 'obstacle');
  writeFileSync(obstacle, '');
  return { folder: join(obstacle, 'games'), clear: () => rmSync(obstacle) };
}

test("reviewing another process's finish of this game does not let a shot overwrite it", async () => {
  const folder = temporaryFolder();
  const first = openScreen({ ...TINY, folder, runId: 'first' });
  await first.press(typed('4'));
  await openScreen({ folder, runId: 'second' }).press(typed('resume', '0', '1'));
  expect(await first.press(typed('stats', ''))).toMatch(/3 guesses.*Lesson/s);
  await first.press(KEY.escape);
  await first.press(KEY.escape);
  expect(await first.press(typed('3'))).toContain('You go on in a copy');
  expect(shotsIn(folder).sort()).toEqual(['4,0,1', '4,3']);
});

test('the header says that a game is not saved, until it is again', async () => {
  const { folder, clear } = blockedFolder();
  const screen = openScreen({ ...TINY, folder });
  expect(await screen.press(typed('4', '3'))).toContain('not saved');
  clear();
  expect(await screen.press(typed('2'))).not.toContain('not saved');
  expect(shotsIn(folder)).toEqual(['4,3,2']);
});

test('nothing is promised of a game that was not saved, and leaving tries once more', async () => {
  const { folder, clear } = blockedFolder();
  const screen = openScreen({ size: '2x1', ships: '2', folder });
  expect(await screen.press(typed('0', 'init'))).not.toContain('brings the old one back');
  expect(await screen.press(typed('1', '0'))).toContain('Not saved yet.');
  clear();
  await screen.press('\x04');
  expect(shotsIn(folder)).toEqual(['1,0']);
});

test('a bad file is named once on the message line, and many are summed up', async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'a.json'), '');
  const screen = openScreen({ folder });
  await screen.press(typed('resume'));
  screen.store.dispatch({ type: 'greet' });
  expect((await screen.press()).match(/Skipped a\.json/g)).toHaveLength(1);
  for (const name of 'bcd') writeFileSync(join(folder, `${name}.json`), '');
  expect(await screen.press(typed('stats'))).toContain('3 more were skipped');
});
