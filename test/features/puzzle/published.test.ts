import { describe, expect, test } from 'vitest';
import { parsePuzzle, puzzleText } from '../../../source/features/puzzle/formats/text';
import { lastPartOf } from '../../../source/features/puzzle/logic/steps';
import { hintSentence } from '../../../source/features/puzzle/words/hints';
import { typed, unwrap } from '../../support/basics';
import { run } from '../../support/program';
import { openScreen } from '../../support/screen';

const TYPED = [
  'ships 3,2,2,1,1,1',
  '< . . . . . 3',
  '. . . . . . 1',
  '. . . . . . 2',
  '. . . . . . 1',
  '. . . . - . 1',
  '. . o . . . 2',
  '3 1 2 1 1 2',
];
const BODY = 'p?battleship/6/6/3121123121123zm0i6i';
const LINK = `puzz.link/${BODY}//c`;
const read = (text) => puzzleText(unwrap(parsePuzzle(text)));

describe('a link of puzz.link', () => {
  test.each([
    LINK,
    `https://${LINK}\n`,
    `<http://pzv.jp/${BODY.replace('p?', 'p.html?')}//c>`,
    `Today's puzzle\nhttps://${LINK}\n`,
    `puzz.link/${BODY}/6/11g/11g/11g/21o/12o/31s`,
  ])('%j is read', (text) => {
    expect(read(text)).toEqual(TYPED);
  });

  test.each([
    [`puzz.link/${BODY}//p`, 'pentominoes'],
    [`puzz.link/${BODY}/1/22s`, 'bent ship'],
    [`puzz.link/${BODY.replace('6i', '7i')}//c`, 'bent ship at C6'],
    ['https://puzz.link/p?sudoku/9/9/123', '"sudoku"'],
    ['puzz.link/p?battleship/6/6/312', 'cut short'],
    ['puzz.link/p?battleship/99/99/1//c', 'too large'],
  ])('%j is refused', (text, cause) => {
    expect(parsePuzzle(text).error).toContain(cause);
  });

  test('opens from the command line', async () => {
    expect((await run(['puzzle', LINK, '--print'])).lines).toEqual(TYPED);
  });

  test.each([LINK, `puzzle https://${LINK}`])('%j opens from the bar', async (line) => {
    const screen = openScreen();
    await screen.press(typed(line));
    expect(puzzleText(screen.store.state.modes[0].game.puzzle)).toEqual(TYPED);
  });
});

describe('an "x"', () => {
  const crossed = TYPED.join('\n').replace('-', 'x');

  test('is water beside drawn ships', () => {
    expect(read(crossed)).toEqual(TYPED);
  });

  test('is refused where it could be a ship', () => {
    expect(parsePuzzle(TYPED.join('\n').replace('o .', 'x .')).error).toContain('could be water or a ship');
  });
});

test('a save file of Boats gives the puzzle of its game ID', () => {
  const [parameters, description] = ['6x6f3,3,2,1', '3,1,2,1,1,2,3,1,2,1,1,2,LzaWcS'];
  const fields = { SAVEFILE: 'A collection', VERSION: '1', GAME: 'Boats', PARAMS: parameters, DESC: description };
  const file = Object.entries(fields).map(([key, value]) => `${key.padEnd(8)}:${value.length}:${value} \r\n`);
  expect(read(file.join(''))).toEqual(TYPED);
});

test('a refused file is told where the form is', async () => {
  expect((await run(['puzzle', 'package.json'])).stderr).toContain('docs/puzzles.md');
});

test('a hint by cases accounts for every place', () => {
  const puzzle = unwrap(parsePuzzle(TYPED.join('\n')));
  const cases = [
    { ship: [12, 13], chain: [], end: { conflict: 'too many', line: 2 } },
    { ship: [13, 14], chain: [], end: undefined },
    { ship: [14, 15], chain: [], end: undefined },
  ];
  const step = { rule: 'cases', length: 2, cases, ship: [14], water: [] };
  const parts = Array.from({ length: lastPartOf(step) + 1 }, (_, part) =>
    hintSentence(puzzle, puzzle.givens, { step, part }),
  );
  expect(parts).toMatchInlineSnapshot(`
    [
      "A ship of 2 fits in 3 places. Try each of them.",
      "Place 1 of 3, for a ship of 2. Suppose it lies at A3-B3. Then row 3 has more than its 2.",
      "Places 2 to 3 of 3, for a ship of 2. If it lies at B3-C3 or C3-D3, then at once C3 is ship.",
      "Of the 3 places for a ship of 2, 1 breaks a rule, and the other 2 give the same. So C3 is ship.",
    ]
  `);
});

test.each([`# after https://puzz.link/p?battleship/6/6/`, '# from https://example.org/boats.html#6x6f3#12345'])(
  'beside a grid, %j is only a remark',
  (title) => {
    expect(read([title, ...TYPED].join('\n'))).toEqual(TYPED);
  },
);

test('an "x" beside drawn ships is refused where only a ship can lie there', () => {
  expect(parsePuzzle(TYPED.join('\n').replace('-', '.').replace('< .', '< x')).error).toContain(
    'could be water or a ship',
  );
});
