import { expect, test } from 'vitest';
import { topMode } from '../../../source/app/state/stack';
import { range } from '../../../source/common/numbers';
import { retryPositionOf } from '../../../source/features/review/controls/retry';
import { lessonRows } from '../../../source/features/review/controls/review';
import { typed } from '../../support/basics';
import { openScreen } from '../../support/screen';
import { play, start } from '../../support/sessions';

test("the lesson's moments are the retry's positions, and a repeat is neither", () => {
  const shots = ['0', '0', '0', '19', '1', '10', '5', '15', '11', '12', '13'];
  const lesson = play(start({ preset: 'mini', layout: '10-13' }), shots, 'review');
  const moments = lessonRows(topMode(lesson)).flatMap(({ step }) => step ?? []);
  const retry = topMode(play(lesson, 'retry'));
  expect(range(4).map((index) => retryPositionOf({ ...retry, index })?.number)).toEqual([
    ...moments.map((step) => step + 1),
    undefined,
  ]);
  expect(moments.filter((step) => step === 1 || step === 2)).toEqual([]);
});

test('two marks side by side both keep their brackets', async () => {
  const screen = openScreen({ seed: 'buoy-828087' });
  const frame = await screen.press(typed('e5', 'f5', 'd5', 'resign', 'yes', 'retry', 'f4'));
  expect(frame).toMatch(/\{\d\d\}\[\.\]/);
  expect(frame).toContain('shuts one end');
});
