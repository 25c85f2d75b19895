import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../source/common/numbers';
import { noProgress } from '../../../source/common/progress';
import { pick, randomFor } from '../../../source/common/random';
import { dealAround } from '../../../source/engine/deal';
import { fitProblem, PRESETS } from '../../../source/engine/rules';
import { rulesWith } from '../../../source/engine/rules-spec';
import { parsePuzzle, puzzleText } from '../../../source/features/puzzle/formats/text';
import { puzzleJson } from '../../../source/features/puzzle/lines/json';
import { allSteps, judgePosition } from '../../../source/features/puzzle/logic/hints';
import { makePuzzle } from '../../../source/features/puzzle/logic/making';
import { withPlainWater } from '../../../source/features/puzzle/logic/plain-water';
import { afterPuzzleMoves, conflictsIn, isSolved, shipCellsIn } from '../../../source/features/puzzle/logic/position';
import { GIVEN_MARKS, PUZZLE_LEVELS, shapesOf } from '../../../source/features/puzzle/logic/puzzle';
import { levelOf } from '../../../source/features/puzzle/logic/reasoning';
import { search } from '../../../source/features/puzzle/logic/search';
import { hintSentence, wholeReason } from '../../../source/features/puzzle/words/hints';
import { IS_FULL_SCALE, runs, unwrap } from '../../support/basics';
import { plainSolutions } from '../../support/plain-search';
import { fixture } from '../../support/program';

const recipes = fc.record({
  level: fc.constantFrom(...PUZZLE_LEVELS),
  size: fc.constantFrom(6, 6, 8),
  seed: fc.string(),
});

/** Any small puzzle: some counts missing, any givens, and now and then a given that is false. */
const anyPuzzle = fc
  .record({
    width: fc.integer({ min: 1, max: 6 }),
    height: fc.integer({ min: 2, max: 6 }),
    lengths: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 5 }),
    seed: fc.string(),
  })
  .map(({ width, height, lengths, seed }) => {
    const rules = rulesWith({ ...PRESETS.russian, width, height }, lengths);
    const random = randomFor(seed, 'test');
    const dealt = fitProblem(rules) ? undefined : dealAround(rules, [], random);
    if (!dealt?.ok) return undefined;
    const shapes = shapesOf(rules, dealt.value);
    const given = (shape) =>
      random.below(40) === 0
        ? pick([...GIVEN_MARKS], random)
        : random.below(9) > 0
          ? '.'
          : shape !== '-' && random.below(3) === 0
            ? '@'
            : shape;
    const counts = range(width + height).map((line) =>
      random.below(5) === 0 ? null : shipCellsIn(rules, shapes, line),
    );
    return { width, height, lengths: rules.lengths, counts, givens: [...shapes].map(given).join('') };
  })
  .filter((puzzle) => puzzle);

const applied = (puzzle, cells, { ship, water }) =>
  afterPuzzleMoves({ ...puzzle, givens: cells }, [
    { mark: '@', cells: ship },
    { mark: '-', cells: water },
  ]);

test('a puzzle of ours has one solution by a plain search, and needs just the rules of its level', () => {
  const property = fc.property(recipes, (recipe) => {
    const { puzzle, solution } = makePuzzle(recipe);
    expect(plainSolutions(puzzle)).toEqual([new Set(solution.flat())]);
    expect(levelOf(puzzle)).toBe(recipe.level);
    expect(unwrap(parsePuzzle(puzzleText(puzzle).join('\n')))).toEqual(puzzle);
  });
  fc.assert(property, runs(40));
});

