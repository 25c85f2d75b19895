import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealtGame, playedOut, scattered } from '../../scripts/games';
import { range, sum } from '../../source/common/numbers';
import { noProgress } from '../../source/common/progress';
import { randomFor } from '../../source/common/random';
import { deal } from '../../source/engine/deal';
import { checkFleet, fleetName, lengthsOf } from '../../source/engine/fleet';
import { newGame } from '../../source/engine/game';
import { allSunk, hitCount } from '../../source/engine/observation';
import { PRESETS } from '../../source/engine/rules';
import { specOf } from '../../source/engine/rules-spec';
import { newTable } from '../../source/engine/turns';
import { admiral, hideFleet } from '../../source/opponents/admiral';
import { effortOf } from '../../source/opponents/roster';
import { oddsInPlay } from '../../source/solver/advice';
import { mixedOdds } from '../../source/solver/mixture';
import { cellCounts } from '../../source/solver/odds';
import { smallRules } from '../support/arbitraries';
import { runs } from '../support/basics';
import { fleetsExplaining } from '../support/brute-force';

const { classic } = PRESETS;

const having = (learnedFleets) => (sees, random) => admiral(sees, random, noProgress, 1, { learnedFleets, effort: 1 });

/** Uneven on purpose, so that no mirror image has the same weight. */
const priors = fc.array(
  fc.tuple(fc.integer({ min: 1, max: 9 }), fc.nat(50)).map(([share, salt]) => ({
    share,
    weightOf: (ship) => 0.25 + ((ship[0] * 7 + ship.at(-1) * 3 + salt) % 11) / 4,
  })),
  { minLength: 1, maxLength: 3 },
);

test('weighted odds equal brute force, under each announcement', () => {
  const property = fc.property(smallRules, fc.string(), fc.nat(14), priors, (rules, seed, shots, mixture) => {
    const dealt = deal(specOf(rules), seed);
    fc.pre(dealt.ok);
    const { sees } = playedOut(newGame(rules, dealt.value.fleet), scattered, seed, shots);
    const expected = new Array(rules.width * rules.height).fill(0);
    let total = 0;
    for (const fleet of fleetsExplaining(rules, sees.answers)) {
      const weight = sum(
        mixture.map(({ share, weightOf }) => fleet.reduce((all, ship) => all * weightOf(ship), share)),
      );
      total += weight;
      for (const cell of fleet.flat()) expected[cell] += weight;
    }
    const odds = mixedOdds(sees, mixture, noProgress, 1);
    expect(odds.layouts / total).toBeCloseTo(1, 9);
    expect(Math.max(...cellCounts(odds).map((count, cell) => Math.abs(count - expected[cell]))) / total).toBeLessThan(
      1e-9,
    );
  });
  fc.assert(property, runs(200));
});

test('the part for ships apart equals brute force too, and is empty after a contact', () => {
  const property = fc.property(smallRules, fc.string(), fc.nat(14), priors, (any, seed, shots, [prior]) => {
    const rules = { ...any, touch: true };
    const dealt = deal(specOf(rules), seed);
    fc.pre(dealt.ok);
    const { sees } = playedOut(newGame(rules, dealt.value.fleet), scattered, seed, shots);
    fc.pre(hitCount(sees) > 0);
    const expected = new Array(rules.width * rules.height).fill(0);
    for (const touch of [true, false]) {
      for (const fleet of fleetsExplaining({ ...rules, touch }, sees.answers)) {
        for (const cell of fleet.flat())
          expected[cell] += fleet.reduce((all, ship) => all * prior.weightOf(ship), prior.share);
      }
    }
    const odds = mixedOdds(sees, [prior, { ...prior, isApart: true }], noProgress, 1);
    expect(
      Math.max(...cellCounts(odds).map((count, cell) => Math.abs(count - expected[cell]))) / odds.layouts,
    ).toBeLessThan(1e-9);
  });
  fc.assert(property, runs(100));
});

test('it makes short work of a layout that it has met five times', () => {
  const game = dealtGame(classic, 'again');
  expect(playedOut(game, having(new Array(5).fill(game.target)), 'a').shotCount).toBeLessThanOrEqual(22);
});

test('whatever it has learned, it finishes any game, and it hides any fleet legally', () => {
  const property = fc.property(smallRules, fc.string(), (rules, seed) => {
    const dealt = deal(specOf(rules), seed);
    fc.pre(dealt.ok);
    const fleet = hideFleet(rules, dealt.value.fleet, randomFor(seed, 'test'));
    expect({ ok: checkFleet(rules, fleet).ok, lengths: lengthsOf(fleet) }).toEqual({
      ok: true,
      lengths: rules.lengths,
    });
    const game = playedOut(newGame(rules, fleet), having([dealt.value.fleet]), seed, rules.width * rules.height);
    expect(allSunk(game.sees)).toBe(true);
    expect(game.sees.answers).toHaveLength(game.shotCount);
  });
  fc.assert(property, runs(60));
});

test('its fleets never repeat, and use the border, 36% of the sea, about as much as the rest', () => {
  const dealt = range(200).map((seed) => dealtGame(classic, `${seed}`).target);
  const hidden = dealt.map((fleet, seed) => hideFleet(classic, fleet, randomFor(`${seed}`, 'test')));
  const onBorder = (fleets) =>
    fleets.flat(2).filter((cell) => cell < 10 || cell >= 90 || cell % 10 === 0 || cell % 10 === 9).length / (200 * 17);
  expect(new Set(hidden.map((fleet) => fleetName(classic, fleet))).size).toBe(200);
  expect(onBorder(dealt)).toBeLessThan(0.31);
  expect(Math.abs(onBorder(hidden) - 0.36)).toBeLessThan(0.03);
});

test.each([
  ['salvo', 40],
  ['again', 600],
])('the longest turn under %s takes under two budgets', (turns, shots) => {
  const seats = [newGame({ ...classic, turns }, [])];
  const efforts = range(shots).map((fired) =>
    effortOf({ seats, turn: { side: 0, shotsLeft: shots - fired, fired: [fired] } }),
  );
  expect(efforts[0]).toBeGreaterThan(0);
  expect(sum(efforts)).toBeLessThan(2);
});

test("hard's share of a Pacific salvo is enough for exact odds", () => {
  const game = dealtGame({ ...PRESETS.pacific, turns: 'salvo' }, 'a');
  const { sees } = playedOut(game, scattered, 'a', 1);
  expect(oddsInPlay(sees, noProgress, effortOf(newTable([game, game]))).exact).toBe(true);
});

test('in mini, no place holds its ship more than one time in seven', () => {
  const { target } = dealtGame(PRESETS.mini, 'a');
  const starts = range(700).map((seed) => hideFleet(PRESETS.mini, target, randomFor(`${seed}`, 'test'))[0][0]);
  expect(Math.max(...range(17).map((cell) => starts.filter((start) => start === cell).length))).toBeLessThan(100);
});
