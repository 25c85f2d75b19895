import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../source/common/numbers';
import { randomFor } from '../../source/common/random';
import { deal, dealAround } from '../../source/engine/deal';
import { checkFleet, fleetName, lengthsOf } from '../../source/engine/fleet';
import { packFleet } from '../../source/engine/packing';
import { PRESETS, rulesKey } from '../../source/engine/rules';
import { parseShipPlan, parseSize, specOf } from '../../source/engine/rules-spec';
import { dailySeed, nextSeed } from '../../source/engine/seed';
import positions from '../fixtures/odds-positions.json';
import { smallRules } from '../support/arbitraries';
import { runs, unwrap } from '../support/basics';
import { bruteForce } from '../support/brute-force';

function spec(size, ships, touch = true) {
  return {
    ...specOf(PRESETS.pacific),
    ...unwrap(parseSize(size, { bareIsOneRow: false })),
    ships: unwrap(parseShipPlan(ships)),
    touch,
  };
}

function dealtName(preset, seed) {
  return fleetName(PRESETS[preset], unwrap(deal(specOf(PRESETS[preset]), seed)).fleet);
}

describe('every layout is equally likely', () => {
  const GAMES = 2000;
  test.each(Object.keys(PRESETS))('under %s', (preset) => {
    const { counts, layouts } = positions.find(({ rules, shots }) => rules === preset && shots.length === 0);
    const dealt = range(GAMES).map((game) => unwrap(deal(specOf(PRESETS[preset]), `fair ${game}`)).fleet.flat());
    const seen = counts.flat().map(() => 0);
    for (const cell of dealt.flat()) seen[cell]++;
    const deviations = counts.flat().map((count, cell) => {
      const chance = count / layouts;
      return Math.abs(seen[cell] - GAMES * chance) / Math.sqrt(GAMES * chance * (1 - chance));
    });
    // Retrying one ship at a time puts the russian corners about five standard deviations out.
    expect(Math.max(...deviations)).toBeLessThan(4);
  });

  test('so all 17 places of the mini ship occur', () => {
    expect(new Set(range(300).map((seed) => dealtName('mini', `${seed}`))).size).toBe(17);
  });
});

// These are a promise to players. Never change them.
test.each([
  ['pacific', 'kelp-42', 'A8-D8,A9-D9,E10-G10,D2-D4,H4-I4,A1-B1'],
  ['pacific', '007', 'G2-J2,C2-F2,F5-H5,B9-D9,I9-I10,J8-J9'],
  ['pacific', 'día 🙂', 'D6-G6,B9-E9,C5-E5,A5-A7,C2-D2,C3-D3'],
  ['pacific', 'daily-2026-03-14', 'A4-A7,H1-H4,H6-J6,B8-D8,C6-D6,B4-C4'],
  ['mini', 'kelp-42', '6-9'],
  ['classic', 'kelp-42', 'E4-I4,E9-H9,J7-J9,C1-C3,A7-A8'],
  ['russian', 'kelp-42', 'D2-D5,E8-G8,F2-F4,J8-J9,H1-H2,J3-J4,E10,B7,A1,B4'],
])('%s with the seed %j deals %s', (preset, seed, fleet) => {
  expect(dealtName(preset, seed)).toBe(fleet);
});

test('the seeds of init and of a daily stay as they are', () => {
  expect([nextSeed('kelp-42'), dailySeed('2026-03-14')]).toEqual(['wake-209655', 'daily-2026-03-14']);
});

test('the order of the lengths makes no difference', () => {
  expect(deal(spec('10', '2,3,4,4,3,2'), 'a')).toEqual(deal(specOf(PRESETS.pacific), 'a'));
});

test('random lengths stay in their range, and are drawn anew for each seed', () => {
  const fleets = range(40).map((seed) => unwrap(deal(spec('10', '6x2-4'), `${seed}`)).rules.lengths);
  expect(fleets.every((lengths) => lengths.length === 6)).toBe(true);
  expect([...new Set(fleets.flat())].sort()).toEqual([2, 3, 4]);
  expect(new Set(fleets.map(String)).size).toBeGreaterThan(10);
});

test.each([
  ['5', '5x5', true],
  ['7', '4,3,3,2,2,2,1,1,1,1', false],
  ['7', '24x2', true],
  ['26', '26x26', true],
  ['10', '20x5', true],
  ['18', '40x8', true],
  ['26', '40x7', false],
  ['100x1', '25x4', true],
  ['99x1', '25x3', false],
  ['20x1', '6x3-9', true],
  ['1', '1', false],
])('dense rules are dealt: %s with %s, touching %s', (size, ships, touch) => {
  const { rules, fleet } = unwrap(deal(spec(size, ships, touch), 'dense'));
  expect(checkFleet(rules, fleet).ok).toBe(true);
  expect(lengthsOf(fleet)).toEqual(rules.lengths);
  expect(fleet.flat().every((cell) => cell >= 0 && cell < rules.width * rules.height)).toBe(true);
});

test.each([
  ['20x1', '7x3', true, 'The fleet cannot fit: it takes 21 cells, and a sea of 20 has 20.'],
  ['5', '6', true, 'A ship of 6 does not fit in a sea of 5x5.'],
  ['5', '2x2-6', true, 'A ship of 6 does not fit in a sea of 5x5.'],
  ['7', '26x2', true, 'The fleet cannot fit: it takes 52 cells, and a sea of 7x7 has 49.'],
  ['3', '5x1', false, 'The fleet cannot fit: 5 ships would have to touch in a sea of 3x3.'],
  ['6', '9x4', true, 'The fleet cannot fit: no layout holds these ships in a sea of 6x6.'],
  ['15', '37x6', true, 'The search gave up on fitting these ships in a sea of 15x15: try fewer ships or a larger sea.'],
])('%s with %s is refused', (size, ships, touch, error) => {
  expect(deal(spec(size, ships, touch), 'a')).toEqual({ ok: false, error });
});

test('the search finds a fleet exactly when there is one', () => {
  const property = fc.property(smallRules, fc.string(), (rules, seed) => {
    const packed = packFleet(rules, rules.lengths, [], randomFor(seed, 'test'));
    if (bruteForce(rules).layouts === 0) expect(packed).toBe('impossible');
    else expect(lengthsOf(unwrap(checkFleet(rules, packed)))).toEqual(rules.lengths);
  });
  fc.assert(property, runs(100));
});

test('a dense fleet is dealt round the ships that are fixed', () => {
  const rules = { ...PRESETS.russian, width: 7, height: 7 };
  const fixed = unwrap(deal(specOf(rules), 'a')).fleet.slice(0, 1);
  const rest = unwrap(dealAround(rules, fixed, randomFor('b', 'test')));
  expect(lengthsOf(unwrap(checkFleet(rules, [...fixed, ...rest])))).toEqual(rules.lengths);
});

test('only an exact preset goes by its name', () => {
  expect(rulesKey({ ...PRESETS.classic })).toBe('classic');
  expect(rulesKey({ ...PRESETS.classic, touch: false })).toBe('10x10:5,4,3,3,2:no-touch');
  expect(rulesKey({ ...PRESETS.classic, width: 8, height: 8, lengths: [4, 3, 2], touch: true })).toBe(
    '8x8:4,3,2:touch',
  );
});
