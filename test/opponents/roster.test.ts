import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealtGame, playedOut } from '../../scripts/games';
import { range, sum } from '../../source/common/numbers';
import { deal } from '../../source/engine/deal';
import { newGame } from '../../source/engine/game';
import { allSunk } from '../../source/engine/observation';
import { PRESETS } from '../../source/engine/rules';
import { specOf } from '../../source/engine/rules-spec';
import { LEVELS, ROSTER } from '../../source/opponents/roster';
import { smallRules } from '../support/arbitraries';
import { runs } from '../support/basics';

const { classic } = PRESETS;

test.each(LEVELS)('%s shoots alike at two fleets until an answer differs', (level) => {
  let shared = 0;
  for (const pair of range(level === 'admiral' ? 2 : 4)) {
    const [first, second] = ['a', 'b'].map(
      (name) => playedOut(dealtGame(classic, name + pair), ROSTER[level], 'one', 12).sees.answers,
    );
    const parting = first.findIndex(
      (shot, index) => index === 11 || JSON.stringify(shot) !== JSON.stringify(second[index]),
    );
    expect(first[parting].cell).toBe(second[parting].cell);
    shared += parting;
  }
  expect(shared).toBeGreaterThan(0);
});

test.each(LEVELS)('%s does not always open on the same cell', (level) => {
  const openings = range(8).map(
    (seed) => playedOut(dealtGame(classic, 'a'), ROSTER[level], `${seed}`, 1).sees.answers[0].cell,
  );
  expect(new Set(openings).size).toBeGreaterThan(1);
});

test.each(LEVELS)('%s finishes any game and never repeats a shot', (level) => {
  const property = fc.property(smallRules, fc.string(), (rules, seed) => {
    const dealt = deal(specOf(rules), seed);
    fc.pre(dealt.ok);
    const game = playedOut(newGame(rules, dealt.value.fleet), ROSTER[level], seed, rules.width * rules.height);
    expect(allSunk(game.sees)).toBe(true);
    expect(game.sees.answers).toHaveLength(game.shotCount);
  });
  fc.assert(property, runs(40));
});

test.each([
  ['easy', 60, 70],
  ['medium', 50, 55],
])('%s needs from %i to %i shots on the classic fleet', (level, least, most) => {
  const shots = range(400).map((game) => playedOut(dealtGame(classic, `${game}`), ROSTER[level], `${game}`).shotCount);
  expect(sum(shots) / shots.length).toBeGreaterThan(least);
  expect(sum(shots) / shots.length).toBeLessThan(most);
});
