import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noProgress } from '../../../source/common/progress';
import { accept } from '../../../source/common/result';
import { parsePuzzle, puzzleText } from '../../../source/features/puzzle/formats/text';
import { GIVEN_MARKS } from '../../../source/features/puzzle/logic/puzzle';
import { search } from '../../../source/features/puzzle/logic/search';
import { CONTROLS, hostileText } from '../../support/arbitraries';
import { runs, unwrap } from '../../support/basics';
import { fixture } from '../../support/program';

const ROWS = ['< . . . . . 3', '. . . . . . 1', '. . . . . . 2', '. . . . . . 1', '. . . . - . 1', '. . o . . . 2'];
const COLUMNS = '3 1 2 1 1 2';
const CLEAN = ['ships 3,2,2,1,1,1', ...ROWS, COLUMNS].join('\n');
const PUZZLE = {
  width: 6,
  height: 6,
  lengths: [3, 2, 2, 1, 1, 1],
  counts: [3, 1, 2, 1, 1, 2, 3, 1, 2, 1, 1, 2],
  givens: '<...........................-...o...',
};
const ID = '6x6f3,3,2,1:3,1,2,1,1,2,3,1,2,1,1,2,LzaWcS';
const file = (name) => readFileSync(fixture(`puzzles/${name}`), 'utf8');
const countsFirst = ROWS.map((row) => `${row.at(-1)} ${row.slice(0, -2)}`);

test.each([
  ['as printed', CLEAN],
  ['without the ships', [...ROWS, COLUMNS].join('\n')],
  ['without blanks', CLEAN.replaceAll(' ', '').replace('ships', 'ships ')],
  ['with tabs and CRLF', CLEAN.replaceAll(' ', '\t').replaceAll('\n', '\r\n')],
  ['with commas', CLEAN.replaceAll(' ', ',')],
  ['with the counts on the left and on top', [COLUMNS, ...countsFirst].join('\n')],
  ['with other marks', CLEAN.replace('-', '~').replace('o .', 'O .')],
  ['with a title, a date and a rule', `Puzzle no. 12\n2026-03-14\n-------\n\n${CLEAN}\n\nGood luck!`],
  ...['No. 12', 'Vol. 3', '#12', '14.3.2026', 'Fleet Week no. 4', 'Ships puzzle 12', 'Boats #12'].flatMap((title) => [
    [`with the title ${title}`, `${title}\n${CLEAN}`],
    [`with the title ${title} and no ships`, [title, ...ROWS, COLUMNS].join('\n')],
  ]),
  ['with labels', ['  A B C D E F', ...ROWS.map((row, index) => `${index + 1} ${row}`), COLUMNS].join('\n')],
  ['with dots that became an ellipsis', CLEAN.replaceAll('. . .', '…')],
  ['with a title as long as a row', `Puzzle 7\n${CLEAN.replaceAll(' ', '').replace('ships', 'ships ')}`],
  ['with its size in the title', ['Battleships 6x6 no. 3', ...ROWS, COLUMNS].join('\n')],
  ...['spreadsheet-empty-cells.csv', 'row-letters.txt', 'own-line-mode-output.txt'].map((name) => [
    `from ${name}`,
    file(name),
  ]),
  ['with semicolons and empty cells', file('spreadsheet-empty-cells.csv').replaceAll(',', ';')],
  ['with tabs and empty cells', file('spreadsheet-empty-cells.csv').replaceAll(',', '\t')],
  ['with numbers such as 3.0', file('spreadsheet-empty-cells.csv').replace(/\d/g, '$&.0')],
  ['with an empty margin', file('spreadsheet-empty-cells.csv').replace(/^(?=.)/gm, ',')],
  [
    'with empty cells and the counts first',
    [` ${COLUMNS}`, ...countsFirst].join('\n').replaceAll(' ', ',').replaceAll('.', ''),
  ],
  [
    'as a Markdown table',
    [`${COLUMNS} `, '--- --- --- --- --- --- ---', ...ROWS]
      .map((line) => `| ${line.replaceAll(' ', ' | ').replaceAll('.', ' ')} |`)
      .join('\n'),
  ],
  [
    'with lettered rows and no blanks',
    [...ROWS.map((row, index) => 'ABCDEF'[index] + row.replaceAll(' ', '')), COLUMNS].join('\n'),
  ],
  ['with drawn shapes', CLEAN.replace('<', '◄').replace('o', '●').replace('-', '=')],
  ['with the hulls and the cursor of our screen', CLEAN.replace('<', '◄<═').replace('o', '▐o▌').replace('-', '[=]')],
  ['as a saved puzzle', JSON.stringify({ format: 1, puzzle: CLEAN.split('\n') })],
  ['as a link', `https://example.org/boats.html#${ID}`],
  ['as a link with escapes', `https://example.org/boats?id=${encodeURIComponent(ID)}&theme=1\n`],
  ['as a Boats game ID', ID],
  ['as one with the usual fleet', ' 6x6f3:3,1,2,1,1,2,3,1,2,1,1,2,LzaWcSc\n'],
])('a puzzle is read %s', (_, text) => {
  expect(parsePuzzle(text)).toMatchObject(accept(PUZZLE));
});

