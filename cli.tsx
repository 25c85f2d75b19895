import { resolve } from 'node:path';
import envPaths from 'env-paths';
import meow from 'meow';
import { version } from './package.json';
import { type Display, readDisplay, wantsAscii } from './source/launch/display';
import { EXIT, guardExits } from './source/launch/exits';
import { checkOptions, FLAG_TYPES } from './source/launch/flags';
import { readInvocation } from './source/launch/invocation';
import { Launcher } from './source/launch/launch';
import { USAGE } from './source/launch/usage';
import { Console } from './source/plain/console';
import { playInLines } from './source/plain/play';
import { folderArchive } from './source/runtime/archive';
import { workerSolver } from './source/runtime/solver';
import type { Store } from './source/runtime/store';
import { localDate, type Moment } from './source/session/calendar';

const { env } = process;
const argv = process.argv.slice(2);
const console = new Console(process, wantsAscii(argv.includes('--ascii') || undefined, env));

function now(): Moment {
  const date = new Date();
  return { time: date.toISOString(), today: localDate(date) };
}

/** Starts the names of this run's files, so that they sort by time and two runs never share one. */
function newRunId(): string {
  const time = now().time.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${Math.random().toString(36).slice(2, 10)}`;
}

async function play(store: Store, display: Display): Promise<void> {
  if (display.frontEnd === 'line') return playInLines(store, console, display.marks);
  // Ink's colour library reads this once, as it loads. Line mode never loads Ink.
  // At 0 it would drop bold and faint too, so the theme is what leaves the colours out.
  env.FORCE_COLOR = String(Math.max(1, display.depth));
  const { playOnScreen } = await import('./source/tui/play');
  return playOnScreen(store, display, display.mouse);
}

function refuseArguments(error: string): number {
  console.notify([error]);
  return EXIT.badArguments;
}

async function main(): Promise<number> {
  const checked = checkOptions(argv);
  if (!checked.ok) return refuseArguments(checked.error);
  const { input, flags } = meow({
    importMeta: import.meta,
    pkg: { name: 'battleship', version },
    argv,
    flags: FLAG_TYPES,
    booleanDefault: undefined,
    autoHelp: false,
    autoVersion: false,
  });
  if (flags.help || flags.version || input[0] === 'help') {
    console.print([flags.version ? version : USAGE.trimEnd()]);
    await console.flush();
    return EXIT.done;
  }
  const invocation = readInvocation(input, flags, now().today);
  if (!invocation.ok) return refuseArguments(invocation.error);
  const stdinIsTerminal = process.stdin.isTTY === true;
  const display = readDisplay(flags, env, stdinIsTerminal && process.stdout.isTTY);
  if (!display.ok) return refuseArguments(display.error);
  const services = {
    archive: folderArchive(resolve(env.BATTLESHIP_HOME || envPaths('battleship', { suffix: '' }).data)),
    solver: workerSolver(new URL('worker.cjs', import.meta.url)),
    now,
  };
  const { frontEnd } = display.value;
  return new Launcher(
    { services, console, frontEnd, stdinIsTerminal, runId: newRunId(), play: (store) => play(store, display.value) },
    flags,
  ).launch(invocation.value);
}

guardExits((message) => console.notify([message]));
main().then(process.exit);
