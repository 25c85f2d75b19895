import { type ChildProcess, type ChildProcessWithoutNullStreams, execFileSync, spawn } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, readSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { printable } from '../../common/text';
import { causeOf } from '../../storage/game-file';
import { Fault } from './faults';

// How a bot's command is started and killed on each system.

/** A line for the shell, or a program and its arguments. */
export type BotCommand = string | readonly string[];

export type Launched = {
  readonly child: ChildProcess;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** What has reached stderr and has not been read yet. Nothing where the system cannot say. */
  readStderr(): Uint8Array | undefined;
};

/**
 * Leaves a watchdog in the bot's process group. It reads a pipe from the arena, and kills the group when that closes,
 * which it does even when the arena is killed outright.
 */
const WITH_WATCHDOG = '( (read _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';

const PIPE_BYTES = 65_536;
const scratch = new Uint8Array(PIPE_BYTES);

type Ends = { readonly ours: number; readonly theirs: number };

/** Opening one end of a named pipe waits for the other, so a reader that does not wait comes first. */
function openPipe(path: string, isInput: boolean): Ends {
  const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writer = openSync(path, constants.O_WRONLY);
  if (!isInput) return { ours: reader, theirs: writer };
  const theirs = openSync(path, constants.O_RDONLY);
  closeSync(reader);
  return { ours: writer, theirs };
}

/** Node's own pipes are sockets, which a bot cannot open as /dev/stdin or /dev/stderr. These are real ones. */
function openPipes(): Ends[] {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-bot-'));
  try {
    const paths = ['in', 'out', 'err'].map((name) => join(folder, name));
    execFileSync('/bin/sh', ['-c', 'command -p mkfifo "$@"', 'sh', ...paths], { stdio: 'pipe' });
    return paths.map((path, index) => openPipe(path, index === 0));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function makePipes(): Ends[] {
  try {
    return openPipes();
  } catch (error) {
    throw new Fault('exit', `It needs pipes, which cannot be made in ${printable(tmpdir())}: ${causeOf(error)}`);
  }
}

function readWaiting(descriptor: number): Uint8Array | undefined {
  try {
    return scratch.subarray(0, readSync(descriptor, scratch));
  } catch {
    // The pipe is empty.
    return undefined;
  }
}

function spawnInGroup(words: readonly string[], stdio: readonly (number | 'pipe')[]): ChildProcess {
  return spawn('/bin/sh', ['-c', WITH_WATCHDOG, 'sh', ...words], { stdio: [...stdio, 'pipe'], detached: true });
}

function withRealPipes(line: string): Launched {
  const pipes = makePipes();
  const child = spawnInGroup(
    ['/bin/sh', '-c', line],
    pipes.map(({ theirs }) => theirs),
  );
  for (const { theirs } of pipes) closeSync(theirs);
  const [stdin, stdout, stderr] = pipes.map(
    ({ ours }, index) => new Socket({ fd: ours, readable: index > 0, writable: index === 0 }),
  );
  return {
    child,
    stdin,
    stdout,
    stderr,
    readStderr: () => (stderr.destroyed ? undefined : readWaiting(pipes[2].ours)),
  };
}

function withNodePipes(child: ChildProcess): Launched {
  const { stdin, stdout, stderr } = child as ChildProcessWithoutNullStreams;
  return { child, stdin, stdout, stderr, readStderr: () => undefined };
}

/** The built-in levels need no real pipes, so they play where none can be made. */
export function launch(command: BotCommand): Launched {
  const isLine = typeof command === 'string';
  if (process.platform === 'win32')
    return withNodePipes(isLine ? spawn(command, { shell: true }) : spawn(command[0], command.slice(1)));
  // Bun cannot make a stream of an open pipe, so there a bot gets sockets too.
  if (isLine && !process.versions.bun) return withRealPipes(command);
  return withNodePipes(spawnInGroup(isLine ? ['/bin/sh', '-c', command] : command, ['pipe', 'pipe', 'pipe']));
}

/** Kills the process and all that it has started. On Windows a signal would end only the shell. */
export function killTree(pid: number, platform: NodeJS.Platform = process.platform): void {
  try {
    if (platform === 'win32') execFileSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' });
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The process has already exited.
  }
}
