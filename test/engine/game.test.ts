import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../source/engine/deal';
import { fireInDuel, newDuel, winnerOf } from '../../source/engine/duel';
import { fire, hitCount, isWon, marksOf, newGame, shotsOf, sunkShips } from '../../source/engine/game';
import { observe } from '../../source/engine/observation';
import { recipeOf } from '../../source/engine/recipe';
import { PRESETS } from '../../source/engine/rules';
import { smallRules } from '../support/arbitraries';
import { gameOn, runs } from '../support/basics';

const ROW = { width: 6, height: 1, touch: true };

test.each([
  [['5'], { outcome: 'miss', repeat: false }],
  [['0'], { outcome: 'hit', repeat: false }],
  [['0', '1'], { outcome: 'sunk', repeat: false, sunk: [0, 1] }],
  [['2'], { outcome: 'sunk', repeat: false, sunk: [2] }],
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
  expect(marksOf(game, false)).toEqual(['hit', 'untried', 'sunk', 'untried', 'untried', 'miss']);
  expect(marksOf(game, true)[1]).toBe('ship');
});

test('any shots keep the rules', () => {
  const property = fc.property(
    smallRules,
    fc.string(),
    fc.array(fc.nat(), { size: 'medium' }),
    (rules, seed, numbers) => {
      const dealt = deal(recipeOf(rules), seed);
      fc.pre(dealt.ok);
      const { fleet } = dealt.value;
      const cells = numbers.map((number) => number % (rules.width * rules.height));
      const game = cells.reduce((before, cell) => fire(before, cell).game, newGame(rules, fleet));
      const sunk = fleet.filter((ship) => ship.every((cell) => cells.includes(cell)));
      expect(shotsOf(game).map((shot) => shot.cell)).toEqual(cells);
      expect(hitCount(game)).toBe(fleet.flat().filter((cell) => cells.includes(cell)).length);
      expect(sunkShips(game).toSorted()).toEqual(sunk.toSorted());
      expect(isWon(game)).toBe(sunk.length === fleet.length);
    },
  );
  fc.assert(property, runs(100));
});

test('an observation holds only what was announced', () => {
  expect(observe(gameOn(PRESETS.mini, '0-1,7-9', ['0', '1', '7', '7', '4']))).toEqual({
    rules: { width: 20, height: 1, touch: true, lengths: [3, 2] },
    answers: [
      { cell: 0, outcome: 'hit' },
      { cell: 1, outcome: 'sunk', sunkLength: 2, sunkShip: [0, 1] },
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
  const { rules, fleet } = gameOn(ROW, '0-1,2');
  let duel = newDuel(rules, [fleet, fleet], salvo);
  const seen = cells.map((cell) => {
    duel = fireInDuel(duel, cell).duel;
    return duel.turn;
  });
  expect(seen).toEqual(turns);
  expect(winnerOf(duel)).toBe(winner);
});
