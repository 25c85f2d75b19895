import { expect, test } from 'vitest';
import { temporaryFolder } from '../../../scripts/program';
import { FIRST_REPEAT_MILLISECONDS } from '../../../source/app/screen/repeats';
import { typed } from '../../support/basics';
import { manualClock, openScreen } from '../../support/screen';
import { kindsOf, matchOf } from '../../support/sessions';

/** Each key comes after a pause in which a person could have read the screen. */
async function hotSeat(keys, folder = temporaryFolder()) {
  const clock = manualClock();
  const screen = openScreen({ vs: 'human', clock, folder });
  for (const key of keys) {
    clock.advance(FIRST_REPEAT_MILLISECONDS);
    await screen.press(key);
  }
  clock.advance(FIRST_REPEAT_MILLISECONDS);
  return { ...screen, clock, folder, shots: () => matchOf(screen.store.state).seats.map(({ shotCount }) => shotCount) };
}

const TO_HANDOVER = [' ', '\r'];
const TO_LAST_PLACEMENT = [...TO_HANDOVER, ' '];
const TO_BATTLE = [...TO_LAST_PLACEMENT, '\r'];

test('a second Enter after a typed shot does not fire for the other player, and a later one does', async () => {
  const { press, shots, clock } = await hotSeat(TO_BATTLE);
  await press('e5\r', '\r');
  expect(shots()).toEqual([1, 0]);
  clock.advance(FIRST_REPEAT_MILLISECONDS);
  await press('\r');
  expect(shots()).toEqual([1, 1]);
});

test('an Enter that is held from the last placement never fires', async () => {
  const { press, shots, clock, store } = await hotSeat(TO_LAST_PLACEMENT);
  for (const pause of [0, 660, ...new Array(50).fill(100)]) {
    clock.advance(pause);
    await press('\r');
  }
  expect([kindsOf(store.state), shots()]).toEqual([['battle'], [0, 0]]);
});

test("a second Space on the handover does not turn Player 2's ship", async () => {
  const [once, twice] = [await hotSeat(TO_HANDOVER), await hotSeat(TO_HANDOVER)];
  expect(await twice.press('  ', ' ')).toBe(await once.press(' '));
});

test('typed shots follow each other with no pause', async () => {
  const { press, shots } = await hotSeat(TO_BATTLE);
  await press(typed('e5', 'e5', 'f5'));
  expect(shots()).toEqual([2, 1]);
});

test.each([
  ['battle', TO_BATTLE],
  ['handover', TO_LAST_PLACEMENT],
])('a duel that is resumed before its first shot opens on the %s, and shows no fleet', async (kind, keys) => {
  const { folder } = await hotSeat(keys);
  const screen = openScreen({ folder, runId: 'later' });
  await screen.press(typed('resume'));
  expect(kindsOf(screen.store.state)).toEqual([kind]);
  expect(screen.view().scene.mode.match.seats.flatMap(({ shown }) => shown)).toEqual([]);
});
