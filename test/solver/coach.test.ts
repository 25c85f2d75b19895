import { expect, test } from 'vitest';
import { scriptedShots } from '../../scripts/bench/players';
import { dealtGame, playedOut } from '../../scripts/games';
import { range, sum } from '../../source/common/numbers';
import { noProgress } from '../../source/common/progress';
import { cellName, parityOf } from '../../source/engine/cell';
import { aimsOf, newGame } from '../../source/engine/game';
import { observationOf } from '../../source/engine/observation';
import { PRESETS } from '../../source/engine/rules';
import { placementsOf } from '../../source/engine/ship';
import { adviseInPlay } from '../../source/solver/advice';
import { judge } from '../../source/solver/grading';
import { habitsOf } from '../../source/solver/habits';
import { estimatePar, knownPar } from '../../source/solver/par';
import { whyBest } from '../../source/solver/reasons';
import { reviewShots } from '../../source/solver/review';
import { gameOn, PACIFIC_LAYOUT } from '../support/basics';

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

test("the coach's own game has no mistake, though not every shot was the hottest", () => {
  const game = playedOut(dealtGame(classic, 'own game'), coach, '');
  const review = reviewOf(game);
  const tried = (shots) => review.shots.slice(0, shots).map((shot) => shot.cell);
  const cooler = review.shots.filter(({ advice: { chances }, chance }, index) =>
    chances.some((other, cell) => other > chance + 1e-9 && !tried(index).includes(cell)),
  );
  expect(review).toMatchObject({ lost: 0, costliest: [], moments: [] });
  expect(cooler.length).toBeGreaterThan(0);
});

test('a review judges each shot on what was known then', () => {
  const review = reviewOf(gameOn(mini, '0-3', ['19', '0', '10', '0', '1', '2', '3']));
  expect(review.shots.map(({ chance }) => chance)).toEqual([1 / 17, 1 / 16, 0, 0, 1, 1, 1]);
  expect(review.shots.map(({ lucky }) => lucky)).toEqual([false, true, false, false, false, false, false]);
  expect(review.shots.map(({ wasted }) => wasted)).toEqual([false, false, true, true, false, false, false]);
  expect(review.shots[3].outcome).toBe('repeat');
  // An end has a quarter of the best cell's score.
  const atAnEnd = Number((0.75 ** 1.75).toFixed(3));
  expect(review.shots.map(({ cost }) => cost)).toEqual([atAnEnd, atAnEnd, 1, 1, 0, 0, 0]);
  expect(review).toMatchObject({ lost: expect.closeTo(2 + 2 * atAnEnd), costliest: [2, 3, 0] });
  expect(review.moments).not.toContain(3);
});

test('there is no review and no par where the odds are estimates', () => {
  const game = playedOut(dealtGame({ ...mini, width: 100, lengths: new Array(30).fill(1) }, 'a'), coach, '');
  expect(reviewOf(game)).toBeUndefined();
  expect(estimatePar(game.sees.rules, noProgress)).toBeNull();
});

test.each([
  [199, 'good'],
  [200, 'inaccuracy'],
  [400, 'mistake'],
  [750, 'blunder'],
])('a cost of %i thousandths is graded %s', (cost, grade) => {
  const empty = observationOf(classic);
  const advice = adviseInPlay(empty);
  const costs = { ...advice.costs, ofCells: advice.costs.ofCells.with(0, cost) };
  expect(judge(empty, { ...advice, costs }, 0, 'miss', 44).grade).toBe(grade);
});

test('par under other rules is near the mean over every fleet', () => {
  const rules = { ...mini, width: 30 };
  const games = placementsOf(rules, 4).map((ship) => playedOut(newGame(rules, [ship]), coach, '').shotCount);
  expect(Math.abs(estimatePar(rules, noProgress) - sum(games) / games.length)).toBeLessThan(0.2);
});

test('the shots that a player loses are those that they take beyond par', () => {
  const games = range(2000).map((game) => scriptedShots(mini, 'easy', `${game}`));
  const [shots, lost] = [(game) => game.length, (game) => sum(game.map(({ cost }) => cost))].map(
    (measure) => sum(games.map(measure)) / games.length,
  );
  expect(Math.abs(shots - knownPar(mini) - lost)).toBeLessThan(0.3);
});

test('putting off a hit for a good cell of the hunt is no mistake', () => {
  const { sees } = gameOn(PRESETS.pacific, PACIFIC_LAYOUT, ['e4']);
  const advice = adviseInPlay(sees);
  expect(judge(sees, advice, advice.costs.bestHunt, 'miss', advice.choice.cells[0])).toMatchObject({
    grade: 'good',
    cost: expect.closeTo(0.04),
  });
});

test.each([
  ['poker', ['line', 'shortSide']],
  ['hoarder', ['openHit']],
  ['scatterer', ['besideMiss', 'edge', 'room', 'byHits']],
])('the costliest habit of %s is among %j', (name, kinds) => {
  expect(kinds).toContain(habitsOf(scriptedShots(PRESETS.pacific, name, 'habit'))[0].kind);
});
