import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealtGame, playedOut } from '../../../scripts/games';
import { HOUSE_RULES } from '../../../source/engine/house-rules';
import { PRESETS } from '../../../source/engine/rules';
import { Bot } from '../../../source/features/arena/bot';
import { LevelBot } from '../../../source/features/arena/level-bot';
import { playGame } from '../../../source/features/arena/refereeing';
import { Histogram } from '../../../source/features/arena/results';
import { LEVELS, ROSTER } from '../../../source/opponents/roster';
import { runs, unwrap } from '../../support/basics';

/** A level behind the protocol, with no process between. */
function inProcess(level) {
  const bot = new LevelBot(level);
  const tell = (line) => unwrap(bot.reply(line));
  return { ready() {}, tell, ask: tell, endGame: () => [], lastWait: 0 };
}

test('a level fires the same shots through the protocol as it does in a game', async () => {
  const seas = [
    { width: 5, height: 4 },
    { width: 12, height: 1 },
  ];
  const anyRules = fc
    .tuple(fc.constantFrom(...seas), fc.constantFrom(...HOUSE_RULES.announce), fc.boolean())
    .map(([sea, announce, touch]) => ({ ...PRESETS.classic, ...sea, announce, touch, lengths: [3, 2, 1] }));
  const property = fc.asyncProperty(fc.constantFrom(...LEVELS), anyRules, fc.nat(), async (level, rules, number) => {
    const seed = `${number}`;
    const game = dealtGame(rules, seed);
    const setup = { number: 1, seed, rules, targets: [game.target], botSeeds: [seed], first: 0 };
    const { table } = await playGame(setup, [inProcess(level)]);
    expect(table.seats[0].sees).toEqual(playedOut(game, ROSTER[level], seed).sees);
  });
  await fc.assert(property, runs(60));
});

test("the admiral learns from its rival's fleets", async () => {
  const rules = { ...PRESETS.classic, width: 6, height: 6, lengths: [3, 2] };
  const { target } = dealtGame(rules, 'a');
  const setup = { number: 1, rules, targets: [target], botSeeds: ['1'], first: 0 };
  const { table } = await playGame({ ...setup, earlierFleets: Array(5).fill(target) }, [inProcess('admiral')]);
  expect(table.seats[0].shotCount).toBe(5);
});

test('a bot that never says "ready" is told to flush', async () => {
  const bot = new Bot('cat > /dev/null', { timeLimit: 100, startLimit: 100 });
  await expect(bot.ready()).rejects.toThrow('It gave no answer within 100 ms. Its output may need flushing.');
  await bot.close('at once');
});

test('a mean has its standard error', () => {
  const histogram = new Histogram();
  for (const value of [2, 4, 4, 4, 5, 5, 7, 9]) histogram.add(value);
  expect(histogram.estimate).toEqual({ count: 8, mean: 5, error: expect.closeTo(Math.sqrt(32 / 7 / 8)) });
});
