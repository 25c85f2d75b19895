import { expect, test } from 'vitest';
import { scriptedShots } from '../../scripts/bench/players';
import { range, sum } from '../../source/common/numbers';
import { pick, randomFor, shuffle } from '../../source/common/random';
import { PRESETS } from '../../source/engine/rules';
import { improvementLines } from '../../source/features/stats/words';
import { improvementsIn } from '../../source/records/statistics/progress';
import { habitsOf } from '../../source/solver/habits';

function scoresOf(preset, player, games) {
  return range(games).map((game) => {
    const shots = scriptedShots(PRESETS[preset], player, `progress-${game}`);
    return { lost: sum(shots.map(({ cost }) => cost)), habits: habitsOf(shots) };
  });
}

const PACIFIC = scoresOf('pacific', 'medium', 40);
const MINI = scoresOf('mini', 'medium', 200);

/** The scores are oldest first. */
const gamesOf = (rules, scores) =>
  scores.map((score) => ({ rules, finished: true, verdict: { flaws: [] }, score })).reverse();
const claimsChange = (games) =>
  Object.values(improvementsIn(games)).some(({ lost, betterHabit }) => lost || betterHabit);
const shareOf = (count, holds) => range(count).filter(holds).length / count;

test.each([6, 12, 20, 40])(
  'of shuffled histories of %i games by one player, at most one in twenty claims a change',
  (games) => {
    const random = randomFor('shuffled', 'test');
    const history = (rules, scores) => gamesOf(rules, shuffle(scores, random).slice(0, games));
    // The margin is two standard errors of 2,000 histories.
    expect(shareOf(2000, () => claimsChange(history('pacific', PACIFIC)))).toBeLessThan(0.06);
    expect(shareOf(2000, () => claimsChange([...history('pacific', PACIFIC), ...history('mini', MINI)]))).toBeLessThan(
      0.06,
    );
  },
);

test('a real gain of 5 shots shows within 20 games', () => {
  const random = randomFor('gain', 'test');
  const history = () =>
    range(20).map((game) => ({ habits: [], lost: pick(PACIFIC, random).lost + (game < 10 ? 5 : 0) }));
  expect(shareOf(500, () => claimsChange(gamesOf('pacific', history())))).toBeGreaterThan(0.9);
});

test.each([
  [
    [9, 10, 11, 2, 3, 1],
    [
      'You now lose 2.0 shots a game, down from 10.0.',
      'Rarer now: leaving a hit open.',
      'To work on: leaving a hit open.',
    ],
  ],
  [[2, 9, 5, 8, 3, 4], ['To work on: leaving a hit open.']],
  [[9, 2], ['4 more games can show a change.']],
])('losses of %j are told as %j', (losses, lines) => {
  const scores = losses.map((lost) => ({ lost, habits: [{ kind: 'openHit', times: 1, cost: lost }] }));
  expect(improvementLines(improvementsIn(gamesOf('mini', scores)).mini)).toEqual(lines);
});
