import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealtGame, playedOut, scattered } from '../../../scripts/games';
import { temporaryFolder } from '../../../scripts/program';
import { range } from '../../../source/common/numbers';
import { pluralize } from '../../../source/common/text';
import { cellName } from '../../../source/engine/cell';
import { deal } from '../../../source/engine/deal';
import { PRESETS } from '../../../source/engine/rules';
import { rulesWith, specOf } from '../../../source/engine/rules-spec';
import { dailySeed } from '../../../source/engine/seed';
import { addDays } from '../../../source/records/calendar';
import { columnFor, peaksOf } from '../../../source/words/charts';
import { EVERY_CELL, KEY, runs, typed, unwrap } from '../../support/basics';
import { openScreen } from '../../support/screen';

function cellsOfDaily(date) {
  const { fleet } = unwrap(deal(specOf(PRESETS.pacific), dailySeed(date)));
  return fleet.flat().map((cell) => EVERY_CELL[cell]);
}

test('a week of dailies: each morning calls back with the streak, and a missed day ends it', async () => {
  const folder = temporaryFolder();
  // The coach has no part in this.
  const solver = { solve: async () => null };
  async function open(day, hour) {
    const today = addDays('2026-03-09', day);
    const screen = openScreen({
      folder,
      solver,
      runId: `${day}-${hour}`,
      moment: { today, time: `${today}T${hour}:00:00.000Z` },
    });
    screen.store.dispatch({ type: 'greet' });
    return { screen, today, said: /Today's.*/.exec(await screen.press())?.[0].trim() };
  }
  const mornings = [];
  for (const day of [0, 1, 2, 3, 5, 6]) {
    const { screen, today, said } = await open(day, '08');
    mornings.push([said, /Daily +(.*?) +daily/.exec(await screen.press(typed('menu')))[1]]);
    await screen.press(typed('daily'));
    expect(await screen.press(typed(cellsOfDaily(today)))).toContain(
      day === 5 ? 'still keeps your streak' : 'The next daily comes at midnight, in about 16 hours.',
    );
    screen.close();
  }
  const waiting = (streak) => [
    `Today's "daily" is waiting. Your streak is ${pluralize(streak, 'day')}.`,
    `waiting for you, streak ${streak}`,
  ];
  expect(mornings).toEqual([
    [undefined, "today's fleet, the same for everyone"],
    ...[1, 2, 3].map(waiting),
    ['Today\'s "daily" is waiting. "daily 2026-03-13" still keeps your streak.', 'waiting for you'],
    waiting(1),
  ]);
  const { screen, said } = await open(6, '20');
  expect(said).toBe("Today's daily is done. Your streak is 2 days.");
  expect(await screen.press(typed('stats'))).toMatch(/Mar {3}2 .*(-31 ){4} 13( -31){2}.*Streak 2, best 4/s);
});

describe('after a poor game', () => {
  const rules = rulesWith({ ...PRESETS.pacific, width: 7, height: 7 }, [4, 3, 2]);
  const { answers } = playedOut(dealtGame(rules, 'a'), scattered, 'a').sees;
  const finished = async (options) => {
    const screen = openScreen({ size: '7', ships: '4,3,2', seed: 'a', ...options });
    await screen.press(typed(answers.map(({ cell }) => cellName(rules, cell))));
    return screen;
  };

  test('the review opens on its lesson, and each moment is one Enter away', async () => {
    const screen = await finished();
    const lesson = await screen.press(typed('review'));
    const moments = [...lesson.matchAll(/Shot (\d+): /g)].map(([, number]) => number);
    expect(moments).toHaveLength(3);
    expect(lesson).toMatch(/\d+ shots are par about \d+, \d+ lost and .*where shots were lost.*cost/s);
    expect(lesson).not.toMatch(/inaccuracy|blunder|costliest|given up/i);
    expect(await screen.press(KEY.down, '\r')).toMatch(new RegExp(`› *${moments[1]} .*Shot ${moments[1]} of`, 's'));
    expect(await screen.press(KEY.escape)).toContain('Lesson');
  });

  test('the retry ends with the offer of a new game', async () => {
    const screen = await finished();
    expect(await screen.press(typed('retry'))).toContain('Position 1 of 3:');
    expect(await screen.press('\t\t\t')).toContain('Enter starts a new game.');
  });
});

test("the plot's pointer stands under a bar of its own shot", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 120 }),
    fc.integer({ min: 1, max: 80 }),
    fc.nat(),
    (shots, columns, any) => {
      const shot = any % shots;
      const peaks = peaksOf(
        range(shots).map((other) => Number(other === shot)),
        columns,
      );
      expect(peaks[columnFor(shot, shots, columns)]).toBe(shot);
    },
  );
  fc.assert(property, runs(500));
});
