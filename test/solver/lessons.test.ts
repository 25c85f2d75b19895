import { expect, test } from 'vitest';
import { dealtGame, playedOut } from '../../scripts/games';
import { noProgress } from '../../source/common/progress';
import { pick } from '../../source/common/random';
import { cellName, columnOf, neighboursOf, parityOf, rowOf } from '../../source/engine/cell';
import { aimsOf } from '../../source/engine/game';
import { answerAt, openHits, sunkShips, untriedCells } from '../../source/engine/observation';
import { parseCell } from '../../source/engine/position';
import { PRESETS } from '../../source/engine/rules';
import { withHalo } from '../../source/engine/ship';
import { adviseInPlay, cachedAdvice } from '../../source/solver/advice';
import { isPoor, judge } from '../../source/solver/grading';
import { habitOf } from '../../source/solver/habits';
import { evidenceOf } from '../../source/solver/reasons';
import { reviewShots } from '../../source/solver/review';
import { turnPosition } from '../../source/solver/turning';
import { faultSentence } from '../../source/words/reasons';
import { gameOn, unwrap } from '../support/basics';

const { classic } = PRESETS;
const APART = { ...classic, touch: false };

const isOnEdge = ({ rules }, cell) => [rowOf(rules, cell), columnOf(rules, cell)].some((at) => at === 0 || at === 9);
const isBeside = (sees, cell, cells) => neighboursOf(sees.rules, cell).some((other) => cells.includes(other));
const missesOf = ({ answers }) => answers.filter(({ outcome }) => outcome === 'miss').map(({ cell }) => cell);
const isHunting = (sees) => openHits(sees).length === 0;
const isClear = (sees, cell) => !isOnEdge(sees, cell) && !isBeside(sees, cell, missesOf(sees));

/** Each says which cells it likes, and plays the coach's shot where it likes none. None reads the review's reasons. */
const PLAYERS = [
  ['edge', classic, (sees, cell) => isHunting(sees) && isOnEdge(sees, cell) && !isBeside(sees, cell, missesOf(sees))],
  [
    'besideMiss',
    classic,
    (sees, cell, chances) =>
      isHunting(sees) && !isOnEdge(sees, cell) && isBeside(sees, cell, missesOf(sees)) && chances[cell] > 0,
  ],
  [
    'byHits',
    classic,
    (sees, cell) => isHunting(sees) && isClear(sees, cell) && isBeside(sees, cell, sunkShips(sees).flat()),
  ],
  [
    'room',
    classic,
    (sees, cell) =>
      isHunting(sees) &&
      isClear(sees, cell) &&
      withHalo(sees.rules, missesOf(sees)).includes(cell) &&
      !isBeside(sees, cell, sunkShips(sees).flat()),
  ],
  [
    'openHit',
    classic,
    (sees, cell) => !isHunting(sees) && isClear(sees, cell) && !isBeside(sees, cell, openHits(sees)),
  ],
  [
    'line',
    classic,
    (sees, cell, chances) =>
      openHits(sees).length > 1 && isBeside(sees, cell, openHits(sees)) && chances[cell] > 0 && chances[cell] < 0.2,
  ],
  [
    'shortSide',
    classic,
    (sees, cell, chances) =>
      openHits(sees).length === 1 &&
      isBeside(sees, cell, openHits(sees)) &&
      !isClear(sees, cell) &&
      chances[cell] > 0 &&
      chances[cell] < 0.4,
  ],
  [
    'checkerboard',
    classic,
    (sees, cell, chances) =>
      isHunting(sees) &&
      (missesOf(sees).length > 6 && missesOf(sees).length % 5 === 0
        ? parityOf(sees.rules, cell) === 1 &&
          !isOnEdge(sees, cell) &&
          chances[cell] > 0 &&
          isBeside(sees, cell, missesOf(sees))
        : parityOf(sees.rules, cell) === 0 && isRoomy(sees, cell)),
  ],
  ['besideSunk', APART, (sees, cell) => isHunting(sees) && isBeside(sees, cell, sunkShips(sees).flat())],
  [
    'cornerOfHit',
    APART,
    (sees, cell) => withHalo(sees.rules, openHits(sees)).includes(cell) && !isBeside(sees, cell, openHits(sees)),
  ],
];