test.each([
  [CLEAN.replace('. . . . . . 2', '. . . . . 2'), 'Line 4: this row has 5 cells, and the others have 6.'],
  [CLEAN.replace('o .', 'k .'), 'Line 7: "k" is no mark.'],
  [
    CLEAN.replace('. . . . . . 2', '. . . . . . 4'),
    'Line 2 to line 7: the counts of the rows add up to 12, and the fleet in line 1 has 10 cells.',
  ],
  [CLEAN.replace(COLUMNS, '3 1 2 1 1 3'), 'Line 8: the counts of the columns add up to 11'],
  [CLEAN.replace(COLUMNS, '3 1 2 1 1'), 'Line 8: it has 5 counts, and there are 6 columns.'],
  [CLEAN.replace('. . . . . . 2', '. . . . . .'), 'Line 4: each row needs one count'],
  [CLEAN.replace('. . . . . . 2', '. . . . . . 7'), 'row 3 has a count of 7'],
  [ROWS.join('\n'), 'the counts of the columns are missing'],
  [['2 1 1 2 1 3', ...ROWS, COLUMNS].join('\n'), 'Lines 1 and 8 could each be the counts'],
  [[...ROWS.map((row) => `2 ${row}`), COLUMNS].join('\n'), 'either could be the counts'],
  ...[
    '3,3,2,1,1',
    'Schiffe: 3,3,2,1,1',
    '2 cruisers, 1 destroyer, 2 submarines',
    'Cruisers: 2',
    'Flotte 2x3 1x2 2x1',
  ].map((line) => [[line, ...ROWS, COLUMNS].join('\n'), 'Line 1: if it gives the ships']),
  [['Boats 12', ...ROWS, COLUMNS].join('\n'), 'A ship of 12 in line 1 does not fit'],
  ['. . 1\n. . 0\n1 0', 'has no usual fleet'],
  [`${'.'.repeat(21)} 1\n1${' 0'.repeat(20)}`, 'the limit for a puzzle is 20x20'],
  ['6x6f3:3,1,2', 'needs 12 counts'],
  ['6x6f3:3,1,2,1,1,2,3,1,2,1,1,2,X', '"X" among its cells'],
  [file('edge-rows-dropped.txt').replaceAll('x', 'k'), 'Line 2: "k" is no mark.'],
  [file('edge-rows-dropped.txt').replaceAll('x ', 'k'), 'Line 2: "k" is no mark.'],
  [file('edge-rows-dropped.txt').replaceAll('x', '0'), 'Line 2: "0" is no mark.'],
  [file('edge-rows-dropped.txt').replaceAll('x', '?'), 'Line 2: "?" is no mark.'],
  [file('edge-rows-dropped.txt').replaceAll('x x x x x x 0', '- - - - - -'), 'Line 2: each row needs one count'],
  [`${CLEAN}\nw w s w w w 1`, 'Line 9: "w" is no mark.'],
  [['3x2 2x1 1x2 1x2', ...ROWS, COLUMNS].join('\n'), 'Line 1: either number of each pair could be the length'],
  ['6x6f3dn,3,2,1#12345', 'random seed'],
  ['https://example.org/boats.html#6x6f3dn,3,2,1%2312345', 'random seed'],
  ['https://example.org/battleships/?id=5', 'link holds no puzzle'],
  ['{"rows": [1], "columns": [1], "ships": [1], "grid": ["x"]}', '"grid" needs 1 row of 1 mark'],
  ['{"rows": [1]}', '"columns" is missing or wrong'],
  ['', 'no rows of marks'],
])('%j is refused: %s', (text, cause) => {
  expect(parsePuzzle(text).error).toContain(cause);
});

test('a count may be left out', () => {
  expect(unwrap(parsePuzzle(CLEAN.replace('. 3', '. ?').replace(COLUMNS, '?1211?'))).counts).toEqual([
    null,
    1,
    2,
    1,
    1,
    2,
    null,
    1,
    2,
    1,
    1,
    null,
  ]);
});

