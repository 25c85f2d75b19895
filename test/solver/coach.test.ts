import { expect, test } from 'vitest';
import { dealtGame, playedOut } from '../../scripts/games';
import { sum } from '../../source/common/numbers';
import { noProgress } from '../../source/common/progress';
import { cellName, parityOf } from '../../source/engine/cell';
import { aimsOf, newGame } from '../../source/engine/game';
import { observationOf } from '../../source/engine/observation';
import { PRESETS } from '../../source/engine/rules';
import { placementsOf } from '../../source/engine/ship';
import { adviseInPlay } from '../../source/solver/advice';
import { judge } from '../../source/solver/grading';
import { parOf } from '../../source/solver/par';
import { whyBest } from '../../source/solver/reasons';
import { reviewShots } from '../../source/solver/review';
import { gameOn } from '../support/basics';

const { mini, classic } = PRESETS;

const coach = (observation) => adviseInPlay(observation).choice.cells[0];

function reviewOf(game) {
  return reviewShots(game.sees, aimsOf(game), noProgress);
}

test('the coach plays mini in the optimal 108/17 guesses', () => {
  expect(sum(placementsOf(mini, 4).map((ship) => playedOut(newGame(mini, [ship]), coach, '').shotCount))).toBe(108);
});

test('two fleets that gave the same answers get the same advice', () => {
  const shots = ['a1', 'b1', 'e5', 'j9'];
  const [first, second] = ['A1-B1,E5-E7,G2-J2', 'A1-B1,C5-E5,A7-A10'].map((layout) => gameOn(classic, layout, shots));
  expect(adviseInPlay(first.sees)).toEqual(adviseInPlay(second.sees));
});

test.each([
  ['certain', mini, '0-3', ['0'], ['1', '2', '3']],
  ['room', classic, 'A1-E1,A2-D2,A3-C3,A4-C4,A5-B5', [], ['E5', 'F5', 'E6', 'F6']],
  ['line', classic, 'A1-E1,A2-D2,A3-C3,A4-C4,A5-B5', ['a1', 'b1'], ['C1']],
])('the reason "%s" goes with the right cells', (reason, rules, layout, shots, cells) => {
  const sees = gameOn(rules, layout, shots).sees;
  const advice = adviseInPlay(sees);
  const { choice } = advice;
  expect({
    reason: whyBest(sees, advice, choice.cells[0]).kind,
    cells: choice.cells.map((cell) => cellName(rules, cell)),
  }).toEqual({
    reason,
    cells,
  });
});

test.each([
  ['a10', 1],
  ['j10', 0],
])('after a miss at %s, the hunt keeps to that colour of the checkerboard', (miss, colour) => {
  const game = gameOn(classic, 'A1-E1,A2-D2,A3-C3,A4-C4,A5-B5', [miss]);
  expect(parityOf(classic, coach(game.sees))).toBe(colour);
});

test("the coach's own game has no mistake, though not every shot was the hottest, and its length is par", () => {
  const game = playedOut(dealtGame(classic, 'own game'), coach, '');
  const review = reviewOf(game);
  const tried = (shots) => review.shots.slice(0, shots).map((shot) => shot.cell);
  const cooler = review.shots.filter(({ advice: { chances }, chance }, index) =>
    chances.some((other, cell) => other > chance + 1e-9 && !tried(index).includes(cell)),
  );
  expect(review).toMatchObject({ skill: 100, costliest: [] });
  expect(cooler.length).toBeGreaterThan(0);
  expect(parOf(game.sees.rules, game.target, noProgress)).toBe(game.shotCount);
});

test('a review judges each shot on what was known then', () => {
  const review = reviewOf(gameOn(mini, '0-3', ['19', '0', '10', '0', '1', '2', '3']));
  expect(review.shots.map(({ chance }) => chance)).toEqual([1 / 17, 1 / 16, 0, 0, 1, 1, 1]);
  expect(review.shots.map(({ lucky }) => lucky)).toEqual([false, true, false, false, false, false, false]);
  expect(review.shots.map(({ wasted }) => wasted)).toEqual([false, false, true, true, false, false, false]);
  expect(review.shots[3].outcome).toBe('repeat');
  expect(review.skill).toBeCloseTo((100 * (1 / 4 + 1 / 4 + 0 + 0 + 3)) / 7, 9);
  expect(review.luck).toBeCloseTo(1 - 1 / 17 - 1 / 16, 9);
  expect(review.costliest).toEqual([2, 3, 1]);
});

test('there is no review and no par where the odds are estimates', () => {
  const game = playedOut(dealtGame({ ...mini, width: 100, lengths: new Array(30).fill(1) }, 'a'), coach, '');
  expect(reviewOf(game)).toBeUndefined();
  expect(parOf(game.sees.rules, game.target, noProgress)).toBeNull();
});

test('a cost exactly on a boundary gets the worse grade', () => {
  const game = gameOn(
    { width: 5, height: 4, touch: true },
    'C4-D4,B1-B2,B3-E3',
    'A4 C4 B1 E4 E2 A1 C3 B3 D2 A3'.split(' '),
  );
  const { shots } = reviewShots(game.sees, aimsOf(game), noProgress);
  const onBoundary = shots.filter(({ cost }) => [0.1, 0.25].some((least) => Math.abs(cost - least) < 1e-9));
  expect(onBoundary.map(({ cost, grade }) => [cost, grade])).toContainEqual([0.25, 'blunder']);
  const empty = observationOf(game.sees.rules);
  const advice = { ...shots[0].advice, chances: shots[0].advice.chances.with(0, 0.6).with(7, 0.7) };
  expect(judge(empty, advice, 0, 'miss', 7)).toMatchObject({ cost: 0.1, grade: 'mistake' });
});
