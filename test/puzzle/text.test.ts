import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accept } from '../../source/engine/result';
import { parsePuzzle } from '../../source/puzzle/text';
import { CONTROLS, hostileText } from '../support/arbitraries';
import { runs, unwrap } from '../support/basics';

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
  ['as a Boats game ID', '6x6f3,3,2,1:3,1,2,1,1,2,3,1,2,1,1,2,LzaWcS'],
  ['as one with the usual fleet', ' 6x6f3:3,1,2,1,1,2,3,1,2,1,1,2,LzaWcSc\n'],
])('a puzzle is read %s', (_, text) => {
  expect(parsePuzzle(text)).toEqual(accept(PUZZLE));
});

test.each([
  [CLEAN.replace('. . . . . . 2', '. . . . . 2'), 'Line 4: this row has 5 cells, and the others have 6.'],
  [CLEAN.replace('o .', 'x .'), 'Line 7: "x" is no mark.'],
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
  ...['3,3,2,1,1', 'Schiffe: 3,3,2,1,1', 'Ships: two of 3, one of 2, two of 1'].map((line) => [
    [line, ...ROWS, COLUMNS].join('\n'),
    'Line 1: if it gives the ships',
  ]),
  [['Boats 12', ...ROWS, COLUMNS].join('\n'), 'A ship of 12 in line 1 does not fit'],
  ['. . 1\n. . 0\n1 0', 'has no usual fleet'],
  [`${'.'.repeat(21)} 1\n1${' 0'.repeat(20)}`, 'the limit for a puzzle is 20x20'],
  ['6x6f3:3,1,2', 'needs 12 counts'],
  ['6x6f3:3,1,2,1,1,2,3,1,2,1,1,2,X', '"X" among its cells'],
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
])('%j gives the fleet', (line) => {
  expect(unwrap(parsePuzzle([line, ...ROWS, COLUMNS].join('\n'))).lengths).toEqual([3, 3, 2, 1, 1]);
});
