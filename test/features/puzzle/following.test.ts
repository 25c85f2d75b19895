import fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { PUZZLE_FEATURE, runIn } from '../../../source/app/reducer/features';
import { range, sum } from '../../../source/common/numbers';
import { noProgress } from '../../../source/common/progress';
import { cellName, columnOf, rowOf } from '../../../source/engine/cell';
import { beginPuzzle, openMadePuzzle } from '../../../source/features/puzzle/controls/starting';
import { parsePuzzle } from '../../../source/features/puzzle/formats/text';
import { allSteps, judgePosition } from '../../../source/features/puzzle/logic/hints';
import { makePuzzle } from '../../../source/features/puzzle/logic/making';
import { withPlainWater } from '../../../source/features/puzzle/logic/plain-water';
import { afterPuzzleMoves, isSolved } from '../../../source/features/puzzle/logic/position';
import { search } from '../../../source/features/puzzle/logic/search';
import { parsePuzzleRecord, puzzleRecord } from '../../../source/features/puzzle/records/game';
import { foundShips } from '../../../source/features/puzzle/words/game';
import { KEY, runs, typed, unwrap } from '../../support/basics';
import { openScreen } from '../../support/screen';
import { gameOf, MOMENT, play, press, said, start } from '../../support/sessions';

function puzzleState(level = 'easy', size = 6, seed = 'a') {
  const recipe = { level, size, seed };
  return runIn(PUZZLE_FEATURE, start(), (state) =>
    openMadePuzzle(state, { recipe, isFirst: false }, makePuzzle(recipe)),
  );
}

const fileState = (puzzle) => runIn(PUZZLE_FEATURE, start(), (state) => beginPuzzle(state, puzzle, search(puzzle), {}));

const SOLUTION = 'd4-d6 d1-d2 a5-b5 f4 b1 f1';
const TAB = press('tab');
const UNCOUNTED = unwrap(parsePuzzle(`ships 3,2,1\n${'. . . . . . ?\n'.repeat(4)}. . . . . . 1\n? ? ? ? ? ?`));

function evidentAfter(ships) {
  const cells = afterPuzzleMoves(UNCOUNTED, [{ mark: '@', cells: ships }]);
  const found = foundShips({ puzzle: UNCOUNTED }, cells).flatMap(({ ship, length }) => (ship ? length : []));
  return [withPlainWater(UNCOUNTED, cells).match(/.{6}/g).join(' '), found];
}

test.each([
  ['the corners of a ship cell', [7], '-.-... .@.... -.-... ...... ......', []],
  ['a line that has its count', [24], '...... ...... ...... .-.... @-----', []],
  ['a ship of 2 while the 3 is missing', [0, 1], '@@.... ---... ...... ...... ......', []],
  ['the longest ship', [0, 1, 2], '@@@-.. ----.. ...... ...... ......', [3]],
  ['and then the next longest', [0, 1, 2, 13, 14], '@@@-.. ----.. -@@-.. ----.. ......', [3, 2]],
])('water follows at a glance: %s', (_, ships, cells, found) => {
  expect(evidentAfter(ships)).toEqual([cells, found]);
});

test('that water is not stored, is no assistance, goes with its cause, and can be turned off', async () => {
  const screen = openScreen({ state: puzzleState() });
  const waterOn = (frame) => frame.split('~').length;
  const before = waterOn(screen.frame());
  expect(waterOn(await screen.press(typed('d2')))).toBeGreaterThan(before);
  expect(gameOf(screen.store.state).game).toMatchObject({ assists: [], moves: [{ mark: '@', cells: [9] }] });
  expect(waterOn(await screen.press('-'))).toBe(before);
  await screen.press(
    typed('a1 b2', 'preferences'),
    KEY.down.repeat(5),
    KEY.right,
    KEY.down,
    KEY.right,
    KEY.down,
    KEY.right,
  );
  expect(await screen.press(KEY.escape)).not.toMatch(/~|!|\bmin\b/);
});

/** Arrows to the nearest cell of each step that is still to be laid, and one key there. */
function keysFor(puzzle, nextStep, isKnown) {
  const moves = [];
  let [keys, cursor] = [0, 0];
  const distance = (cell) => sum([rowOf, columnOf].map((at) => Math.abs(at(puzzle, cell) - at(puzzle, cursor))));
  const isDone = () => isSolved(puzzle, afterPuzzleMoves(puzzle, moves));
  while (!isDone()) {
    const step = nextStep(moves);
    for (const [mark, cells] of [
      ['@', step.ship],
      ['-', step.water],
    ]) {
      const left = () => cells.filter((cell) => !isKnown(afterPuzzleMoves(puzzle, moves), cell));
      while (left().length > 0 && !isDone()) {
        const [cell] = left().sort((first, second) => distance(first) - distance(second));
        keys += distance(cell) + 1;
        cursor = cell;
        moves.push({ mark, cells: [cell] });
      }
    }
  }
  return keys;
}

