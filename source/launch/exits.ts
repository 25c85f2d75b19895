import { messageOf } from '../engine/text';

export const EXIT = { done: 0, failed: 1, badArguments: 2 } as const;

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGTERM: 15 } as const;

/** Makes every way out a `process.exit`, so that one `exit` listener can restore the terminal. */
export function guardExits(complain: (message: string) => void): void {
  for (const [signal, number] of Object.entries(SIGNAL_NUMBERS)) {
    process.prependListener(signal as NodeJS.Signals, () => process.exit(128 + number));
  }
  const fail = (message: string): void => {
    // Listeners run in order, so this one prints on the restored screen.
    process.once('exit', () => complain(message));
    process.exit(EXIT.failed);
  };
  process.on('uncaughtException', (error: unknown) => {
    fail(`Internal error: ${messageOf(error)}`);
  });
  process.stdout.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE' || code === 'ECONNRESET') process.exit(EXIT.done);
    if (process.stdout.isTTY) process.exit(128 + SIGNAL_NUMBERS.SIGHUP);
    fail(`The output cannot be written (${code}).`);
  });
  // With stderr gone there is nowhere left to complain.
  process.stderr.on('error', () => {});
}
