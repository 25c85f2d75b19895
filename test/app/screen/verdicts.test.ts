import fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { storageIn } from '../../../source/app/store/work';
import { accept, refuse } from '../../../source/common/result';
import { cellName } from '../../../source/engine/cell';
import { spanName } from '../../../source/engine/ship';
import { search } from '../../../source/features/puzzle/logic/search';
import { rulesOf } from '../../../source/records/match';
import { statisticsOf } from '../../../source/records/statistics';
import { setsRecord } from '../../../source/records/verdict';
import { admissions } from '../../../source/words/game';
import { DAILY_SHOTS, IS_FULL_SCALE, KEY, runs, typed } from '../../support/basics';
import { openScreen } from '../../support/screen';
import { gameOf, MOMENT, matchOf } from '../../support/sessions';

function windowsOn(folder = temporaryFolder()) {
  let count = 0;
  const storage = () => storageIn({ data: accept(folder), config: accept(folder), cache: refuse('none') });
  return {
    folder,
    open: (options) => openScreen({ folder, runId: `window${count++}`, columns: 100, rows: 30, ...options }),
    games: async () => (await storage().archive.list()).summaries,
    puzzles: async () => (await storage().puzzles.list()).summaries,
  };
}

const flawsOf = (summaries) => summaries.flatMap(({ verdict }) => (verdict ? [verdict.flaws] : []));
const puzzleIn = (screen) => gameOf(screen.store.state).game;
const shipsIn = (screen) =>
  matchOf(screen.store.state)
    .seats[0].target.flat()
    .map((cell) => cellName(rulesOf(matchOf(screen.store.state)), cell));

function solve(screen) {
  const { puzzle } = puzzleIn(screen);
  return screen.press(typed(search(puzzle).first.map((ship) => `ship ${spanName(puzzle, ship)}`)));
}

async function onDailyPuzzle(home) {
  const screen = home.open();
  await screen.press(typed('puzzle daily'));
  return screen;
}

test('asking again for the open daily puzzle keeps the moves of another window', async () => {
  const home = windowsOn();
  const [one, two] = [await onDailyPuzzle(home), await onDailyPuzzle(home)];
  await two.press(typed('water row 1', 'water row 2'));
  await one.press(typed('puzzle daily', 'water row 3'));
  expect((await home.puzzles()).map(({ moves }) => moves)).toEqual([3]);
});

test('a move that is followed by leaving in one read is kept, and the copy is announced', async () => {
  const home = windowsOn();
  const [one, two] = [await onDailyPuzzle(home), await onDailyPuzzle(home)];
  await two.press(typed('water row 1', 'water row 2'));
  one.store.batch((take) => {
    for (const line of ['water row 6', 'pacific']) take({ type: 'submit', line });
  });
  expect(await one.press()).toContain('copy');
  expect((await home.puzzles()).map(({ moves }) => moves).sort()).toEqual([1, 2]);
});

test('the first screen offers what "resume" opens', async () => {
  const home = windowsOn();
  await home.open().press(typed('a1', 'puzzle 6', 'water row 1'));
  const screen = home.open({ seed: 'other' });
  screen.store.dispatch({ type: 'greet' });
  expect(await screen.press()).toMatch(/resume.*puzzle|puzzle.*resume/i);
  expect(await screen.press(typed('resume'))).toContain('Solitaire');
});

test('the advisor inside a daily is assistance, on the card, in the share lines and in the records', async () => {
  const home = windowsOn();
  const screen = home.open();
  await screen.press(typed('daily', 'odds'));
  await screen.press(KEY.escape);
  expect(await screen.press(typed(DAILY_SHOTS))).toContain('assisted');
  await screen.press(typed('share'));
  expect(screen.calls.at(-1)).toContain('assist');
  expect(flawsOf(await home.games())).toEqual([['assisted']]);
});