test("medium puzzles in the hints' order take under half the keys that they take with every cell laid", () => {
  const counts = range(20).map((seed) => {
    const { puzzle, solution } = makePuzzle({ level: 'medium', size: 10, seed: `keys-${seed}` });
    const solutions = { count: 1, first: solution };
    const steps = allSteps(puzzle, solutions);
    const hint = (moves) => judgePosition({ puzzle, solutions, moves, wantsStep: true }, noProgress).step;
    return [
      keysFor(
        puzzle,
        () => steps.shift(),
        (cells, cell) => cells[cell] !== '.',
      ),
      keysFor(puzzle, hint, (cells, cell) => withPlainWater(puzzle, cells)[cell] !== '.'),
    ];
  });
  const [before, after] = [0, 1].map((side) => sum(counts.map((pair) => pair[side])) / counts.length);
  expect(after).toBeLessThan(before / 2);
});

test('a hint starts from where the player is, and a third Tab makes its move', () => {
  const recipe = { level: 'easy', size: 10, seed: 'eel-108113' };
  const { puzzle, solution } = makePuzzle(recipe);
  const [last, ...others] = solution
    .flat()
    .filter((cell) => puzzle.givens[cell] === '.')
    .map((cell) => cellName(puzzle, cell));
  const told = play(puzzleState('easy', 10, recipe.seed), others.join(' '), TAB, TAB);
  expect(said(told)).toEqual([expect.stringContaining(`${last} is ship`)]);
  expect(gameOf(play(told, TAB)).isSolved).toBe(true);
});

test('the first Tab tells of a slip, the second names its cell, and only "back" goes back', () => {
  const slipped = play(puzzleState(), 'b1', 'e2', 'd5', 'f4');
  expect(said(play(slipped, TAB))).toEqual(['There is a slip. Another hint says where.']);
  const named = play(slipped, TAB, TAB, TAB, TAB);
  expect(said(named)).toEqual(['E2 is not ship. Mend it, or "back" undoes 3 moves, to before the slip.']);
  expect([named, play(named, 'back')].map((state) => gameOf(state).game.done)).toEqual([4, 1]);
});

test('the step for a given ship of 1 names all eight neighbours', () => {
  const puzzle = unwrap(parsePuzzle('ships 1\n. . . ?\n. o . ?\n. . . ?\n? ? ?'));
  expect(allSteps(puzzle, search(puzzle))[0]).toMatchObject({ rule: 'given shape', water: [0, 1, 2, 3, 5, 6, 7, 8] });
});

async function firstHintOf(rule, state) {
  const screen = openScreen({ state });
  for (await screen.press('\t'); gameOf(screen.store.state).hint.step.rule !== rule; await screen.press('\t')) {
    const { done } = gameOf(screen.store.state).game;
    while (gameOf(screen.store.state).game.done === done) await screen.press('\t');
  }
  return screen;
}

test('a supposition is drawn on the sea, step by step', async () => {
  const screen = await firstHintOf('supposition', puzzleState('hard', 8, 'eve'));
  expect(await screen.press('\t')).toMatchSnapshot();
});

test('a hint by cases is told a case at a time', async () => {
  const puzzle = range(200)
    .map((seed) => ({ ...makePuzzle({ level: 'easy', size: 8, seed: `${seed}` }).puzzle, givens: '.'.repeat(64) }))
    .find((bare) => search(bare).count === 1 && allSteps(bare, search(bare)).some(({ rule }) => rule === 'cases'));
  const screen = await firstHintOf('cases', fileState(puzzle));
  const parts = [said(screen.store.state)];
  while (!screen.frame().includes('Tab do it'))
    parts.push(await screen.press('\t').then(() => said(screen.store.state)));
  expect(parts.flat()).toMatchSnapshot();
});

