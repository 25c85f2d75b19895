import { expect, test } from 'vitest';
import { afterPuzzleMoves, conflictsIn } from '../../../source/features/puzzle/logic/position';

/** Ships of 2 and 1 on two rows of five. Only the first row has a count, which is 2. */
const PUZZLE = { width: 5, height: 2, lengths: [2, 1], counts: [2, ...Array(6).fill(null)], givens: '.'.repeat(10) };

test.each([
  ['@@... ....@', []],
  ['---.. .....', []],
  ['----. .....', [{ conflict: 'too few', line: 0 }]],
  ['@@..@ .....', [{ conflict: 'too many', line: 0 }]],
  ['@.... .@...', [{ conflict: 'touching', cells: [0, 6] }]],
  ['..... @@@..', [{ conflict: 'no ship fits', cells: [5, 6, 7] }]],
  ['-...- @-.-@', [{ conflict: 'ship too many', cells: [5, 9], length: 1 }]],
  ['<-... .....', [{ conflict: 'shape', cells: [0] }]],
  ['.-#.. .....', [{ conflict: 'shape', cells: [2] }]],
])('the position %s breaks %j', (rows, conflicts) => {
  expect(conflictsIn(PUZZLE, rows.replace(' ', ''))).toEqual(conflicts);
});

test('a move leaves the given cells as they are', () => {
  const puzzle = { ...PUZZLE, givens: '<.-.......' };
  expect(afterPuzzleMoves(puzzle, [{ mark: '@', cells: [0, 1, 2] }])).toBe('<@-.......');
});
