import { expect, test } from 'vitest';
import { newHome, run } from '../support/program';

const CLASSIC = ['classic', '--layout', 'A1-E1,A3-D3,A5-C5,A7-C7,A9-B9'];
const PLAY = ['a9', 'b9', 'a5', 'c4', 'fleet', 'status', 'row 5', 'column c'];

test.each([
  [['--brief'], {}],
  [[], { INK_SCREEN_READER: 'true' }],
])('%j with %j says results, answers questions and prints no grid', async (args, env) => {
  const { stdout } = await run([...CLASSIC, ...args], [...PLAY, 'resign'], env);
  expect(stdout.replace(/^Enter [^:]*: /gm, '> ')).toBe(`There are 5 ships. Must bomb 17 places to destroy all…
To hear the sea, type "status", "fleet", "row", "column" or "board".
> a9
You hit.
> b9
You hit.
You sank a ship of 2 (A9-B9).
> a5
You hit.
> c4
You missed.
> fleet
The hidden fleet: 4 of 5 ships afloat, carrier (5), battleship (4), cruiser (3) and submarine (3).
> status
4 shots, 3 of 17 hits. Open hits: A5.
> row 5
Row 5: A5 hit, B5 to J5 untried.
> column c
Column C: C1 to C3 untried, C4 miss, C5 to C10 untried.
> resign
The hidden fleet lay at A1-E1, A3-D3, A5-C5, A7-C7 and A9-B9.
You gave up after 4 shots.
`);
});

test('show gives spans, log the shots, and a finished game its score', async () => {
  const { stdout } = await run(['mini', '--brief', '--layout', '4-7'], ['show', '0', '4', 'log', '5', '6', '7']);
  expect(stdout).toContain('The hidden fleet lies at 4-7.\n');
  expect(stdout).toContain('1. 0 miss\n2. 4 hit\n');
  expect(stdout).toContain('Your score is 5 guesses, 1 under par. "battleship review"');
});

test('help is short, and says how to get the rest', async () => {
  const [short, whole] = await Promise.all(['help', 'help all'].map((line) => run(['--brief'], [line])));
  expect(short.lines.length).toBeLessThanOrEqual(15);
  expect(short.stdout).toContain('"help all"');
  expect(whole.stdout).toMatch(/hint +the best shot/);
});

test('board prints the sea, and no question is assistance', async () => {
  const home = newHome();
  const { stdout } = await home.run(['--brief', '--save', '--seed', 'a'], ['a1', 'board', ...PLAY.slice(4)]);
  expect(stdout.match(/<<Pacific Ocean>>/g)).toHaveLength(1);
  expect(home.games()[0].assistance).toEqual([]);
});

test('in a duel the questions cover both fleets', async () => {
  const { stdout } = await run(
    ['mini', '--vs', 'easy', '--brief', '--seed', 'a'],
    ['random', 'fleet', 'row 1', 'board'],
  );
  expect(stdout).toMatch(
    /Your fleet: 1 of 1 ship afloat, of length 4\..*Row 1: 0 to 19 untried\..*<<Your Fleet>>.*Hit:/s,
  );
});

test('a fleet being placed is read back', async () => {
  const { stdout } = await run(
    ['classic', '--vs', 'easy', '--brief'],
    ['fleet', 'c3 right', 'c3-g3', 'random', 'fleet'],
  );
  expect(stdout).toMatch(
    /No ship is placed yet\..*Placed: C3-G3\..*overlaps the ship that already.*Your ships lie at C3-G3, /s,
  );
});

test('a retry and the advisor answer questions about their own position, and a review has no table', async () => {
  const home = newHome();
  await home.run(['mini', '--layout', '6-9', '--save'], ['7', '15', '8', '6', '9']);
  const retry = (await home.run(['--brief', '--save'], ['retry', 'status'])).stdout;
  expect(retry).toMatch(/: status\n1 guess, 1 of 4 hits\. Open hits: 7\.\nEnter a better shot/);
  const advisor = (
    await run(
      ['odds', '--size', '4', '--ships', '2', '--brief'],
      ['a1 miss', 'row 2 column b miss', 'undo a1', 'row 1', 'column b'],
    )
  ).stdout;
  expect(advisor).toMatch(/Row 1: A1 to D1 untried\..*Column B: B1 untried, B2 miss, B3 to B4 untried\./s);
  expect((await run(['odds', 'mini', '--json'], ['board'])).lines[1]).toContain('takes no questions');
  const review = (await home.run(['review', '--brief'])).stdout;
  expect(review).toMatch(
    /^Review: .*\n\d+ guesses are par 6, .*\nShots to learn from:\n {2}#2 15 .*\n {2}15 left the hit at 7 open/,
  );
  expect(review).not.toMatch(/Verdict|▁|█/);
});

test('the whole prompt is said once in each game', async () => {
  const prompts = (await run(['--brief'], ['a1', 'zz', 'init', 'a1'])).stdout.match(/^Enter .*?: /gm);
  expect(prompts.map((prompt) => prompt.includes('"init"'))).toEqual([true, false, false, true, false]);
});