test('a trial is kept or dropped, and is stored', () => {
  const trying = play(puzzleState(), 'b1', 'try', 'e2', 'water a1');
  const { game } = gameOf(trying);
  expect(unwrap(parsePuzzleRecord(game.id, puzzleRecord(game))).trialFrom).toBe(1);
  const after = (...lines) => gameOf(play(trying, lines)).game;
  expect([after('keep'), after('drop'), after('undo', 'undo', 'undo', 'c3'), after('reset', 'undo')]).toMatchObject([
    { done: 3, trialFrom: undefined },
    { done: 1, trialFrom: undefined },
    { done: 1, trialFrom: 0 },
    { done: 3, trialFrom: 1 },
  ]);
  expect(said(play(trying, 'keep', 'drop'))).toEqual(['There is no trial. "try" begins one.']);
});

test.each(['clear all', 'reset'])('%j starts over, as one move', (line) => {
  const begun = play(puzzleState(), 'b1', 'water a1', 'd4-d6');
  const { cells, game } = gameOf(begun);
  expect([play(begun, line), play(begun, line, 'undo')].map((state) => gameOf(state).cells)).toEqual([
    game.puzzle.givens,
    cells,
  ]);
});

test('"restart" in a puzzle from a file asks first', () => {
  const { puzzle } = gameOf(puzzleState()).game;
  const asking = play(fileState(puzzle), 'b1', 'restart');
  const [enter, right] = [press('enter'), press('right')];
  const outcomes = [[enter], [right, enter], [right, right, enter]].map((keys) => gameOf(play(asking, keys)));
  expect(outcomes.map(({ game, cells }) => [game.puzzle === puzzle, cells === game.puzzle.givens])).toEqual([
    [true, false],
    [true, true],
    [false, true],
  ]);
});

test('the clock shows, and stops under another screen, under Ctrl+Z and while the machine sleeps', async () => {
  const moment = { ...MOMENT };
  const pass = (seconds) =>
    Object.assign(moment, { time: new Date(Date.parse(moment.time) + seconds * 1000).toISOString() });
  const screen = openScreen({ state: puzzleState(), moment });
  pass(10);
  await screen.press(typed('menu'));
  pass(600);
  await screen.press(KEY.escape);
  pass(10);
  screen.store.dispatch({ type: 'suspension', isSuspended: true });
  pass(600);
  screen.store.dispatch({ type: 'suspension', isSuspended: false });
  for (const line of ['b1', 'd1', 'd2']) {
    pass(10);
    await screen.press(typed(line));
  }
  pass(8 * 3600);
  expect(await screen.press(typed('b5'))).toMatch(/ 1 min\n/);
  expect(gameOf(screen.store.state).game.milliseconds).toBe(60_000);
});

test('a slip in a puzzle with two solutions is a cell that fits neither', () => {
  const puzzle = unwrap(parsePuzzle('ships 1,1\n. . . 1\n. . . 0\n. . . 1\n1 0 1'));
  const solutions = search(puzzle);
  for (const corner of [0, 2]) {
    const moves = [{ mark: '@', cells: [corner, 4] }];
    expect(judgePosition({ puzzle, solutions, moves, wantsStep: true }, noProgress)).toMatchObject({ cell: 4 });
  }
});

test('the card offers the next level and the daily, and the records list the puzzle and its own dailies', async () => {
  const screen = openScreen({ state: puzzleState(), folder: temporaryFolder() });
  expect(await screen.press(typed(SOLUTION))).toMatch(
    /The next level +puzzle medium 6.*The daily puzzle +puzzle daily/s,
  );
  expect(await screen.press(typed('mini', 'stats'))).toMatch(
    /Records: puzzles.*Puzzle daily.*Puzzle, easy 6 +0 s +solved/s,
  );
  expect((await screen.press('')).match(/streak/gi)).toHaveLength(1);
  expect(await screen.press('\r')).toContain('Solved in');
  screen.pause();
  await screen.press(typed('stats'), KEY.up, KEY.left);
  expect(await screen.press('\r')).toMatch(/Daily puzzle \d{4}-/);
});

test('whatever the commands, what is stored opens again as the same game', () => {
  const first = puzzleState();
  const lines = [
    'try',
    'keep',
    'drop',
    'undo',
    'redo',
    'reset',
    'b1',
    'water a1-c1',
    'clear b1',
    'hint',
    'back',
    'apply',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...lines), { maxLength: 8 }), (typedLines) => {
      const { game } = gameOf(play(first, typedLines));
      const record = puzzleRecord(game);
      expect(puzzleRecord(unwrap(parsePuzzleRecord(game.id, record)))).toBe(record);
    }),
    { ...runs(100), examples: [[['try']]] },
  );
});
