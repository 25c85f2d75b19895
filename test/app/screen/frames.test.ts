import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { rivalShots } from '../../../source/records/match';
import { DAILY_SHOTS, EVERY_CELL, KEY, PACIFIC_LAYOUT, SHORT_LAYOUT, SHORT_SHIPS, typed } from '../../support/basics';
import { fixture } from '../../support/program';
import { expectToFit, openScreen } from '../../support/screen';
import { matchOf } from '../../support/sessions';

const PACIFIC = { layout: PACIFIC_LAYOUT };
const SHORT = { layout: SHORT_LAYOUT };
const MINI = { preset: 'mini', layout: '10-13' };
const DUEL = { ...SHORT, vs: 'medium', myLayout: 'A1-B1,C3-C4' };
const WON = typed('a1', 'e5', 'e5', SHORT_SHIPS);

const SCENES = [
  ['start', {}, ''],
  ['cursor moved', {}, KEY.down.repeat(6) + KEY.right],
  ['position being typed', {}, 'g4'],
  ['command being typed', {}, 's'],
  ['miss', PACIFIC, typed('4 G')],
  ['hit', PACIFIC, typed('4 G', '8 b')],
  ['same place', PACIFIC, typed('8 b', '8 B')],
  ['sunk', PACIFIC, typed('i5', 'j5')],
  ['show', PACIFIC, typed('4 G', '8 b', 'show')],
  ['init', PACIFIC, typed('4 G', 'init')],
  ['error', PACIFIC, typed('11 A')],
  ['help', {}, '?'],
  ['setup', {}, typed('setup', '8x6')],
  ['won', SHORT, WON],
  ['mini', MINI, typed('12', '14')],
  ['mini won', MINI, typed('12', '13', '14', '10', '11')],
  ['hint', PACIFIC, typed('8 b', 'hint')],
  ['heat map', PACIFIC, typed('4 G', '8 b', 'heat') + KEY.up],
  ['heat map with certain cells', { preset: 'mini', layout: '0-3' }, typed('1', 'heat')],
  ['review', SHORT, WON + typed('review') + KEY.right.repeat(4)],
  ['stats', SHORT, WON + typed('init', 'a1', 'stats')],
  ['placement', { vs: 'easy' }, ''],
  ['placement of one ship in one row', { preset: 'mini', vs: 'easy' }, ''],
  ['placement over a bad spot', { vs: 'easy', ships: '3,2' }, typed('A1-C1 B2-B3') + KEY.up],
  ['battle', DUEL, typed('a1', 'i5', 'j5')],
  ['salvo', { ...DUEL, salvo: true }, typed('a1', 'i5', 'j5', 'e5')],
  ['hand-over', { vs: 'human' }, typed('ready', 'accept')],
  ['two people', { ...DUEL, vs: 'human' }, typed('i5')],
  ['duel won', DUEL, typed(SHORT_SHIPS)],
  ['duel lost', { vs: 'hard', size: '3', layout: 'A3-C3', myLayout: 'A2-C2' }, typed('a1', 'b1', 'c1')],
  ['menu', {}, typed('menu')],
  ['preferences', {}, typed('preferences')],
  ['asked whether to give up', { preset: 'classic' }, typed('a1', 'resign')],
  ['given up', { preset: 'classic' }, typed('a1', 'resign', 'yes')],
  ['own sea after a duel', DUEL, `${typed(SHORT_SHIPS)} `],
  ['volley being marked', { ...DUEL, turns: 'volley' }, `${typed('a1 i5')}${KEY.down}\r`],
  ['advisor', { preset: 'classic' }, typed('odds', 'miss', 'c3 hit', 'c4 sunk', 'g7 hit cruiser')],
  ['review of a poor shot, over the real fleet', SHORT, `${typed('i5', 'a1', 'a3', 'j5', 'a10', 'b10', 'review')}\r `],
  ['lesson', SHORT, typed('i5', 'a1', 'a3', 'j5', 'a10', 'b10', 'review')],
  ['retry', SHORT, typed('i5', 'a1', 'a3', 'j5', 'a10', 'b10', 'retry', 'c8')],
  ['share', { preset: 'mini', seed: 'kelp-42' }, typed('0', '6', '7', '8', '9', 'share')],
  ['scrolled sea', { size: '26' }, typed('z26')],
];

test.each(SCENES)('%s', async (_, flags, keys) => {
  const screen = openScreen(flags);
  expect(await screen.press(keys)).toMatchSnapshot();
  for (const [columns, rows] of [
    [40, 18],
    [61, 21],
    [100, 40],
  ])
    expectToFit(screen.store.state, { columns, rows });
});

test.each([
  ['narrow', { ...PACIFIC, columns: 40, rows: 18 }, typed('i5', 'j5')],
  ['narrow duel', { ...DUEL, columns: 66 }, typed('i5')],
  ['own sea in a narrow', { ...DUEL, columns: 40, rows: 18 }, typed('i5', 'mine')],
  ['preferences in a narrow', { columns: 40, rows: 18 }, typed('preferences')],
  ['large', { ...PACIFIC, columns: 100, rows: 36 }, typed('i5', 'j5')],
  ['too small', { columns: 39, rows: 18 }, ''],
])('%s window', async (_, flags, keys) => {
  expect(await openScreen(flags).press(keys)).toMatchSnapshot();
});

