import { readdirSync } from 'node:fs';
import { constants } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PROGRAM, temporaryFolder } from '../../scripts/program';
import { KEY } from '../support/basics';
import { fixture, openTerminal } from '../support/program';

// The inner shell says its process id, and then becomes the game. The outer one stays, since what a program writes
// just before it exits can be lost when the pseudo-terminal closes.
const SCRIPT =
  'echo earlier; stty -g; sh -c \'echo "pid $$"; exec "$0" "$1"\' "$0" "$1"; echo "status $?"; stty -g; echo end; read _';

async function openInShell(env = {}) {
  const terminal = await openTerminal([], { command: ['sh', '-c', SCRIPT, process.execPath, PROGRAM], env });
  return { terminal, pid: Number(/pid (\d+)/.exec(terminal.output)[1]) };
}

function expectRestored({ emulator, output }) {
  expect(emulator.buffer.active.type).toBe('normal');
  expect(emulator.modes).toMatchObject({ mouseTrackingMode: 'none', wraparoundMode: true });
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
}

test.each([
  ['quit', { keys: 'quit\r' }, 0, ['Bye…']],
  ['Ctrl+C in one read with a letter', { keys: 'a\x03' }, 130, ['Bye…']],
  ['Ctrl+D', { keys: '\x04' }, 0, ['Bye…']],
  ['SIGINT', { signal: 'SIGINT' }, 130, []],
  ['SIGTERM', { signal: 'SIGTERM' }, 143, []],
  ['SIGHUP', { signal: 'SIGHUP' }, 129, []],
  ['SIGUSR2', { signal: 'SIGUSR2' }, 128 + constants.signals.SIGUSR2, []],
  ['SIGALRM', { signal: 'SIGALRM' }, 142, []],
  ['SIGXCPU', { signal: 'SIGXCPU' }, 152, []],
  ['an internal error', { signal: 'SIGURG' }, 1, ['Internal error: planted fault']],
])('after %s the terminal is as it was', async (_, { keys, signal }, status, lastWords) => {
  const { terminal, pid } = await openInShell({ PROBE: 'throw', NODE_OPTIONS: `--require "${fixture('probe.cjs')}"` });
  if (keys) terminal.send(keys);
  else process.kill(pid, signal);
  const lines = (await terminal.until(/^end$/m)).trim().split('\n');
  const [, ...settings] = lines.slice(0, lines.indexOf(`pid ${pid}`));
  expect(lines).toEqual(['earlier', ...settings, `pid ${pid}`, ...lastWords, `status ${status}`, ...settings, 'end']);
  expectRestored(terminal);
  expect(terminal.emulator.modes.bracketedPasteMode).toBe(false);
});

test('kill %1 ends a game that Ctrl+Z has suspended', async () => {
  const env = { PS1: 'shell> ', NODE: process.execPath, GAME: PROGRAM, HISTFILE: '/dev/null' };
  const terminal = await openTerminal([], { command: ['bash', '--norc', '--noprofile', '-b', '-i'], env }, 'shell>');
  terminal.send('"$NODE" "$GAME"\r');
  await terminal.until('aim (A1)');
  terminal.send('\x1a');
  await terminal.until(/Stopped.*shell>/s);
  terminal.send('kill %1\r');
  await terminal.until('Terminated');
  expectRestored(terminal);
});

test('Ctrl+Z suspends, and fg repaints at the size that the window has by then', async () => {
  const env = { PS1: 'shell> ', NODE: process.execPath, GAME: PROGRAM, HISTFILE: '/dev/null' };
  const terminal = await openTerminal([], { command: ['bash', '--norc', '--noprofile', '-i'], env }, 'shell>');
  terminal.send('"$NODE" "$GAME"\r');
  await terminal.until('aim (A1)');
  terminal.send(`${KEY.down}\x1a`);
  await terminal.until(/Stopped.*shell>/s);
  expectRestored(terminal);
  terminal.resize(40, 18);
  terminal.send('fg\r');
  await terminal.until(/ 2 \[\.\].*command: _/s);
  terminal.send(KEY.right);
  expect(await terminal.until(/ 2 {2}\. \[/)).toContain('[.]');
});

test('when the terminal goes away, so does the process', async () => {
  const { terminal, pid } = await openInShell();
  terminal.pty.destroy();
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 20_000);
});

// Set by .ci/run. GNU screen has no alternate screen by default.
test.runIf(process.env.SCREEN_PROGRAM).each([
  ['leaving', 'quit\r', /Bye.*shell>/s],
  ['suspending', '\x1a', /Stopped.*shell>/s],
])('in GNU screen, %s leaves nothing of the board under the prompt', async (_, keys, end) => {
  const env = { PS1: 'shell> ', NODE: process.execPath, GAME: PROGRAM, SCREENDIR: temporaryFolder() };
  const shell = ['env', 'HISTFILE=/dev/null', 'bash', '--norc', '--noprofile', '-i'];
  const command = [process.env.SCREEN_PROGRAM, '-c', '/dev/null', ...shell];
  const terminal = await openTerminal([], { command, env }, 'shell>');
  // Detached, its server would outlive the test.
  onTestFinished(() => {
    for (const name of readdirSync(env.SCREENDIR)) process.kill(Number.parseInt(name, 10));
  });
  terminal.send('"$NODE" "$GAME"\r');
  await terminal.until('aim (A1)');
  terminal.send(keys);
  expect(await terminal.until(end)).not.toMatch(/Pacific|Fleet|│/);
});
