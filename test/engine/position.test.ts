import { expect, test } from 'vitest';
import { cellName, cellsOf } from '../../source/engine/cell';
import { parseFleet } from '../../source/engine/fleet';
import { parseCell } from '../../source/engine/position';
import { PRESETS } from '../../source/engine/rules';
import { parseSpans } from '../../source/engine/ship';
import { unwrap } from '../support/basics';

const { pacific, mini, russian } = PRESETS;

test.each([
  ...[
    '4 G',
    '4g',
    'G4',
    'g 4',
    '4,G',
    'G-4',
    '4 7',
    '4,7',
    '4, 7',
    '4-7',
    '4-g',
    '  g   4 ',
    'g04',
    '(4, 7)',
    '"G4"',
    'G4.',
  ],
  ...['g:4', '4/7', 'row 4 column g', 'col 7, row 4', 'r4c7', '\ufeffg4\r', 'g\t4', 'Ｇ４', 'G–4'],
])('%j is G4', (text) => {
  expect(parseCell(pacific, text)).toEqual({ ok: true, value: 36 });
});

test.each([
  ['11 A', 'Row 11 is off the sea: rows are 1 to 10.'],
  ['a0', 'Row 0 is off the sea: rows are 1 to 10.'],
  ['-1 5', 'Row -1 is off the sea: rows are 1 to 10.'],
  ['k4', 'Column K is off the sea: columns are A to J.'],
  ['4 11', 'Column 11 is off the sea: columns are 1 to 10.'],
  ['4 0', 'Column 0 is off the sea: columns are 1 to 10.'],
  ['47', '"47" has no column: type a column and a row, such as G4.'],
  ['g', '"g" has no row: type a column and a row, such as G4.'],
  ['4.5', '"4.5" is not a position: type a column and a row, such as G4.'],
  ['a1 b2', '"a1 b2" is not a position: type a column and a row, such as G4.'],
  ['\x1b[2J', '"\\x1b[2J" is not a position: type a column and a row, such as G4.'],
])('%j is refused with its cause', (text, error) => {
  expect(parseCell(pacific, text)).toMatchObject({ ok: false, error });
});

test.each([
  ['0', { value: 0 }],
  [' 19 ', { value: 19 }],
  ['20', { error: 'Index 20 is off the sea: indices are 0 to 19.' }],
  ['-1', { error: 'Index -1 is off the sea: indices are 0 to 19.' }],
  ['1.5', { error: '"1.5" is not an index: type one number from 0 to 19.' }],
  ['1 2', { error: '"1 2" is not an index: type one number from 0 to 19.' }],
])('on one row, %j gives %j', (text, result) => {
  expect(parseCell(mini, text)).toMatchObject(result);
});

test.each([pacific, mini, { width: 26, height: 26 }, { width: 1, height: 5 }])(
  'every name reads back on $width x $height',
  (sea) => {
    expect(cellsOf(sea).map((cell) => unwrap(parseCell(sea, cellName(sea, cell))))).toEqual(cellsOf(sea));
  },
);

test.each(['B1-B3,C5', 'b3-b1 c5', 'B1 - B3; C5', 'b 1 to b 3, c 5', '1b-3b,5c,'])('%j is two ships', (text) => {
  expect(unwrap(parseSpans(pacific, text))).toEqual([[1, 11, 21], [42]]);
});

test.each([
  [pacific, 'A1-B2', 'A1-B2 runs diagonally: a ship lies in one row or column.'],
  [pacific, 'J1-A2', 'J1-A2 runs diagonally: a ship lies in one row or column.'],
  [pacific, 'I1-K1', 'Column K is off the sea: columns are A to J.'],
  [pacific, 'A1-C1,B1-B3', 'B1-B3 overlaps A1-C1.'],
  [pacific, 'A1-', '"a1-" is not a span: give both ends, such as B1-B3.'],
  [russian, 'A1-B1,C2', 'C2 touches A1-B1, and ships may not touch.'],
])('a bad fleet is refused with its cause: %#', (rules, text, error) => {
  expect(parseFleet(rules, text)).toMatchObject({ ok: false, error });
});
