import fc from 'fast-check';
import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { PUZZLE_FEATURE, runIn } from '../../../source/app/reducer/features';
import { inChunks } from '../../../source/common/numbers';
import { accept } from '../../../source/common/result';
import { openMadePuzzle } from '../../../source/features/puzzle/controls/starting';
import { parsePuzzle } from '../../../source/features/puzzle/formats/text';
import { makePuzzle } from '../../../source/features/puzzle/logic/making';
import { cellsOfGame, parsePuzzleRecord, puzzleRecord } from '../../../source/features/puzzle/records/game';
import { expectCleanWords, inGameAction } from '../../support/actions';
import { hostileText } from '../../support/arbitraries';
import { KEY, pointOf, runs, typed, unwrap } from '../../support/basics';
import { expectToFit, openScreen } from '../../support/screen';
import { gameOf, MOMENT, play, press, start } from '../../support/sessions';

const report = (button, [column, row], end = 'M') => `\x1b[<${button};${column + 1};${row + 1}${end}`;

function puzzleState(size = 6, level = 'easy') {
  const recipe = { level, size, seed: 'a' };
  return runIn(PUZZLE_FEATURE, start(), (state) =>
    openMadePuzzle(state, { recipe, isFirst: true }, makePuzzle(recipe)),
  );
}

const cellsOn = (screen) => inChunks([...gameOf(screen.store.state).cells], 6).map((row) => row.join(''));

test.each([
  ['the first puzzle', 10, {}, ''],
  ['a hint with its reason', 10, {}, '\t\t'],
  ['broken rules', 6, {}, typed('ship a1 b2', 'water row 4')],
  ['a narrow window', 10, { columns: 40, rows: 18 }, typed('ship c3')],
  ['solved', 6, {}, typed('d4-d6 d1-d2 a5-b5 f4 b1 f1')],
])('%s', async (_, size, window, keys) => {
  expect(await openScreen({ state: puzzleState(size), ...window }).press(keys)).toMatchSnapshot();
});

test('keys lay, clear, fill a line, undo and redo', async () => {
  const screen = openScreen({ state: puzzleState() });
  await screen.press('\r', KEY.right, ' ', KEY.right, '\r', '\r', KEY.right, '|', '=');
  // Column D needs all that is left of it, and then so does row 1.
  expect(cellsOn(screen)).toEqual(['@-.@.@', '...@..', '......', '...@..', '<..@..', '...@..']);
  await screen.press('--+');
  expect(cellsOn(screen)[0]).toBe('@-.@..');
});

test('the mouse lays, paints a line as one move, and fills a line by its count', async () => {
  const screen = openScreen({ state: puzzleState() });
  const lines = screen.frame().split('\n');
  const at = (name) => pointOf(lines, name);
  await screen.press(
    report(0, at('D3')),
    report(32, at('D4')),
    report(32, at('E6')),
    report(32, at('D5')),
    report(0, at('D5'), 'm'),
  );
  await screen.press(report(2, at('A1')), report(34, at('C1')), report(2, at('C1'), 'm'));
  const [column, row] = at('F3');
  await screen.press(KEY.click(column + 3, row), KEY.click(column, at('F6')[1] + 1));
  expect(cellsOn(screen)).toEqual(['---..-', '.....-', '.-.@.-', '...@.-', '<..@.-', '.....-']);
  expect(gameOf(screen.store.state).game.done).toBe(4);
});

test('the clock runs only while the puzzle is open', async () => {
  const folder = temporaryFolder();
  const moment = { ...MOMENT };
  const pass = (seconds) =>
    Object.assign(moment, { time: new Date(Date.parse(moment.time) + seconds * 1000).toISOString() });
  const screen = openScreen({ state: puzzleState(), folder, moment });
  pass(1);
  await screen.press(typed('b1'));
  pass(1);
  await screen.press(typed('mini'));
  pass(60);
  await screen.press(typed('resume'));
  pass(1);
  expect(await screen.press(typed('d4-d6 d1-d2 a5-b5 f4 f1'))).toMatch(/Solved in 3 s/);
});

test('the menu leads to a puzzle of any size, and a scene holds its solution only while it is shown', async () => {
  const screen = openScreen();
  const { down } = KEY;
  await screen.press(typed('menu'), down.repeat(4), '\r', down.repeat(4), '\r', KEY.up.repeat(3));
  expect(await screen.press('\r')).toContain('Puzzle: medium, 12x12');
  const holdsSolution = () => JSON.stringify(screen.view().scene).includes('"first":[[');
  expect(holdsSolution()).toBe(false);
  await screen.press(typed('show'));
  expect(holdsSolution()).toBe(true);
});

test('no run of actions breaks a puzzle, changes a given cell or loses a move, and each state fits the window', () => {
  const typedMove = fc
    .tuple(
      fc.constantFrom('ship', 'water', 'clear'),
      fc.constantFrom('a5', 'b1', 'b2-b4', 'row 3', 'col d', 'z9', 'a1-c3'),
    )
    .map((words) => words.join(' '));
  const key = fc
    .tuple(fc.constantFrom('click', 'rightClick', 'drag', 'release', '=', '|', '-', '+', 'tab', ' '), fc.nat(35))
    .map(([name, cell]) => press(name, { cell }));
  const action = fc.oneof(
    { weight: 3, arbitrary: typedMove },
    { weight: 4, arbitrary: key },
    fc.constantFrom('back', 'try', 'keep', 'drop', 'reset', 'apply', 'check', 'share', 'fleet', 'row 1'),
    inGameAction,
    hostileText,
  );
  const window = fc.record({ columns: fc.integer({ min: 40, max: 100 }), rows: fc.integer({ min: 18, max: 45 }) });
  const first = puzzleState();
  const property = fc.property(fc.array(action, { minLength: 20, maxLength: 40 }), window, (actions, size) => {
    let state = first;
    for (const each of actions) {
      state = play(state, each);
      const mode = gameOf(state).kind === 'puzzle' ? gameOf(state) : undefined;
      if (!mode) return;
      const { game, cells } = mode;
      expectCleanWords(state);
      expect([...game.puzzle.givens].every((given, cell) => given === '.' || cells[cell] === given)).toBe(true);
      if (game.times) expect(unwrap(parsePuzzleRecord(game.id, puzzleRecord(game)))).toEqual(game);
      expect(cellsOfGame(game)).toBe(cells);
    }
    expectToFit(state, size);
  });
  fc.assert(property, runs(30));
});

test('a move that is typed while the mouse is held is kept', () => {
  const held = play(puzzleState(), press('click', { cell: 0 }), 'water f6', press('drag', { cell: 1 }));
  expect(held.modes[0].cells.at(-1)).toBe('-');
});

test('show says that it is the solution, and finds no ship for the player', async () => {
  const frame = await openScreen({ state: puzzleState() }).press(typed('show'));
  expect(frame).toMatch(/This is the solution.*0 of 6 found.*hides the solution/s);
});

test.each([
  [6, 80, 24],
  [6, 100, 32],
  [10, 80, 24],
  [10, 120, 36],
  [12, 120, 45],
])('a screen with a puzzle of %i at %ix%i can be read back as that puzzle', async (size, columns, rows) => {
  const screen = openScreen({ columns, rows });
  const frame = await screen.press(typed(`puzzle hard ${size}`));
  expect(parsePuzzle(frame)).toEqual(accept(screen.store.state.modes[0].game.puzzle));
});
