import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../scripts/program';
import { samplesOf } from '../../source/app/sound/samples';
import { KEY, typed } from '../support/basics';
import { converse, openTerminal } from '../support/program';
import { openScreen } from '../support/screen';

const GAME = ['mini', '--ships', '2,2', '--layout', '0-1,5-6', '--sound'];

/** An environment whose only audio players are these shell scripts. */
function withPlayer(aplay, paplay) {
  const folder = temporaryFolder();
  for (const [name, script] of Object.entries({ aplay, paplay }))
    if (script) writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { PATH: folder, LOG: join(folder, 'log') };
}

test('each sound goes to the system player as a WAV file, and the game does not wait for it', async () => {
  // The player runs until the game has gone.
  const env = withPlayer(
    'echo "$1" >> "$LOG"; case "$1" in *splash*) while kill -0 $PPID; do /bin/sleep 0.1; done;; esac',
  );
  const game = await openTerminal(GAME, { env });
  const files = () => (existsSync(env.LOG) ? readFileSync(env.LOG, 'utf8').trim().split('\n') : []);
  for (const [index, cell] of ['9', '0', '1', '5', '6'].entries()) {
    game.send(typed(cell));
    await vi.waitFor(() => expect(files()).toHaveLength(index + 1), 20_000);
  }
  expect(files().map((file) => basename(file, '.wav'))).toEqual(['splash', 'hit', 'sinking', 'hit', 'win']);
  for (const file of files()) expect(readFileSync(file, 'latin1')).toMatch(/^RIFF.{4}WAVE/s);
});

test.each([
  [undefined, 'no audio player was found'],
  ['exit 3', 'aplay failed with status 3'],
  ['kill -KILL $$', 'aplay was ended by SIGKILL'],
])('with the player %j it says once: %s', async (script, cause) => {
  const game = converse(GAME, withPlayer(script));
  await game.say('9', /no sound/);
  game.child.stdin.end('10\n0\n1\n5\n6\n');
  expect(await game.exited).toBe(0);
  expect(game.heard.stdout.match(/There is no sound: .*/g)).toEqual([expect.stringContaining(cause)]);
});

test('a player that fails gives way to the next, and is not tried again', async () => {
  const env = withPlayer('echo aplay >> "$LOG"', 'echo paplay >> "$LOG"; exit 1');
  const game = converse(GAME, env);
  for (const [cell, log] of [
    ['9', 'paplay\naplay\n'],
    ['10', 'paplay\naplay\naplay\n'],
  ]) {
    await game.say(cell);
    await vi.waitFor(() => expect(readFileSync(env.LOG, 'utf8')).toBe(log), 20_000);
  }
  expect(game.heard.stdout).not.toContain('no sound');
});

test('it is off by default', async () => {
  const screen = openScreen({ preset: 'mini', layout: '0-3' });
  await screen.press(typed('9'));
  await screen.press(typed('preferences'), KEY.down.repeat(4), KEY.right, KEY.escape);
  await screen.press(typed('0'));
  expect(screen.calls).toEqual(['hit']);
});

test.each(['splash', 'hit', 'sinking', 'win'])('the %s can be heard, and fades to silence', (name) => {
  const levels = [...samplesOf(name)].map((sample) => Math.abs(sample) / 32_767);
  expect(Math.max(...levels)).toBeGreaterThan(0.2);
  expect(Math.max(...levels.slice(-100))).toBeLessThan(0.02);
});
