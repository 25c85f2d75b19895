import { expect, test } from 'vitest';
import { parseDailyDate } from '../../source/records/calendar';
import { chooseGame } from '../../source/records/choosing';
import { SOLO_PACIFIC } from '../../source/records/new-match';
import { withOldVerdicts } from '../../source/records/old-verdicts';
import { statisticsOf } from '../../source/records/statistics/solo';
import { currentVersions } from '../../source/records/versions';

const TODAY = '2026-03-01';
const NOW = { today: TODAY, time: `${TODAY}T13:00:00Z` };
const PLAIN = { rules: 'pacific', finished: true, shots: 50, exposes: 'its ships', ships: '0,1 5,6' };

/** Games in the order in which they were played, in a format that stores no verdict. */
function history(...games) {
  const summaryOf = ({ assisted, copy = false, ...game }, index) => {
    const { deal = `${index}`, started = index, exposedAt = index, finished = true, shots = 50 } = game;
    return {
      ...PLAIN,
      id: `${index}`,
      deal,
      identity: `${deal} ${started}`,
      told: [`${shots} ${copy}`, finished ? 'sunk' : ''],
      assists: assisted ? ['hint'] : [],
      started,
      old: { exposedAt, isCopy: copy },
      played: index,
      options: SOLO_PACIFIC,
      ...game,
    };
  };
  return currentVersions(withOldVerdicts(games.map(summaryOf)));
}

const daily = (date, rest = {}) => ({ deal: date, daily: { date, begunOnDate: true }, ...rest });

test.each([
  ['an assisted game', [{ shots: 20, assisted: true }]],
  ['a copy', [{ shots: 20, copy: true }]],
  ['a seed that was finished before', [{ shots: 20, deal: '0' }]],
  [
    'a seed that was only begun before',
    [
      { finished: false, deal: 'x' },
      { shots: 20, deal: 'x' },
    ],
  ],
  [
    'a seed that was seen in a duel',
    [
      { rival: 'easy', deal: 'x' },
      { shots: 20, deal: 'x' },
    ],
  ],
  ["a daily's second finish", [daily(TODAY, { shots: 20, played: 9 }), daily(TODAY, { shots: 20, copy: true })]],
  ['a fleet with one ship that was played before', [{ shots: 20, deal: '0', ships: '5,6 8,9' }]],
  ['a backup of a file', [{ deal: '0', started: 0, exposedAt: 0, played: 0, shots: 41 }]],
  [
    'a game whose copy was played before its end',
    [
      { shots: 20, deal: 'x', played: 9 },
      { finished: false, deal: 'x', copy: true, started: 2 },
    ],
  ],
])('%s sets no record', (_, games) => {
  expect(statisticsOf(history({ shots: 41 }, { shots: 54 }, ...games), NOW).solo.pacific).toMatchObject({
    best: 41,
    mean: 47.5,
  });
});

test.each([
  ['neither showed nor fired', { exposedAt: Infinity, started: -1 }],
  ['came after its end', {}],
  ['is a copy that was made after its end', { copy: true, started: 0, exposedAt: 0 }],
  ['has other ships', { exposedAt: -1, ships: '0,1,2 7,8' }],
])('a game keeps its record beside one on its seed that %s', (_, other) => {
  expect(statisticsOf(history({}, { deal: '0', finished: false, ...other }), NOW).solo.pacific.best).toBe(50);
});

test('one seed counts for each fleet that it deals, and with no game that counts there is no best', () => {
  const { solo } = statisticsOf(
    history({ deal: 'x', assisted: true }, { deal: 'x', rules: 'classic', ships: '2,3' }),
    NOW,
  );
  expect(solo.pacific).toMatchObject({ finished: 1, assisted: 1, best: null, mean: null });
  expect(solo.classic).toMatchObject({ finished: 1, assisted: 0, best: 50 });
});

test('the histogram and the trend come from the games that count', () => {
  const shots = [60, 64, ...new Array(10).fill(42)];
  const { histogram, recent, trend } = statisticsOf(history(...shots.map((count) => ({ shots: count }))), NOW).solo
    .pacific;
  expect(histogram.map(({ from, to, games }) => `${from}-${to}:${games}`).join(' ')).toBe(
    '40-44:10 45-49:0 50-54:0 55-59:0 60-64:2',
  );
  expect({ recent, trend }).toEqual({ recent: shots.slice(2), trend: -20 });
});

test.each([
  ['runs across the end of a month', [daily('2026-02-27'), daily('2026-02-28'), daily(TODAY)], 3],
  ["lives until today's is played", [daily('2026-02-27'), daily('2026-02-28')], 2],
  ['ends with a missed day', [daily('2026-02-26'), daily('2026-02-27')], 0],
  ['needs a finish', [daily('2026-02-28', { finished: false }), daily(TODAY)], 1],
  [
    'is kept by a daily that was begun while its date was still current elsewhere',
    [{ daily: { date: '2026-02-28', begunOnDate: false }, started: Date.parse(`${TODAY}T11:59Z`) }, daily(TODAY)],
    2,
  ],
  ["includes a traveller's tomorrow", [daily(TODAY), daily('2026-03-02')], 2],
  [
    'is not mended by a past date',
    [{ daily: { date: '2026-02-28', begunOnDate: false }, started: Date.parse(NOW.time) }, daily(TODAY)],
    1,
  ],
])('the streak %s', (_, games, streak) => {
  expect(statisticsOf(history(...games), NOW).daily.streak).toBe(streak);
});

test('duels are counted by level, apart from solo games', () => {
  const games = history(
    { rival: 'hard', victor: 1 },
    { rival: 'hard', victor: 0, assisted: true },
    { rival: 'easy', finished: false },
  );
  const { solo, duels, unfinished } = statisticsOf(games, NOW);
  expect({ solo, duels, unfinished }).toEqual({
    solo: {},
    duels: { hard: { wins: 1, losses: 1, assisted: 1, replayed: 0 } },
    unfinished: 1,
  });
});

test('a command takes the game played last, and a daily its first finish', () => {
  const games = history({ finished: false, played: 9 }, { finished: false }, daily(TODAY), daily(TODAY));
  const fetches = [
    { kind: 'resume' },
    { kind: 'resume', except: '0' },
    { kind: 'review' },
    { kind: 'daily', date: TODAY },
  ];
  expect(fetches.map((fetch) => chooseGame(games, [], fetch).id)).toEqual(['0', '1', '3', '2']);
});

test.each([
  ['2026-03-14T09:59:59Z', false],
  ['2026-03-14T10:00:00Z', true],
])('at %s, 15 March has begun somewhere: %s', (time, hasBegun) => {
  expect(parseDailyDate('2026-03-15', { time, today: '2026-03-13' }).ok).toBe(hasBegun);
});