test('the time spent studying a puzzle counts, though no move was made', async () => {
  const home = windowsOn();
  const moment = { ...MOMENT };
  const first = home.open({ moment });
  await first.press(typed('puzzle daily'));
  moment.time = '2026-03-14T12:00:08.000Z';
  await first.store.close();
  await solve(await onDailyPuzzle(home));
  expect(await home.puzzles()).toMatchObject([{ seconds: 8, verdict: { flaws: [] } }]);
});

test("a puzzle's share lines admit that another window showed the solution", async () => {
  const home = windowsOn();
  const [one, two] = [await onDailyPuzzle(home), await onDailyPuzzle(home)];
  await two.press(typed('show'));
  await solve(one);
  await one.press(typed('share'));
  expect(one.calls.at(-1)).toMatch(/Solved.*(played|seen|copy|before)/);
  expect((await home.puzzles()).filter(setsRecord)).toEqual([]);
});

test('a pencil mark shows nothing, and a later shot in that game takes no record away', async () => {
  const home = windowsOn();
  const [marked, finisher] = [home.open({ preset: 'classic', seed: 'p' }), home.open({ preset: 'classic', seed: 'p' })];
  await marked.press(' ');
  await finisher.press(typed(shipsIn(finisher)));
  await marked.press(typed('j10'));
  expect(flawsOf(await home.games())).toEqual([[]]);
});

test('a pencil mark in a second window does not fork a daily', async () => {
  const home = windowsOn();
  const [one, two] = [home.open(), home.open()];
  await one.press(typed('daily', DAILY_SHOTS[0]));
  await two.press(typed('daily'), KEY.down, ' ');
  await one.press(typed(DAILY_SHOTS.slice(1)));
  expect(await home.games()).toMatchObject([{ copy: false, verdict: { flaws: [] } }]);
});

test('a game whose only mark was taken back is not what "resume" opens', async () => {
  const home = windowsOn();
  await home.open({ preset: 'mini' }).press(typed('0'));
  await home.open({ preset: 'classic' }).press(' ', ' ');
  expect(await home.open().press(typed('resume'))).toContain('MiniBattleship');
});

const LINES = ['0', '1', '2', '3', '0\r1\r2\r3', 'show', 'hint', 'odds\r\x1b', 'resume', 'resign\ryes'];

test('with two windows on one folder a verdict never changes, and all its readers agree', async () => {
  const steps = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(' ', 'again', ...LINES)), { minLength: 4, maxLength: 14 });
  let verdicts = 0;
  const property = fc.asyncProperty(steps, async (taken) => {
    const home = windowsOn();
    const open = () => home.open({ size: '4x1', ships: '2', columns: 80, rows: 24 });
    const screens = [open(), open()];
    const decided = new Map();
    for (const [window, line] of taken) {
      if (line === 'again') screens.splice(window, 1, open())[0].close();
      else await screens[window].press(line === ' ' || line.endsWith('\x1b') ? line : typed(line));
      const games = await home.games();
      for (const { id, verdict, finished } of games) {
        expect(verdict !== undefined).toBe(finished);
        expect(verdict).toEqual(decided.get(id) ?? verdict);
        if (verdict) decided.set(id, verdict);
      }
      for (const { match } of screens.map(({ store }) => gameOf(store.state)).filter(({ match }) => match?.verdict)) {
        expect(match.verdict).toEqual(decided.get(match.id));
        expect(admissions(match.verdict).length === 0).toBe(match.verdict.flaws.every((flaw) => flaw === 'resigned'));
      }
      const counted = games.filter(setsRecord).length;
      expect(Object.values(statisticsOf(games, MOMENT.today).solo).at(0)?.counted ?? 0).toBe(counted);
      expect(counted).toBeLessThanOrEqual(1);
    }
    verdicts += decided.size;
    for (const screen of screens) screen.close();
  });
  await fc.assert(property, runs(20));
  expect(verdicts).toBeGreaterThan(IS_FULL_SCALE ? 5 : 0);
});
