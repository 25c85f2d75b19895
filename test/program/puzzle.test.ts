import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../scripts/program';
import { PUZZLE_LEVELS } from '../../source/features/puzzle/logic/puzzle';
import { parsePuzzleRecord, puzzleRecord } from '../../source/features/puzzle/records/game';
import { unwrap } from '../support/basics';
import { converse, fixture, newHome, openTerminal, run, runProcess } from '../support/program';

const SMALL = ['puzzle', '--size', '6', '--seed', 'a'];
const SOLUTION = 'ship d4-d6 d1-d2 a5-b5 f4 b1 f1';

async function homeWithPuzzle() {
  const home = newHome();
  await home.run([...SMALL, '--save'], ['water c1']);
  return home;
}

function fileWith(text) {
  const file = join(temporaryFolder(), 'puzzle.txt');
  writeFileSync(file, text);
  return file;
}

test.each(PUZZLE_LEVELS)("a %s puzzle is solved from the hints' words alone", async (level) => {
  const { say, exited } = converse(['puzzle', level, '--size', '8', '--seed', 'words', '--brief']);
  let heard = await say();
  const end = /(: |^Solved.*\n)$(?![\s\S])/m;
  while (!heard.includes('Solved')) {
    await say('hint');
    const [, conclusion] = /[Ss]o ([^\n]*)\.\n/.exec(
      /.*(?:, so|\. So) .*\n/.exec(await say('hint'))[0].replace(/^.*(?=, so|\. So)/, ''),
    );
    for (const [, cells, mark] of conclusion.matchAll(/((?:[A-H]\d(?:, | and )?)+) (?:is|are) (ship|water)/g))
      if (!heard.includes('Solved')) heard = await say(`${mark} ${cells}`, end);
  }
  expect([await exited, heard.trimEnd().split('\n').at(-1)]).toEqual([
    0,
    expect.stringMatching(/^Solved in .*assisted \(hint\)/),
  ]);
});

test('a puzzle is kept, resumed with its undo, solved without the water, and counted once', async () => {
  const home = newHome();
  await home.run([...SMALL, '--save'], ['ship a1', 'water row 3', 'undo']);
  expect(home.names()).toEqual(['puzzles']);
  const { stdout, lines } = await home.run(['resume', '--brief'], ['redo', 'undo', 'clear a1', SOLUTION]);
  expect(stdout).toMatch(/Resumed after 1 move.*Redone/s);
  expect(lines.slice(-2)).toEqual([
    'battleship puzzle easy --size 6 --seed a',
    expect.stringMatching(/^Solved in \d+ s\.$/),
  ]);
  await home.run([...SMALL, '--save'], [SOLUTION]);
  expect((await home.stats()).puzzles).toMatchObject({
    levels: { 'easy 6x6': { solved: 2, counted: 1 } },
    unfinished: 0,
  });
  expect((await home.run(['resume'])).status).toBe(1);
});

test('the daily puzzle is the same each time, resumes, and makes a streak', async () => {
  const home = newHome();
  const { solution } = JSON.parse((await run(['puzzle', 'daily', '--json'])).stdout);
  await home.run(['puzzle', 'daily', '--save'], [`ship ${solution[0]}`]);
  expect((await home.run(['puzzle', 'daily', '--save'], [`ship ${solution.slice(1)}`])).lines.at(-1)).toMatch(
    /^Solved/,
  );
  expect((await home.run(['stats'])).stdout).toContain('Daily puzzle streak 1');
});

test('what --print writes is read back, as UTF-16 too, and --json explains it', async () => {
  const printed = (await run([...SMALL, '--print'])).stdout;
  const json = (await run(['puzzle', fileWith(Buffer.from(`\ufeff${printed}`, 'utf16le')), '--json'])).stdout;
  expect(json).toBe((await run([...SMALL, '--json'])).stdout);
  expect(JSON.parse(json)).toMatchObject({
    solutions: 1,
    level: 'easy',
    ships: [3, 2, 2, 1, 1, 1],
    steps: { 0: { rule: 'given shape' } },
  });
});

test.each([
  ['ships 1,1\n...1\n...0\n...1\n101', 'more than one solution', ['ship c1 a3'], /^Solved/],
  ['ships 1,1\n..1\n..1\n11', 'has no solution', ['hint'], /^Enter/],
])('%j says before play that it %s', async (text, doubt, moves, last) => {
  const { stdout, lines } = await run(['puzzle', fileWith(text)], moves);
  expect(stdout.split('Enter a move')[0]).toContain(doubt);
  expect(lines.at(-1)).toMatch(last);
});

