import { constants } from 'node:os';
import { messageOf } from '../../common/text';

export const EXIT = { done: 0, failed: 1, badArguments: 2 } as const;

/** The signals that end a process and can be caught, less SIGPROF, which is the profiler's. No system has them all. */
const FATAL_SIGNALS = [
  'SIGABRT',
  'SIGALRM',
  'SIGBREAK',
  'SIGHUP',
  'SIGINT',
  'SIGIO',
  'SIGPWR',
  'SIGQUIT',
  'SIGSTKFLT',
  'SIGSYS',
  'SIGTERM',
  'SIGTRAP',
  'SIGUSR2',
  'SIGVTALRM',
  'SIGXCPU',
] as const;

export function statusAfter(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

let isExiting = false;

function exitAfter(signal: NodeJS.Signals): never {
  isExiting = true;
  process.exit(statusAfter(signal));
}

const STOP_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

let onStop: ((signal: NodeJS.Signals) => void) | undefined;

/** For a command that has something to do after a signal. A second one ends it at once. */
export function untilStopped(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    onStop = resolve;
  });
}

function onSignal(signal: NodeJS.Signals): void {
  if (!onStop || !STOP_SIGNALS.includes(signal)) exitAfter(signal);
  onStop(signal);
  onStop = undefined;
}

/** Makes every way out a `process.exit`, so that one `exit` listener can restore the terminal. */
export function guardExits(complain: (message: string) => void): void {
  for (const signal of FATAL_SIGNALS.filter((name) => name in constants.signals)) {
    process.prependListener(signal, () => onSignal(signal));
  }
  // A write past the limit on a file's size then fails as any other write does.
  if ('SIGXFSZ' in constants.signals) process.on('SIGXFSZ', () => {});
  const fail = (message: string): void => {
    // Listeners run in order, so this one prints on the restored screen.
    process.once('exit', () => complain(message));
    try {
      process.exit(EXIT.failed);
    } catch {
      // Ink draws once more as it leaves, and may meet the same fault.
      complain(message);
      process.exit(EXIT.failed);
    }
  };
  process.on('uncaughtException', (error: unknown) => {
    fail(`Internal error: ${messageOf(error)}`);
  });
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE' || code === 'ECONNRESET') process.exit(EXIT.done);
    if (process.stdout.isTTY) exitAfter('SIGHUP');
    fail(`The output cannot be written (${code}).`);
  });
  process.stdin.on('error', ({ code }: NodeJS.ErrnoException) => {
    // Leaving a loop over the input aborts it.
    if (code === 'ABORT_ERR') return;
    // Restoring a closed terminal fails, and a second exit would skip the listeners that are still to run.
    if (isExiting) return;
    if (process.stdin.isTTY) exitAfter('SIGHUP');
    fail(`The input cannot be read (${code}).`);
  });
  // With stderr gone there is nowhere left to complain.
  process.stderr.on('error', () => {});
}
