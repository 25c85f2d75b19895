import { expect, test } from 'vitest';
import { topMode } from '../../../source/app/state/stack';
import { lessonRows } from '../../../source/features/review/controls/review';
import { play, start } from '../../support/sessions';

test('a poor shot that hit can be retried, but is no moment of the lesson', () => {
  // The corner is the worst first shot, and the rest of the game is forced.
  const played = play(start({ size: '7x1', ships: '3', layout: '0-2' }), '0', '1', '2', 'review');
  const mode = topMode(played);
  expect(mode.judgement.reviews[0].value.shots[0]).toMatchObject({ outcome: 'hit', grade: 'blunder' });
  expect(lessonRows(mode).map(({ kind }) => kind)).toEqual(['retry', 'shots']);
});