test('the search and every kind of hint agree with a plain search', () => {
  const met = new Set();
  const property = fc.property(
    fc.oneof(
      { weight: 12, arbitrary: anyPuzzle },
      recipes.map((recipe) => makePuzzle({ ...recipe, size: 6 }).puzzle),
    ),
    (puzzle) => {
      let left = plainSolutions(puzzle);
      const solutions = search(puzzle);
      expect(solutions.count).toBe(Math.min(2, left.length));
      let cells = puzzle.givens;
      for (const step of allSteps(puzzle, solutions)) {
        const agreeing = left.filter(
          (ships) => step.ship.every((cell) => ships.has(cell)) && !step.water.some((cell) => ships.has(cell)),
        );
        // Only a choice may rule a solution out.
        expect(step.rule === 'choice' ? agreeing.length > 0 : agreeing.length === left.length, step.rule).toBe(true);
        expect([...step.ship, ...step.water].map((cell) => cells[cell]).join('')).toMatch(/^\.+$/);
        expect(hintSentence(puzzle, cells, { step, part: 0 }) + wholeReason(puzzle, step)).not.toMatch(
          /undefined|NaN|null/,
        );
        expect(conflictsIn(puzzle, cells)).toEqual([]);
        const evident = [...withPlainWater(puzzle, cells)];
        expect(left.some((ships) => evident.some((mark, cell) => mark === '-' && ships.has(cell)))).toBe(false);
        met.add(step.rule);
        [left, cells] = [agreeing, applied(puzzle, cells, step)];
      }
      expect(isSolved(puzzle, cells)).toBe(solutions.count > 0);
    },
  );
  // One puzzle in several hundred has a step of "shared by its ship".
  fc.assert(property, { ...runs(600), examples: [[makePuzzle({ level: 'hard', size: 8, seed: '60' }).puzzle]] });
  if (IS_FULL_SCALE)
    expect([...met].sort().join()).toBe(
      'cases,choice,corners,given shape,line is full,line needs all,must grow,only places,out of reach,search,shared by its ship,shared by places,supposition',
    );
});

test('a hint knows when the player has gone wrong, and how many moves were sound', () => {
  const moves = fc.array(fc.record({ mark: fc.constantFrom('@', '-', '-', '.'), cell: fc.nat(35) }), { maxLength: 5 });
  const property = fc.property(anyPuzzle, moves, (puzzle, given) => {
    const solutions = search(puzzle);
    fc.pre(solutions.count > 0);
    const played = given.map(({ mark, cell }) => ({ mark, cells: [cell % puzzle.givens.length] }));
    const isSound = (count) => plainSolutions(puzzle, afterPuzzleMoves(puzzle, played.slice(0, count))).length > 0;
    expect(judgePosition({ puzzle, solutions, moves: played, wantsStep: false }, noProgress)).toEqual(
      isSound(played.length)
        ? { kind: 'sound' }
        : {
            kind: 'wrong',
            soundMoves: range(played.length).findLast(isSound),
            cell: expect.toBeOneOf(played.flatMap(({ cells }) => cells)),
          },
    );
  });
  fc.assert(property, runs(150));
});

test('where no rule is left, the hint says that every other choice was tried', () => {
  // It keeps only the givens that it needs to have one solution.
  let { puzzle } = makePuzzle({ level: 'easy', size: 10, seed: '1' });
  for (const cell of range(100)) {
    const barer = { ...puzzle, givens: [...puzzle.givens].with(cell, '.').join('') };
    if (barer.givens !== puzzle.givens && search(barer).count === 1) puzzle = barer;
  }
  const { level, steps, solution } = JSON.parse(puzzleJson(puzzle, search(puzzle)));
  expect([level, solution.length]).toEqual(['beyond', 10]);
  expect(steps.find(({ rule }) => rule === 'search').why).toContain('tried every other choice');
});

// These are a promise to players. Never change them.
test.each([
  ['easy', 10, 'kelp-42'],
  ['medium', 8, 'kelp-42'],
  ['hard', 10, 'kelp-42'],
  ['hard', 12, 'daily-2026-03-15'],
  ['easy', 6, 'día 🙂'],
])('%s at %i with the seed %j stays as it is', (level, size, seed) => {
  expect(puzzleText(makePuzzle({ level, size, seed }).puzzle).join('\n')).toMatchSnapshot();
});

test('once the search has given up, a hint searches for a tenth as long', () => {
  const puzzle = unwrap(parsePuzzle(readFileSync(fixture('puzzle-past-budget.txt'), 'utf8')));
  const request = { puzzle, solutions: { count: null, first: undefined }, moves: [], wantsStep: true };
  const reports = [];
  expect(judgePosition(request, (done) => reports.push(done))).toEqual({ kind: 'unknown' });
  expect(reports.length).toBeLessThanOrEqual(6);
});
