import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PUZZLES } from '../../source/features/puzzle/records/kind';
import { BATTLES } from '../../source/records/kinds';
import { DAILY_SHOTS, SHORT_LAYOUT, SHORT_SHIPS, unwrap } from '../support/basics';
import { fixture, newHome } from '../support/program';

const DAILY = ['daily', '2026-03-14', '--save'];
const copyOf = (name) => {
  const home = newHome();
  cpSync(fixture(name), home.folder, { recursive: true });
  return home;
};

test("a review of a friend's daily shows its fleet, so the player's own sets no record", async () => {
  const [friend, home] = [newHome(), newHome()];
  await friend.run(DAILY, DAILY_SHOTS);
  await home.run([
    'review',
    join(
      friend.folder,
      friend.names().find((name) => name.endsWith('.json')),
    ),
    '--save',
  ]);
  expect((await home.run(DAILY, DAILY_SHOTS.slice(1))).stdout).toMatch(/18.*before/);
  expect((await home.stats()).solo.pacific).toMatchObject({ finished: 1, replayed: 1, counted: 0, best: null });
});

test('a pipe leaves the stored daily puzzle alone, unless it is told to save', async () => {
  const home = newHome();
  const args = ['puzzle', 'daily', '2026-03-14'];
  const files = () =>
    readdirSync(join(home.folder, 'puzzles')).map((name) => readFileSync(join(home.folder, 'puzzles', name), 'utf8'));
  await home.run([...args, '--save'], ['water row 1']);
  const before = files();
  await home.run(args, ['water row 3']);
  expect(files()).toEqual(before);
});

test('in line mode "resume" passes over a newer duel of two people', async () => {
  const home = copyOf('format-4/unfinished');
  expect(await home.run(['resume'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Resumed after 1 guess'),
  });
});

test('the frozen files of games 4 and puzzles 2 are read whole', () => {
  for (const [kind, folder] of [
    [BATTLES, 'format-4'],
    [BATTLES, 'format-4/unfinished'],
    [BATTLES, 'format-4/rematch'],
    [PUZZLES, 'puzzle-format-2'],
  ]) {
    const names = readdirSync(fixture(folder)).filter((name) => name.endsWith('.json'));
    expect(names.length).toBeGreaterThan(0);
    for (const text of names.map((name) => readFileSync(fixture(`${folder}/${name}`), 'utf8')))
      expect(JSON.parse(kind.serialize(unwrap(kind.parse('id', text))))).toEqual({
        ...JSON.parse(text),
        format: expect.any(Number),
        ...('score' in JSON.parse(text) && { score: undefined, rescore: true }),
      });
  }
});

test.each(['beat', 'bot', 'network'])('the frozen file %s of games 5 is read whole', (name) => {
  const text = readFileSync(fixture(`format-5/${name}.json`), 'utf8');
  expect(JSON.parse(BATTLES.serialize(unwrap(BATTLES.parse('id', text))))).toEqual({
    ...JSON.parse(text),
    format: expect.any(Number),
  });
});

test("the manual's example of a game's file is read whole", () => {
  const [, text] = /^```json\n(.*?)^```/ms.exec(readFileSync('docs/files.md', 'utf8'));
  expect(JSON.parse(BATTLES.serialize(unwrap(BATTLES.parse('id', text))))).toMatchObject(JSON.parse(text));
});

test('old files keep their verdicts, also once the game that gave a fleet away is written anew', async () => {
  const home = copyOf('format-1-history');
  const { solo } = JSON.parse(readFileSync(fixture('format-1-history.stats.json'), 'utf8'));
  for (const group of Object.values(solo))
    Object.assign(group, { skill: expect.any(Number), habit: expect.toBeOneOf([null, expect.any(String)]) });
  expect(solo.mini).toMatchObject({ finished: 3, replayed: 1, counted: 2 });
  expect((await home.stats()).solo).toMatchObject(solo);
  rmSync(join(home.folder, 'cache'), { recursive: true });
  await home.run(['resume'], ['19']);
  await home.run(['resume'], ['18']);
  expect((await home.stats()).solo).toMatchObject(solo);
});

test('a copy of a finished duel counts once', async () => {
  const home = newHome();
  await home.run(['--layout', SHORT_LAYOUT, '--vs', 'easy', '--save'], ['', ...SHORT_SHIPS]);
  cpSync(join(home.folder, home.names()[0]), join(home.folder, 'copy.json'));
  expect((await home.stats()).duels.easy).toMatchObject({ wins: 1, losses: 0, assisted: 1 });
});

test('of one daily that was finished on two machines, only the first to end counts', async () => {
  const [home, other] = [newHome(), newHome()];
  await home.runProcess(DAILY, DAILY_SHOTS);
  await other.runProcess(DAILY, DAILY_SHOTS.slice(1));
  cpSync(other.folder, home.folder, { recursive: true });
  expect((await home.stats()).solo.pacific).toMatchObject({ counted: 1, replayed: 1, best: DAILY_SHOTS.length });
});
