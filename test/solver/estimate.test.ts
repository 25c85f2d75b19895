import { expect, test } from 'vitest';
import { dealtGame, playedOut, scattered } from '../../scripts/games';
import { noProgress } from '../../source/common/progress';
import { observationOf } from '../../source/engine/observation';
import { PRESETS } from '../../source/engine/rules';
import { constraintsOf } from '../../source/solver/counting/constraints';
import { chancesOf, estimatedOdds, oddsOf } from '../../source/solver/odds';
import { estimatePhrase } from '../../source/words/odds';
import { unwrap } from '../support/basics';

function crowd(side, ships, length, touch) {
  return { ...PRESETS.classic, width: side, height: side, touch, lengths: new Array(ships).fill(length) };
}

function estimated(observation) {
  const odds = estimatedOdds(unwrap(constraintsOf(observation)), noProgress, 1);
  return { margin: odds.margin, chances: chancesOf(odds) };
}

const worstGap = (first, second) => Math.max(...first.map((chance, cell) => Math.abs(chance - second[cell])));

test.each([
  ['russian', PRESETS.russian, 25, 0.05],
  ['8 ships of 4 on 6x6', crowd(6, 8, 4, true), 0, 0.05],
  ['8 ships of 5 on 7x7', crowd(7, 8, 5, true), 10, 0.5],
  ['7 ships of 4 on 9x9, apart', crowd(9, 7, 4, false), 10, 0.1],
])('the margin holds, and 0 and 1 are proven, where the odds are known: %s', (_, rules, shots, widest) => {
  const { sees } = playedOut(dealtGame(rules, 'a'), scattered, 'a', shots);
  const exact = unwrap(oddsOf(sees, noProgress));
  expect(exact.margin).toBe(0);
  const known = chancesOf(exact);
  const { margin, chances } = estimated(sees);
  expect(worstGap(chances, known)).toBeLessThan(margin);
  expect(margin).toBeLessThan(widest);
  for (const [cell, chance] of chances.entries()) if (chance === 0 || chance === 1) expect(known[cell]).toBe(chance);
});

test.each([
  [crowd(12, 14, 7, true), /within about \d+ points/],
  [crowd(26, 40, 7, false), /rough/],
])('on a crowded empty sea, mirror cells agree within the margin and none is certain: %#', (rules, phrase) => {
  const { margin, chances } = estimated(observationOf(rules));
  const mirrored = chances.map(
    (_, cell) => chances[(cell % rules.width) * rules.width + Math.floor(cell / rules.width)],
  );
  expect(worstGap(chances, mirrored)).toBeLessThan(Math.min(0.5, 2 * margin));
  expect(chances.filter((chance) => chance <= 0 || chance >= 1)).toEqual([]);
  expect(estimatePhrase(margin)).toMatch(phrase);
});
