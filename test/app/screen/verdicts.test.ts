import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { storageIn } from '../../../source/app/store/work';
import { accept, refuse } from '../../../source/common/result';
import { cellName } from '../../../source/engine/cell';
import { spanName } from '../../../source/engine/ship';
import { search } from '../../../source/features/puzzle/logic/search';
import { rulesOf } from '../../../source/records/match';
import { statisticsOf } from '../../../source/records/statistics/solo';
import { summaryOf } from '../../../source/records/summary';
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
  await screen.press(typed('daily', DAILY_SHOTS[0], 'odds', 'yes'));
  await screen.press(KEY.escape);
  expect(await screen.press(typed(DAILY_SHOTS.slice(1)))).toContain('assisted');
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
  await two.press(typed('show', 'yes'));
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
  expect(await home.games()).toMatchObject([{ verdict: { flaws: [] } }]);
});

test('a game whose only mark was taken back is not what "resume" opens', async () => {
  const home = windowsOn();
  await home.open({ preset: 'mini' }).press(typed('0'));
  await home.open({ preset: 'classic' }).press(' ', ' ');
  expect(await home.open().press(typed('resume'))).toContain('MiniBattleship');
});

test('a mark that a second window makes after the first has fired is there on resuming', async () => {
  const home = windowsOn();
  const [one, two] = [home.open(), home.open()];
  await one.press(typed('daily', 'j10'));
  await two.press(typed('daily'));
  await one.press(typed('j9'));
  await two.press(KEY.left, ' ');
  const third = home.open();
  await third.press(typed('daily'));
  expect(matchOf(third.store.state).seats[0]).toMatchObject({ shotCount: 2, pencilMarks: [98] });
});

test('a copy of the file does not bring back a mark that was erased', async () => {
  const home = windowsOn();
  const first = home.open();
  await first.press(typed('j10'), KEY.left, ' ');
  cpSync(join(home.folder, 'window0-1.json'), join(home.folder, 'a.json'));
  first.pause();
  await first.press(' ');
  const second = home.open();
  await second.press(typed('resume'));
  expect(matchOf(second.store.state).seats[0]).toMatchObject({ shotCount: 1, pencilMarks: undefined });
});

const LINES = ['0', '1', '2', '3', '0\r1\r2\r3', 'show', 'hint', 'odds\ryes\r\x1b', 'resume', 'resign\ryes'];
const MEDDLING = ['copy', 'empty', 'restore'];

/** A third party, such as a backup or a synchronizer. It puts an emptied file back after the next step. */
function meddlerIn(folder) {
  const backups = new Map();
  const emptied = new Map();
  let copies = 0;
  return {
    meddle(how, number) {
      const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
      if (names.length === 0) return;
      const path = join(folder, names[number % names.length]);
      const text = readFileSync(path, 'utf8');
      if (how === 'copy') writeFileSync(join(folder, `${copies++}.sync-conflict.json`), text);
      else if (how === 'empty' && text !== '') emptied.set(path, text);
      // What a restore overwrites is kept under another name, as synchronizers do.
      else if (backups.has(path)) writeFileSync(join(folder, `${copies++}.replaced.json`), text);
      if (how !== 'copy') writeFileSync(path, how === 'empty' ? '' : (backups.get(path) ?? text));
      if (!backups.has(path)) backups.set(path, text);
    },
    putBack() {
      for (const [path, text] of emptied) writeFileSync(path, text);
      emptied.clear();
    },
  };
}

const pressLine = (screen, line) => screen.press(line === ' ' || line.endsWith('\x1b') ? line : typed(line));

test('with two windows and a third party on one folder a verdict never changes, and all its readers agree', async () => {
  const meddling = fc.option(fc.tuple(fc.constantFrom('copy', 'restore'), fc.nat(9)), { freq: 2 });
  const step = fc.tuple(fc.nat(1), fc.constantFrom(' ', 'again', ...LINES), meddling);
  let verdicts = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 14 }), async (taken) => {
    const home = windowsOn();
    const meddler = meddlerIn(home.folder);
    const open = () => home.open({ size: '4x1', ships: '2', columns: 80, rows: 24 });
    const screens = [open(), open()];
    const decided = new Map();
    const keyOf = ({ identity, told, assists }) => `${identity} ${told} ${assists.toSorted()}`;
    for (const [window, line, meddled] of taken) {
      if (meddled) meddler.meddle(...meddled);
      if (line === 'again') screens.splice(window, 1, open())[0].close();
      else await pressLine(screens[window], line);
      const games = await home.games();
      expect(new Set(games.map(keyOf)).size).toBe(games.length);
      for (const game of games) {
        expect(game.verdict !== undefined).toBe(game.finished);
        expect(game.verdict).toEqual(decided.get(keyOf(game)) ?? game.verdict);
        if (game.verdict) decided.set(keyOf(game), game.verdict);
      }
      for (const { match } of screens.map(({ store }) => gameOf(store.state)).filter(({ match }) => match?.verdict)) {
        expect(match.verdict).toEqual(decided.get(keyOf(summaryOf(match))));
        expect(admissions(match.verdict).length === 0).toBe(match.verdict.flaws.every((flaw) => flaw === 'resigned'));
      }
      const counted = games.filter(setsRecord).length;
      expect(Object.values(statisticsOf(games, MOMENT).solo).at(0)?.counted ?? 0).toBe(counted);
      expect(counted).toBeLessThanOrEqual(1);
    }
    verdicts += decided.size;
    for (const screen of screens) screen.close();
  });
  await fc.assert(property, runs(20));
  expect(verdicts).toBeGreaterThan(IS_FULL_SCALE ? 5 : 0);
});

test('whatever a third party copies, empties or restores, a lone window finishes one game, and it counts', async () => {
  const meddling = fc.array(fc.tuple(fc.constantFrom(...MEDDLING), fc.nat(9)), { maxLength: 3 });
  const property = fc.asyncProperty(fc.array(meddling, { minLength: 6, maxLength: 6 }), async (before) => {
    const home = windowsOn();
    const meddler = meddlerIn(home.folder);
    const screen = home.open({ size: '6x1', ships: '6', columns: 80, rows: 24 });
    for (const [cell, acts] of before.entries()) {
      for (const meddled of acts) meddler.meddle(...meddled);
      expect(await screen.press(typed(`${cell}`))).not.toMatch(/elsewhere|not saved/);
      meddler.putBack();
    }
    expect(await home.games()).toMatchObject([{ shots: 6, verdict: { flaws: [] } }]);
    screen.close();
  });
  await fc.assert(property, runs(40));
});
