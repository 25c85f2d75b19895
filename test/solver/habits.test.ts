import { expect, test } from 'vitest';
import { dealtGame, playedOut, scattered } from '../../scripts/games';
import { sum } from '../../source/common/numbers';
import { noProgress } from '../../source/common/progress';
import { neighboursOf } from '../../source/engine/cell';
import { aimsOf } from '../../source/engine/game';
import { answerAt, openHits, sunkShips, untriedCells } from '../../source/engine/observation';
import { PRESETS } from '../../source/engine/rules';
import { placementsOf, withHalo } from '../../source/engine/ship';
import { costsIn } from '../../source/features/review/words/review';
import { easy } from '../../source/opponents/easy';
import { cachedAdvice } from '../../source/solver/advice';
import { isPoor } from '../../source/solver/grading';
import { reviewShots } from '../../source/solver/review';
import { peaksOf } from '../../source/words/charts';
import { habitClause } from '../../source/words/reasons';
import { gameOn } from '../support/basics';

const APART = { ...PRESETS.classic, touch: false };

const coldest = (cells, chances) => cells.toSorted((first, second) => chances[first] - chances[second])[0];
const isBesideHit = (sees, cell) => openHits(sees).some((hit) => neighboursOf(sees.rules, hit).includes(cell));

function hasRoomForThree(sees, cell) {
  const closed = sunkShips(sees).flat();
  const isFree = (other) => !closed.includes(other) && answerAt(sees, other)?.outcome !== 'miss';
  return placementsOf(sees.rules, 3).some((ship) => ship.includes(cell) && ship.every(isFree));
}

/** Each plays the coach's shot, except where its habit has a cell to offer. None reads the review's own reasons. */
const BAD_PLAYERS = [
  [
    'line',
    PRESETS.classic,
    (sees, open, chances) => {
      const hits = openHits(sees);
      const isLine =
        hits.length > 1 && hits.every((hit) => neighboursOf(sees.rules, hit).some((other) => hits.includes(other)));
      return (
        isLine &&
        coldest(
          open.filter((cell) => chances[cell] > 0 && chances[cell] < 0.25 && isBesideHit(sees, cell)),
          chances,
        )
      );
    },
  ],
  [
    'gap',
    { ...PRESETS.classic, lengths: [5, 4, 4, 3, 3] },
    (sees, open) => open.find((cell) => !hasRoomForThree(sees, cell)),
  ],
  [
    'besideSunk',
    APART,
    (sees, open) => open.find((cell) => sunkShips(sees).some((ship) => withHalo(sees.rules, ship).includes(cell))),
  ],
];

function reviewOfPlayer(rules, habit) {
  let slips = 0;
  const game = playedOut(
    dealtGame(rules, 'habit-1'),
    (sees) => {
      const { chances, choice } = cachedAdvice(sees, noProgress);
      const slip = slips < 4 && habit(sees, untriedCells(sees), chances);
      slips += Number(typeof slip === 'number');
      return typeof slip === 'number' ? slip : choice.cells[0];
    },
    '',
  );
  return reviewShots(game.sees, aimsOf(game), noProgress);
}

test.each(BAD_PLAYERS)('a game played badly on purpose: %s', (kind, rules, habit) => {
  expect(reviewOfPlayer(rules, habit).habits).toMatchObject([{ kind, times: expect.toSatisfy((times) => times >= 3) }]);
});

test("the coach's own shots are all best, with no reason and no habit", () => {
  const { shots, habits } = reviewOfPlayer(PRESETS.classic, () => false);
  expect({ habits, kinds: new Set(shots.map(({ grade, why }) => `${grade} ${why}`)) }).toEqual({
    habits: [],
    kinds: new Set(['best undefined']),
  });
});

test('grades, the costliest shots and the plot agree', () => {
  const game = playedOut(dealtGame(PRESETS.classic, 'a'), easy, 'a');
  const review = reviewShots(game.sees, aimsOf(game), noProgress);
  for (const { cost, grade, cell, best } of review.shots) {
    const byCost = cost >= 0.75 ? 'blunder' : cost >= 0.4 ? 'mistake' : cost >= 0.2 ? 'inaccuracy' : 'good';
    expect(grade).toBe(cell === best ? 'best' : byCost);
  }
  expect(new Set(review.shots.map(({ grade }) => grade)).size).toBe(5);
  for (const columns of [7, 37, 200]) {
    const shares = costsIn(review);
    expect(peaksOf(shares, columns).reduce((peak, index) => (shares[index] > shares[peak] ? index : peak))).toBe(
      review.costliest[0],
    );
  }
});

test('shots far from the only ship, once it is hit, are one habit', () => {
  const game = gameOn(PRESETS.mini, '3-6', ['3', '7', '11', '15', '4', '5', '6']);
  expect(reviewShots(game.sees, aimsOf(game), noProgress).habits).toMatchObject([{ kind: 'openHit', times: 3 }]);
});

test('a shot that could not hit costs a whole shot', () => {
  const game = gameOn({ width: 100, height: 1 }, '50-51', ['1', '0']);
  const [, shot] = reviewShots(game.sees, aimsOf(game), noProgress).shots;
  expect(shot).toMatchObject({ wasted: true, cost: 1, grade: 'blunder' });
});

test('shots beside a line of hits that could not hit are one habit, which says what it cost', () => {
  const game = gameOn({ width: 6, height: 6 }, 'B3-E3', 'c3 d3 c2 c4 d2 d4 b3 e3'.split(' '));
  const { habits } = reviewShots(game.sees, aimsOf(game), noProgress);
  expect(habits.map((habit) => habitClause('you', habit))).toEqual(['Not following a line of hits cost you 4 shots']);
});

test('every poor shot belongs to a habit', () => {
  const game = playedOut(dealtGame(PRESETS.classic, 'b'), scattered, 'b');
  const { shots, habits } = reviewShots(game.sees, aimsOf(game), noProgress);
  expect(sum(habits.map(({ times }) => times))).toBe(shots.filter(({ grade }) => isPoor(grade)).length);
});
