import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../source/engine/deal';
import { fire, newGame, shotsOf } from '../../source/engine/game';
import { allSunk, hitCount, marksOf, sunkShips } from '../../source/engine/observation';
import { inFull } from '../../source/engine/referee';
import { PRESETS } from '../../source/engine/rules';
import { specOf } from '../../source/engine/rules-spec';
import { applyShot, newTable, shotProblem, winnerOf } from '../../source/engine/turns';
import { smallRules } from '../support/arbitraries';
import { gameOn, runs } from '../support/basics';

const ROW = { width: 6, height: 1, touch: true };

test.each([
  [['5'], { outcome: 'miss' }],
  [['0'], { outcome: 'hit' }],
  [['0', '1'], { outcome: 'sunk', length: 2, sunkShip: [0, 1] }],
  [['2'], { outcome: 'sunk', length: 1, sunkShip: [2] }],
  [['0', '0'], { outcome: 'hit', repeat: true }],
  [['5', '5'], { outcome: 'miss', repeat: true }],
  [['0', '1', '1'], { outcome: 'hit', repeat: true }],
])('the last of the shots %j is %j', (shots, expected) => {
  const game = gameOn(ROW, '0-1,2', shots);
  expect(shotsOf(game).at(-1)).toEqual({ cell: Number(shots.at(-1)), ...expected });
  expect(game.shotCount).toBe(shots.length);
});

test('marks hide unhit ships unless they are shown', () => {
  const game = gameOn(ROW, '0-1,2', ['0', '2', '5']);
  expect(marksOf(game.sees, [])).toEqual(['hit', 'untried', 'sunk', 'untried', 'untried', 'miss']);
  expect(marksOf(game.sees, game.target)[1]).toBe('ship');
});

test('any shots keep the rules', () => {
  const property = fc.property(
    smallRules,
    fc.string(),
    fc.array(fc.nat(), { size: 'medium' }),
    (rules, seed, numbers) => {
      const dealt = deal(specOf(rules), seed);
      fc.pre(dealt.ok);
      const { fleet } = dealt.value;
      const cells = numbers.map((number) => number % (rules.width * rules.height));
      const game = cells.reduce((before, cell) => fire(before, cell), newGame(rules, fleet));
      const sunk = fleet.filter((ship) => ship.every((cell) => cells.includes(cell)));
      expect(shotsOf(game).map((shot) => shot.cell)).toEqual(cells);
      expect(hitCount(game.sees)).toBe(fleet.flat().filter((cell) => cells.includes(cell)).length);
      expect(sunkShips(game.sees).toSorted()).toEqual(rules.announce === 'span' ? sunk.toSorted() : []);
      expect(sunkShips(inFull(game.sees, fleet)).toSorted()).toEqual(sunk.toSorted());
      expect(allSunk(game.sees)).toBe(sunk.length === fleet.length);
    },
  );
  fc.assert(property, runs(100));
});

test('an observation holds only what was announced', () => {
  expect(gameOn(PRESETS.mini, '0-1,7-9', ['0', '1', '7', '7', '4']).sees).toEqual({
    rules: { ...PRESETS.mini, lengths: [3, 2] },
    answers: [
      { cell: 0, outcome: 'hit' },
      { cell: 1, outcome: 'sunk', length: 2, sunkShip: [0, 1] },
      { cell: 7, outcome: 'hit' },
      { cell: 4, outcome: 'miss' },
    ],
  });
});

test.each([
  { name: 'alternate, hit or miss', salvo: false, cells: [0, 5, 5, 0], turns: [1, 0, 1, 0] },
  { name: 'stay on a repeat', salvo: false, cells: [5, 5, 5, 4], turns: [1, 0, 0, 1] },
  {
    name: 'have one shot for each ship afloat in a salvo',
    salvo: true,
    cells: [2, 5, 4, 4, 3],
    turns: [0, 1, 0, 0, 1],
  },
  { name: 'stay with the winner', salvo: false, cells: [0, 0, 1, 1, 5, 2], turns: [1, 0, 1, 0, 1, 1], winner: 1 },
])('turns $name', ({ salvo, cells, turns, winner }) => {
  const game = gameOn({ ...ROW, turns: salvo ? 'salvo' : 'alternate' }, '0-1,2');
  let duel = newTable([game, game]);
  const seen = cells.map((cell) => {
    duel = shotProblem(duel, cell) ? duel : applyShot(duel, cell);
    return duel.turn.side;
  });
  expect(seen).toEqual(turns);
  expect(winnerOf(duel)).toBe(winner);
});
