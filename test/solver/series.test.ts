import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealtGame, playedOut, scattered } from '../../scripts/games';
import { range, sum } from '../../source/common/numbers';
import { noProgress } from '../../source/common/progress';
import { randomFor } from '../../source/common/random';
import { deal } from '../../source/engine/deal';
import { newGame } from '../../source/engine/game';
import { HOUSE_RULES } from '../../source/engine/house-rules';
import { observationOf } from '../../source/engine/observation';
import { fitProblem, PRESETS } from '../../source/engine/rules';
import { rulesWith, specOf } from '../../source/engine/rules-spec';
import { ROSTER } from '../../source/opponents/roster';
import { constraintsOf } from '../../source/solver/counting/constraints';
import { countBySeries, runSeries } from '../../source/solver/counting/series/count-series';
import { ringsOf } from '../../source/solver/counting/series/rings';
import { countTouching } from '../../source/solver/counting/sweep/count-touching';
import { runs, unwrap } from '../support/basics';

const sweep = (constraints) => countTouching(constraints, noProgress, 1);
const plain = ({ layouts, uses }) => ({ layouts: layouts + 0, uses: [...uses].map((count) => count + 0) });
const onEmptySea = (rules) => unwrap(constraintsOf(observationOf(rules)));

test('the empty Pacific sea, which needs every kind of ring, has its known count', () => {
  expect(ringsOf(6, 4)).toHaveLength(240);
  expect(countBySeries(onEmptySea(PRESETS.pacific)).layouts).toBe(644_449_492_212);
});

const positions = fc
  .record({
    width: fc.integer({ min: 1, max: 8 }),
    height: fc.integer({ min: 1, max: 8 }),
    announce: fc.constantFrom(...HOUSE_RULES.announce),
    lengths: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 6, size: 'max' }),
    seed: fc.string(),
    shots: fc.nat(12),
  })
  .map(({ lengths, seed, shots, ...rest }) => {
    const rules = rulesWith({ ...PRESETS.pacific, ...rest }, lengths);
    if (2 * sum(lengths) > rules.width * rules.height || fitProblem(rules)) return undefined;
    const dealt = deal(specOf(rules), seed);
    return dealt.ok && unwrap(constraintsOf(playedOut(newGame(rules, dealt.value.fleet), scattered, seed, shots).sees));
  })
  .filter((constraints) => constraints);

test('the series equals the sweep, number for number, under every announcement', () => {
  const property = fc.property(positions, (constraints) => {
    const tally = countBySeries(constraints);
    fc.pre(tally !== undefined);
    expect(plain(tally)).toEqual(plain(sweep(constraints)));
  });
  fc.assert(property, runs(400));
});

test.each(['pacific', 'classic'])('and so it does through a game of %s, where it takes most positions', (preset) => {
  const game = playedOut(dealtGame(PRESETS[preset], 'series'), ROSTER.medium, 'series', 40);
  const { rules, answers } = game.sees;
  const all = range(8).map((step) => unwrap(constraintsOf(observationOf(rules, answers.slice(0, 5 * step + 1)))));
  const taken = all.filter((constraints) => countBySeries(constraints));
  expect(taken.length).toBeGreaterThan(5);
  for (const constraints of taken) expect(plain(countBySeries(constraints))).toEqual(plain(sweep(constraints)));
});

test("under a prior's weights it agrees with the sweep to nine digits, and an impossible placement has none", () => {
  const property = fc.property(positions, fc.string(), (even, seed) => {
    const random = randomFor(seed, 'weights');
    const constraints = { ...even, weights: Float64Array.from(even.placements, () => 0.14 + random.below(686) / 100) };
    const tally = countBySeries(constraints);
    fc.pre(tally !== undefined);
    const { layouts, uses } = sweep(constraints);
    expect(Math.abs(tally.layouts / layouts - 1)).toBeLessThan(1e-9);
    expect(Math.max(...uses.map((count, number) => Math.abs(count - tally.uses[number])))).toBeLessThan(2e-9 * layouts);
    expect(tally.uses.filter((count, number) => uses[number] === 0 && count !== 0)).toHaveLength(0);
  });
  fc.assert(property, runs(100));
});

test('where a number would pass 2^53 the series is wrong, and its guard leaves the position to the sweep', () => {
  const rules = { ...PRESETS.pacific, announce: 'none' };
  const hits = [22, 23, 24, 25, 52, 53, 54, 55, 77, 78].map((cell) => ({ cell, outcome: 'hit' }));
  const constraints = unwrap(constraintsOf(observationOf(rules, hits)));
  expect(plain(runSeries(constraints))).not.toEqual(plain(sweep(constraints)));
  expect(countBySeries(constraints, Infinity)).toBeUndefined();
});