test('no text throws, and no refusal carries a control', () => {
  const spliced = fc
    .tuple(fc.nat(CLEAN.length), hostileText)
    .map(([at, text]) => CLEAN.slice(0, at) + text + CLEAN.slice(at));
  const property = fc.property(
    fc.oneof(
      hostileText,
      spliced,
      hostileText.map((text) => `6x6f3:${text}`),
    ),
    (text) => {
      expect(parsePuzzle(text).error ?? '').not.toMatch(CONTROLS);
    },
  );
  fc.assert(property, runs(500));
});

test.each([
  'Ships (3,3,2,1,1)',
  'Ships: [3, 3, 2, 1, 1]',
  'fleet - 3,3,2,1,1',
  'Ship lengths: 3 3 2 1 1.',
  'Boats: 3,3,2,1,1',
  'The ships are 3,3,2,1,1',
  '# ships 3,3,2,1,1',
  '6x6, ships 3,3,2,1,1',
  '2x3 1x2 2x1',
  'Fleet: 2 × 3, 1 × 2 and 2 × 1',
  '3x2 2x1 1x2',
  '2x3\n1x2\n2x1',
  '3-3-2-1-1',
  'ships 3+3+2+1+1',
  'Find 5 ships, of 3, 3, 2, 1 and 1.',
  'Ships: two of 3, one of 2, two of 1',
  '2 ships of length 3, 1 ship of length 2, 2 ships of length 1',
  '2 cruisers (3), 1 destroyer (2), 2 submarines (1)',
  '<#> <#> <> o o',
])('%j gives the fleet', (line) => {
  expect(unwrap(parsePuzzle([line, ...ROWS, COLUMNS].join('\n'))).lengths).toEqual([3, 3, 2, 1, 1]);
});

test('a fleet of products is read, and its puzzle has a solution', () => {
  const puzzle = unwrap(parsePuzzle(file('fleet-line-ignored.txt')));
  expect([puzzle.lengths, search(puzzle).count]).toEqual([[4, 3, 2, 1], 1]);
});

test('every puzzle is read back from the text that it is stored as', () => {
  const puzzles = fc.tuple(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 20 })).chain(([width, height]) =>
    fc.record({
      width: fc.constant(width),
      height: fc.constant(height),
      lengths: fc.constant([1]),
      counts: fc
        .array(fc.constantFrom(0, null), { minLength: width + height, maxLength: width + height })
        .map((counts) => counts.with(0, null).with(height, 1)),
      givens: fc.string({
        unit: fc.constantFrom(...GIVEN_MARKS),
        minLength: width * height,
        maxLength: width * height,
      }),
    }),
  );
  const property = fc.property(puzzles, (puzzle) => {
    expect(parsePuzzle(puzzleText(puzzle).join('\n'))).toEqual(accept(puzzle));
  });
  fc.assert(property, runs(300));
});

test.each(['4', '4,3,3,2,2,2,1,1,1,1', '9,9,9', '1'])(
  'an empty sea with no counts has many ways to hold %s',
  (ships) => {
    const puzzle = unwrap(
      parsePuzzle([`ships ${ships}`, ...new Array(10).fill('.......... ?'), '??????????'].join('\n')),
    );
    expect(search(puzzle, puzzle.givens, 2, noProgress, 2000).count).toBe(2);
  },
);

test('JSON in a Markdown fence is read as JSON', () => {
  const json = JSON.stringify({ rows: [1, 0], columns: [0, 1], ships: [1], grid: ['..', '..'] });
  expect(unwrap(parsePuzzle(`\`\`\`json\n${json}\n\`\`\`\n`))).toMatchObject({ counts: [1, 0, 0, 1], lengths: [1] });
});

test.each([
  [
    file('drawn-fleet.txt'),
    /3,2,2,1,1,1, which was assumed, gives no solution\. Line 1, "xxxx xxx xx x", was passed over/,
  ],
  [['My puzzle', ...ROWS.map((row) => row.replace(/[<o-]/, '.').replace(/\d/, '?')), '??????'].join('\n'), /several/],
  [[ROWS[0].replace('3', '4'), ...ROWS.slice(1), COLUMNS].join('\n'), /add up to 11, and the usual fleet.*assumed/],
])('a fleet that was assumed is named as that: %#', (text, words) => {
  expect(parsePuzzle(text).error).toMatch(words);
});

test.each([
  ['blanks', `ships${' '.repeat(99_000)}x`],
  ['digits', '1'.repeat(99_000)],
  ['the letters of a game ID', `6x6f3${'a'.repeat(99_000)}`],
])('a line of 99,000 %s is refused for its length', (_, text) => {
  expect(parsePuzzle(text).error).toBe('Line 1 is too long: the limit is 2,000 characters.');
});