test('a record is announced when it falls, and the list of games opens any of them', async () => {
  const folder = temporaryFolder();
  const cells = (...numbers) => typed(numbers.map(String));
  const play = (runId, seed, keys) => openScreen({ folder, runId, seed, size: '3x1', ships: '3' }).press(keys);
  expect(await play('first', 'a', cells(0, 0, 0, 1, 2))).toContain('Your first Custom 3x1 record!');
  expect(await play('second', 'b', cells(0, 0, 1, 2))).toContain('A new record! The old one was 5.');
  expect(await play('third', 'b', cells(0, 1, 2))).toMatch(/This fleet was played before, so it.*sets no record/s);
  await play('fourth', 'c', cells(1));
  const screen = openScreen({ folder });
  expect(await screen.press(typed('stats'), KEY.down.repeat(3), '\r')).toMatch(/5 guesses.*Lesson/s);
  expect(await screen.press(KEY.escape)).toContain('3 games (1 replayed), best 4, mean 4.5');
  expect(await screen.press(KEY.up.repeat(3), '\r')).toContain('Resumed after 1 guess.');
});

test('the shots line up in the list of games, whatever stands after them', async () => {
  const folder = temporaryFolder();
  await openScreen({ ...SHORT, folder, runId: 'first' }).press(WON);
  await openScreen({ ...PACIFIC, folder, runId: 'second' }).press(typed('a1', 'a2'));
  const rows = (await openScreen({ folder }).press(typed('stats'))).match(/^.*12:00.* shots/gm);
  expect(rows.map((row) => row.length)).toEqual([rows[0].length, rows[0].length]);
});

test('a narrow list of games gives the shots with their unit, or not at all', async () => {
  const folder = temporaryFolder();
  await openScreen({ folder, runId: 'first' }).press(typed('a1', 'a2'));
  await openScreen({ ...PACIFIC, folder, runId: 'second' }).press(typed('a1', 'show'));
  const frame = await openScreen({ folder, columns: 44 }).press(typed('stats'));
  expect(frame).toContain('pacific 2 shots, unfinished');
  expect(frame).toContain('pacific unfinished, assisted');
});

test('a finished daily shows the lines to share', async () => {
  expect(await openScreen().press(typed('daily', DAILY_SHOTS))).toMatchSnapshot();
});

test('help gives no fleet away in a duel of two people', async () => {
  const frame = await openScreen({ ...DUEL, vs: 'human', rows: 40 }).press('?', KEY.right);
  expect(frame).toContain('Deal this game again: shown once the duel is over');
  expect(frame).not.toMatch(/I5|seed test/);
});

test('Tab goes through the mistakes of a review, and a duel of two people reviews both', async () => {
  const screen = openScreen({ preset: 'mini', vs: 'human', layout: '0-3', myLayout: '10-13' });
  await screen.press(
    ['0', '19', '9', '0', '1', '5', '2', '6', '3'].map((cell) => `${cell}\r`).join(''),
    typed('review'),
  );
  expect(await screen.press(KEY.right, '\t')).toContain('Player 1, shot 2 of 5: 9 miss at 0% (big mistake, 1.0 lost)');
  expect(await screen.press(typed('rival'), KEY.right)).toContain('Player 2, shot 1 of 4');
});

test('a span being typed is previewed, with the reason why it cannot stay', async () => {
  const frame = await openScreen({ vs: 'easy', ships: '3,2' }).press(`${typed('A1-C1')}b1-b2`);
  expect(frame).toMatch(/◢x◣.*\[x\].*B1-B2 overlaps A1-C1\./s);
});

test.each([
  [80, 24],
  [40, 18],
])("at %ix%i every shot of the computer's salvo is told", async (columns, rows) => {
  const screen = openScreen({ preset: 'russian', vs: 'easy', salvo: true, seed: '3', columns, rows });
  const frame = await screen.press(typed('', EVERY_CELL.slice(0, 10)));
  const volley = rivalShots(matchOf(screen.store.state)).map(({ cell }) => EVERY_CELL[cell]);
  expect(volley.length).toBeGreaterThan(7);
  expect(frame.slice(frame.indexOf('Easy bombs')).match(/\b[A-J]\d+\b/g)).toEqual(expect.arrayContaining(volley));
});

test('in the smallest window, the end screen has the result and the shots lost, and a review the shot and its reason', async () => {
  const screen = openScreen({ ...SHORT, columns: 40, rows: 18 });
  expect(await screen.press(WON)).toMatch(/Lost +\+\d+.*Play again.*You destroyed all the ships in 7\s+shots!/s);
  expect(await screen.press(typed('review'), KEY.right)).toMatch(/Shot 1 of 7.*A1 hugs/s);
});

test('help explains the screen that it was opened from, and closes back to it', async () => {
  const screen = openScreen(SHORT);
  expect(await screen.press(WON, typed('review'), KEY.right, KEY.right, '?')).toMatchSnapshot();
  expect(await screen.press(KEY.escape)).toContain('Shot 2 of 7');
});

test('stats typed ahead of a slow look at the stored games does not lose the record', async () => {
  const folder = temporaryFolder();
  for (let file = 0; file < 400; file++) copyFileSync(fixture('format-1/solo.json'), join(folder, `${file}.json`));
  const screen = openScreen({ folder, size: '2x1', ships: '2' });
  await screen.press(typed('0', '1', 'stats'));
  expect(await screen.press(KEY.escape)).toContain('Your first Custom 2x1 record!');
});

test('a row that is given up shows its ship', async () => {
  const screen = openScreen({ preset: 'mini', layout: '16-19', columns: 40, rows: 18 });
  expect(await screen.press(typed('0', 'resign', 'yes'), ' ')).toContain('◄*══*══*══*▌');
});