test.each([
  [['puzzle', 'hrad'], 'Did you mean "hard"?'],
  [['puzzle', '--size', '7'], 'a size of 6, 8, 10 or 12'],
  [['puzzle', 'daily', '--seed', 'a'], 'does not take --seed'],
  [['puzzle', 'no/such.txt'], 'there is no such file'],
  [['puzzle', '6x6f3:1,2'], 'needs 12 counts'],
])('%j exits 2: %s', async (args, cause) => {
  expect(await run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('a second window goes on in a copy, so that neither loses a move', async () => {
  const home = await homeWithPuzzle();
  const second = converse(['resume'], home.env);
  await second.say();
  await home.run(['resume'], ['water c2']);
  expect(await second.say('water c3')).toContain('in a copy');
  const folder = join(home.folder, 'puzzles');
  const moves = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).moves.join());
  expect(moves.sort()).toEqual(['water C1,water C2', 'water C1,water C3']);
});

test('after a look at the ships in a second window no time counts, and "Solved" is last', async () => {
  const home = await homeWithPuzzle();
  const first = converse(['resume'], home.env);
  await first.say();
  await home.run(['resume'], ['show']);
  await first.say(SOLUTION, /Solved/);
  await first.exited;
  expect(first.heard.stdout).toMatch(/in a copy.*\nSolved in \d+ s, seen before\.\n$/s);
  expect((await home.stats()).puzzles.levels['easy 6x6']).toMatchObject({ solved: 1, counted: 0 });
});

test('a look from a second window makes no copy', async () => {
  const home = await homeWithPuzzle();
  const first = converse(['resume'], home.env);
  await first.say();
  await home.run(['resume'], ['quit']);
  await first.say(SOLUTION, /Solved/);
  await first.exited;
  expect((await home.stats()).puzzles).toMatchObject({ levels: { 'easy 6x6': { counted: 1 } }, unfinished: 0 });
});

test('a move in a second window after the puzzle was solved leaves its record', async () => {
  const home = await homeWithPuzzle();
  const second = converse(['resume'], home.env);
  await second.say();
  await home.run(['resume'], [SOLUTION]);
  expect(await second.say('water c2')).toContain('in a copy');
  expect((await home.stats()).puzzles.levels['easy 6x6']).toMatchObject({ solved: 1, counted: 1 });
});

function clockOf(home) {
  const folder = join(home.folder, 'puzzles');
  return JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).milliseconds;
}

test('the time until the terminal is closed counts', async () => {
  const home = await homeWithPuzzle();
  const before = clockOf(home);
  const terminal = await openTerminal(['resume'], { env: home.env });
  terminal.pty.destroy();
  await terminal.exited;
  expect(clockOf(home)).toBeGreaterThan(before);
});

test('the time until a signal counts', async () => {
  const home = await homeWithPuzzle();
  const { child, say, exited } = converse(['resume'], home.env);
  await say();
  const before = clockOf(home);
  // Another whole run, so that some time passes.
  await home.stats();
  child.kill('SIGTERM');
  expect([await exited, clockOf(home) > before]).toEqual([143, true]);
});

test('two levels or two sizes are refused as that', async () => {
  const { stdout } = await run([...SMALL, '--brief'], ['puzzle easy hard', 'puzzle 6 8x8', 'puzzle hard daily']);
  expect(stdout.match(/Give one level and one size/g)).toHaveLength(3);
});

// This file is a promise to players. Never change it.
test('the frozen puzzle of format 1 opens whole', () => {
  const text = readFileSync(fixture('puzzle-format-1/puzzle.json'), 'utf8');
  const game = unwrap(parsePuzzleRecord('', text));
  expect([game.done, game.moves.length, game.assists]).toEqual([2, 3, ['check']]);
  expect(JSON.parse(puzzleRecord(game))).toEqual({ ...JSON.parse(text), format: 2 });
});

test('a puzzle on which the search gives up says so, and is played with the hints that the rules give', () => {
  const lines = ['hint', 'check', 'ship f1', 'water e1 f2', 'hint', 'hint', 'quit'];
  const { status, stdout } = runProcess(['puzzle', fixture('puzzle-past-budget.txt'), '--brief'], lines);
  expect(status).toBe(0);
  expect(stdout).toMatch(/You can still play it.*no rule gives a step here.*cannot be checked.*G1 is ship/s);
});

test('"-" reads our own JSON from the input, but only where no game starts', () => {
  const printed = runProcess([...SMALL, '--print']).stdout;
  expect(runProcess(['puzzle', '-', '--print'], runProcess([...SMALL, '--json']).stdout).stdout).toBe(printed);
  expect(runProcess(['puzzle', '-'], printed)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('only with --print'),
  });
  expect(runProcess(['puzzle', '-', '--json'], '.'.repeat(100_001)).stderr).toContain('over the limit');
});

test.each([
  ['6x6f3dn,3,2,1#12345', 'random seed'],
  ['https://example.org/puzzle', 'link holds no puzzle'],
])('%s is refused for what it is', async (word, cause) => {
  expect(await run(['puzzle', word])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
