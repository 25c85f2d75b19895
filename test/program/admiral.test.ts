import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { NEWEST_FORMAT } from '../../source/records/file-format';
import { mapInTurn } from '../support/basics';
import { newHome } from '../support/program';

const SMALL = ['--size', '6', '--ships', '3,2', '--save'];
const OWN = ['A1-C1', 'E6-F6'];
const duel = (rival, seed, own = OWN) => [...SMALL, '--vs', rival, '--seed', seed, '--my-layout', own.join()];
const CELLS = [...'123456'].flatMap((row) => [...'abcdef'].map((column) => column + row));
const admiralsGame = (home) => home.games().find((game) => game.duel?.opponent === 'admiral');

test('it studies finished duels under the same rules and nothing else, and says so', async () => {
  const home = newHome();
  await home.run(duel('easy', 'finished'), CELLS);
  await home.run(duel('easy', 'unfinished', ['A3-C3', 'E4-F4']), ['a1']);
  await home.run(
    ['--size', '7', '--ships', '3,2', '--save', '--vs', 'easy', '--my-layout', 'A2-C2,E5-F5'],
    ['a1', 'resign'],
  );
  await home.run(SMALL, CELLS);
  expect((await home.run(duel('admiral', 'x'), ['a1'])).stdout).toContain('The admiral has studied your last fleet.');
  expect(admiralsGame(home)).toMatchObject({ format: NEWEST_FORMAT, studied: [OWN] });
});

test('a resumed duel goes on alike, though other duels have ended since', async () => {
  const [whole, broken] = [newHome(), newHome()];
  const stranger = await whole.run(duel('admiral', 'x'), CELLS);
  expect(stranger.stdout).not.toContain('studied');
  await broken.run(duel('admiral', 'x'), CELLS.slice(0, 2));
  await broken.run(duel('easy', 'finished'), CELLS);
  await broken.run(['resume'], CELLS.slice(2));
  expect(admiralsGame(broken)).toMatchObject({ studied: [], games: admiralsGame(whole).games });
  expect(Object.keys((await whole.stats()).duels)).toContain('admiral');
});

test('a file that has lost what the admiral studied is refused', async () => {
  const home = newHome();
  await home.run(duel('admiral', 'x'), ['a1']);
  const file = join(home.folder, home.names()[0]);
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), studied: undefined }));
  expect((await home.run(['stats'])).stderr).toContain('"studied"');
});

test.each([
  ['admiral', 2],
  ['hard', 0],
])('against %s, hint and heat say %i times that the odds are for a random fleet', async (rival, times) => {
  const { stdout } = await newHome().run(duel(rival, 'x'), ['hint', 'heat']);
  expect(stdout.split('for a fleet placed at random')).toHaveLength(times + 1);
});

test('the review of a duel says how well the fleet was hidden', async () => {
  const [corners, middle] = await mapInTurn([OWN, ['B3-D3', 'C4-D4']], async (own) => {
    const home = newHome();
    await home.run(duel('easy', 'x', own), CELLS);
    return JSON.parse((await home.run(['review', '--json'])).stdout).hiding;
  });
  expect(corners.usual).toBe(middle.usual);
  expect(corners.mean).toBeGreaterThan(middle.mean + 3);
});
