import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { KEY, typed } from '../support/basics';
import { newHome, openTerminal, run } from '../support/program';

const LIGHT_SEA = '48;5;195';

test('the theme, the mouse and animation are remembered, and flags win for their run', async () => {
  const { env, folder } = newHome();
  const stored = () => JSON.parse(readFileSync(join(folder, 'config', 'preferences.json'), 'utf8'));
  const first = await openTerminal(['--no-animation'], { env });
  first.send(`${typed('theme light', 'preferences')}${KEY.down}${KEY.right}`);
  await first.until('‹off›\n'.trim());
  await vi.waitFor(() => expect(first.emulator.modes.mouseTrackingMode).toBe('none'));
  expect(stored()).toEqual({ theme: 'light', mouse: false });
  const [again, flagged] = await Promise.all(
    [[], ['--theme', 'default', '--mouse']].map((args) => openTerminal(args, { env })),
  );
  const looks = ({ output, emulator }) => [output.includes(LIGHT_SEA), emulator.modes.mouseTrackingMode];
  expect([looks(again), looks(flagged)]).toEqual([
    [true, 'none'],
    [false, 'any'],
  ]);
  expect(stored()).toEqual({ theme: 'light', mouse: false });
});

test.each(['{"theme": "lihgt"}', '{"theme', '[]'])(
  '%s gives the defaults and one notice, and line mode reads none of it',
  async (text) => {
    const home = newHome();
    mkdirSync(join(home.folder, 'config'));
    writeFileSync(join(home.folder, 'config', 'preferences.json'), text);
    const terminal = await openTerminal([], { env: home.env });
    expect(terminal.text.match(/Skipped preferences\.json/g)).toHaveLength(1);
    expect(terminal.output).not.toContain(LIGHT_SEA);
    expect(await home.run(['--seed', 'a'], ['a1'])).toEqual(await run(['--seed', 'a'], ['a1']));
  },
);
