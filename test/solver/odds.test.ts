import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealtGame, playedOut, scattered } from '../../scripts/games';
import { sum } from '../../source/common/numbers';
import { noProgress } from '../../source/common/progress';
import { deal } from '../../source/engine/deal';
import { newGame } from '../../source/engine/game';
import { observationOf } from '../../source/engine/observation';
import { PRESETS } from '../../source/engine/rules';
import { specOf } from '../../source/engine/rules-spec';
import { parseAnswers } from '../../source/features/advisor/answer-text';
import { withAnswer } from '../../source/features/advisor/answers';
import { advise } from '../../source/solver/advice';
import { estimate } from '../../source/solver/counting/estimate';
import { listLayouts } from '../../source/solver/counting/listing';
import { cellCounts, chancesOf, oddsOf } from '../../source/solver/odds';
import positions from '../fixtures/odds-positions.json';
import { smallRules } from '../support/arbitraries';
import { runs, unwrap } from '../support/basics';
import { bruteForce } from '../support/brute-force';

function oddsAt({ rules, shots }) {
  const observation = shots.reduce(
    (known, line) => unwrap(withAnswer(known, unwrap(parseAnswers(known.rules, line)).answers[0], 'the last')),
    observationOf(PRESETS[rules], []),
  );
  return unwrap(oddsOf(observation, noProgress));
}

function expectBruteForce(rules, answers) {
  const expected = bruteForce(rules, answers);
  const odds = oddsOf(observationOf(rules, answers), noProgress);
  expect(odds.ok).toBe(expected.layouts > 0);
  if (!odds.ok) return;
  expect({ layouts: odds.value.layouts, counts: cellCounts(odds.value) }).toEqual(expected);
  if (expected.layouts < 2000) expect(listLayouts(odds.value.constraints, 2000).layouts).toHaveLength(expected.layouts);
}

test.each(positions)('counts equal the reference: $name', (position) => {
  const odds = oddsAt(position);
  expect(odds).toMatchObject({ exact: true, layouts: position.layouts });
  expect(cellCounts(odds)).toEqual(position.counts.flat());
});

test('counts equal brute force in real games, under each announcement and with ships unnamed', () => {
  const property = fc.property(smallRules, fc.string(), fc.nat(14), fc.boolean(), (rules, seed, shots, unnamed) => {
    const dealt = deal(specOf(rules), seed);
    fc.pre(dealt.ok);
    const { answers } = playedOut(newGame(rules, dealt.value.fleet), scattered, seed, shots).sees;
    expectBruteForce(
      rules,
      unnamed ? answers.map((answer) => ({ cell: answer.cell, outcome: answer.outcome })) : answers,
    );
  });
  fc.assert(property, runs(400));
});

test('made-up answers are refused exactly when brute force finds no layout', () => {
  const madeUp = fc.array(fc.tuple(fc.nat(), fc.constantFrom('miss', 'hit', 'hit', 1, 2, 3)), { maxLength: 6 });
  const property = fc.property(smallRules, madeUp, (rules, claims) => {
    const byCell = new Map(claims.map(([number, claim]) => [number % (rules.width * rules.height), claim]));
    const answerOf = ([cell, claim]) =>
      claim > 0 ? { cell, outcome: 'sunk', length: claim } : { cell, outcome: claim };
    expectBruteForce(rules, [...byCell].map(answerOf));
  });
  fc.assert(property, runs(400));
});

test.each([
  [[]],
  [[{ cell: 5, outcome: 'hit' }]],
  [[1, 4].map((cell) => ({ cell, outcome: 'hit' }))],
  [[{ cell: 1, outcome: 'hit' }]],
  [[{ cell: 1, outcome: 'miss' }]],
])('a square sea is counted right whether or not it is its own mirror image: %j', (answers) => {
  for (const lengths of [
    [3, 2, 2],
    [3, 2, 2, 2],
    [3, 1],
  ])
    expectBruteForce({ width: 4, height: 4, touch: true, lengths }, answers);
});

test.each(positions.filter(({ name }) => /scattered unsunk hits$|the conventions differ$/.test(name)))(
  'an estimate is within two points: $name',
  (position) => {
    const odds = oddsAt(position);
    const guessed = chancesOf({ ...odds, ...estimate(odds.constraints, noProgress) });
    const errors = chancesOf(odds).map((chance, cell) => Math.abs(chance - guessed[cell]));
    expect(Math.max(...errors)).toBeLessThan(0.02);
  },
);

test('beyond the budget the advice is an estimate that accounts for the whole fleet, with rising progress', () => {
  const rules = {
    width: 26,
    height: 26,
    touch: false,
    lengths: [5, 4, 3, 2].flatMap((length) => new Array(10).fill(length)),
  };
  const progress = [];
  const advice = unwrap(
    advise(playedOut(dealtGame(rules, 'a'), scattered, 'a', 80).sees, (done) => progress.push(done)),
  );
  expect(advice.layouts).toBeNull();
  expect(sum(advice.chances)).toBeCloseTo(140, 0);
  expect(progress.length).toBeGreaterThan(10);
  expect(progress).toEqual(progress.toSorted((first, second) => first - second));
});

test('a count too large for an exact integer is not called exact', () => {
  const advice = unwrap(
    advise(observationOf({ width: 26, height: 26, touch: true, lengths: new Array(40).fill(1) }, [])),
  );
  expect(advice.layouts).toBeNull();
  expect(advice.chances[0]).toBeCloseTo(40 / 676, 10);
});
