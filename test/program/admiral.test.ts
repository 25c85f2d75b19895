import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newHome } from '../support/program';

const SMALL = ['--size', '6', '--ships', '3,2', '--save'];
const OWN = ['A1-C1', 'E6-F6'];
const duel = (rival, seed, own = OWN) => [...SMALL, '--vs', rival, '--seed', seed, '--my-layout', own.join()];
const CELLS = [...'123456'].flatMap((row) => [...'abcdef'].map((column) => column + row));
const admiralsGame = (home) => home.games().find((game) => game.duel?.opponent === 'admiral');

test('it studies finished duels under the same rules and nothing else, and says so', () => {
  const home = newHome();
  home.run(duel('easy', 'finished'), CELLS);
  home.run(duel('easy', 'unfinished', ['A3-C3', 'E4-F4']), ['a1']);
  home.run(['--size', '7', '--ships', '3,2', '--save', '--vs', 'easy', '--my-layout', 'A2-C2,E5-F5'], ['a1', 'resign']);
  home.run(SMALL, CELLS);
  expect(home.run(duel('admiral', 'x'), ['a1']).stdout).toContain('The admiral has studied your last fleet.');
  expect(admiralsGame(home)).toMatchObject({ format: 4, studied: [OWN] });
});

test('a resumed duel goes on alike, though other duels have ended since', () => {
  const [whole, broken] = [newHome(), newHome()];
  const stranger = whole.run(duel('admiral', 'x'), CELLS);
  expect(stranger.stdout).not.toContain('studied');
  broken.run(duel('admiral', 'x'), CELLS.slice(0, 2));
  broken.run(duel('easy', 'finished'), CELLS);
  broken.run(['resume'], CELLS.slice(2));
  expect(admiralsGame(broken)).toMatchObject({ studied: [], games: admiralsGame(whole).games });
  expect(Object.keys(whole.stats().duels)).toContain('admiral');
});

test('a file that has lost what the admiral studied is refused', () => {
  const home = newHome();
  home.run(duel('admiral', 'x'), ['a1']);
  const file = join(home.folder, home.names()[0]);
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), studied: undefined }));
  expect(home.run(['stats']).stderr).toContain('"studied"');
});

test.each([
  ['admiral', 2],
  ['hard', 0],
])('against %s, hint and heat say %i times that the odds are for a random fleet', (rival, times) => {
  const { stdout } = newHome().run(duel(rival, 'x'), ['hint', 'heat']);
  expect(stdout.split('for a fleet placed at random')).toHaveLength(times + 1);
});

test('the review of a duel says how well the fleet was hidden', () => {
  const [corners, middle] = [OWN, ['B3-D3', 'C4-D4']].map((own) => {
    const home = newHome();
    home.run(duel('easy', 'x', own), CELLS);
    return JSON.parse(home.run(['review', '--json']).stdout).hiding;
  });
  expect(corners.usual).toBe(middle.usual);
  expect(corners.mean).toBeGreaterThan(middle.mean + 3);
});