function isRoomy(sees, cell) {
  const { chances, choice } = cachedAdvice(sees, noProgress);
  return chances[cell] > chances[choice.cells[0]] - 0.03;
}

function reviewOf(rules, likes, seed) {
  const player = (sees, random) => {
    const { chances, choice } = cachedAdvice(sees, noProgress);
    const liked = untriedCells(sees).filter((cell) => likes(sees, cell, chances));
    return liked.length > 0 ? pick(liked, random) : choice.cells[0];
  };
  const game = playedOut(dealtGame(rules, seed), player, seed);
  return reviewShots(game.sees, aimsOf(game), noProgress);
}

test.each(PLAYERS)('the lesson names the way that a game was played first: %s', (kind, rules, likes) => {
  const review = reviewOf(rules, likes, 'lesson');
  const [habit] = review.habits;
  const example = review.shots[review.moments[0]];
  expect([habit.kind, habitOf(example), isPoor(example.grade)]).toEqual([kind, kind, true]);
});

const FLEET = 'A10-E10,D3-D6,F3-F5,J1-J3,I9-J9';

function judged(shots, name, fleet = FLEET) {
  const { sees } = gameOn(classic, fleet, shots.split(' ').filter(Boolean));
  const advice = adviseInPlay(sees);
  const shot = judge(sees, advice, unwrap(parseCell(classic, name)), 'miss', advice.choice.cells[0]);
  return { before: sees, shot };
}

const evidenceNames = ({ before, shot }) =>
  evidenceOf(before, shot.advice, shot.why, shot.better)
    .map((cell) => cellName(classic, cell))
    .sort();

test.each([
  ['', 'A5', 'A5 hugs the edge'],
  ['E5', 'E6', 'E6 is beside a miss'],
  ['D3 D4 D5 D6 F3 F4 F5 B2 H2 B8 H8 G7 C7', 'E4', 'E4 is hemmed in by ships already hit'],
  ['C5 G5 E3 E7', 'E5', 'E5 is in narrow water'],
  ['B2 C3 E5 G7 H8 C7 G3 B8 H2 E7 G5', 'F7', 'F7 is off the checkerboard'],
  ['B3 D3', 'C3', 'From the hit, C3 led into 1 open cell, and the best cell into 4.'],
  ['D3 D2', 'D4', 'The miss at D2 shuts one end of the column, so the row has more room round the hit'],
  ['B1 A2', 'A1', 'A1 is in a gap of 1'],
])('after "%s", the one cause at %s is named', (shots, name, sentence) => {
  const { shot } = judged(shots, name);
  expect(faultSentence(classic, shot, shot.why)).toContain(sentence);
});

test('a line, a gap and the checkerboard name the cells to draw', () => {
  expect(evidenceNames(judged('D4 D5', 'C4'))).toEqual(['D3', 'D4', 'D5', 'D6']);
  expect(evidenceNames(judged('I9 J9 A2 B2 C1', 'A1'))).toEqual(['A1', 'B1']);
  const board = judged('B2 C3 E5 G7 H8 C7 G3 B8 H2 E7 G5', 'F7');
  expect(evidenceNames(board)).toHaveLength(board.shot.why.fewer);
});

test('a turned position has the chances that the coach counts afresh, and the old answer is poor in it', () => {
  const played = judged('D3 D4 D5 D6 B2 F3', 'A9');
  for (const way of [0, 1, 2, 3, 4, 5, 6]) {
    const { before, shot } = turnPosition(played, way);
    const { chances, features } = adviseInPlay(before);
    expect([shot.advice.chances, shot.advice.features.sunk]).toEqual([chances, features.sunk]);
    expect([shot.cost, shot.why.kind, answerAt(before, shot.best)]).toEqual([
      played.shot.cost,
      played.shot.why.kind,
      undefined,
    ]);
    expect(isPoor(judge(before, shot.advice, played.shot.best, 'miss', shot.best).grade)).toBe(true);
  }
});
