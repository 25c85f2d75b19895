import type { Size } from '../layout/viewport';
import { Painter } from './painter';

/** The alternate screen, no cursor, no wrapping, and bracketed paste. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
/** Leaving erases the game first, for terminals with no alternate screen, such as GNU screen by default. */
const LEAVE = '\x1b[m\x1b[H\x1b[J\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';
/** Moves are asked for only on a screen with a sea to aim at, since each costs a report. */
export type MouseMode = 'off' | 'clicks' | 'moves';

const MOUSE_MODES: Readonly<Record<MouseMode, readonly number[]>> = {
  off: [],
  clicks: [1000, 1006],
  // A terminal that lacks 1003 still reports drags.
  moves: [1000, 1002, 1003, 1006],
};

function mouseCodes(mode: MouseMode, setting: 'h' | 'l'): string {
  return MOUSE_MODES[mode].map((code) => `\x1b[?${code}${setting}`).join('');
}

/**
 * `kill %1` wakes a stopped job in the background. There any touch of the terminal, even Node's own as it exits,
 * would stop the job again, so the kernel must be left to end it.
 */
function withDefaultActions(work: () => void): void {
  const signals = ['SIGTSTP', 'SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT'] as const;
  const listeners = signals.map((signal) => process.listeners(signal));
  for (const signal of signals) process.removeAllListeners(signal);
  work();
  for (const [index, signal] of signals.entries())
    for (const listener of listeners[index]) process.on(signal, listener);
}

/** The real terminal while the game has it, and the one way of giving it back. */
export class Terminal {
  private mouse: MouseMode = 'off';
  private readonly painter = new Painter();
  private frame = '';
  private isTaken = false;

  private readonly onSuspension: (isSuspended: boolean) => void;

  constructor(onSuspension: (isSuspended: boolean) => void) {
    this.onSuspension = onSuspension;
    process.prependListener('exit', () => this.restore());
    process.on('SIGTSTP', this.onStopSignal);
    process.on('SIGCONT', () => this.resume());
  }

  size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  enter(): void {
    process.stdin.setRawMode(true);
    if (!this.isTaken) process.stdout.write(ENTER + mouseCodes(this.mouse, 'h'));
    this.isTaken = true;
    this.painter.forget();
  }

  /** Safe to call twice, and after the terminal has gone. */
  restore(): void {
    if (!this.isTaken) return;
    this.isTaken = false;
    process.stdout.write(mouseCodes(this.mouse, 'l') + LEAVE);
    process.stdin.setRawMode(false);
  }

  setMouse(mode: MouseMode): void {
    if (this.isTaken && mode !== this.mouse) process.stdout.write(mouseCodes(this.mouse, 'l') + mouseCodes(mode, 'h'));
    this.mouse = mode;
  }

  paint(frame: string = this.frame): void {
    this.frame = frame;
    const changes = this.isTaken && this.painter.changesFor(frame, this.size().rows);
    if (changes) process.stdout.write(changes);
  }

  /** Makes the next paint a whole one. */
  invalidate(): void {
    this.painter.forget();
  }

  /** In raw mode Ctrl+Z is only a byte, so this sends the signal, by default to the whole job. */
  suspend(target: number = 0): void {
    if (process.platform === 'win32') return;
    this.restore();
    this.onSuspension(true);
    // The call returns after `fg`, or at once where no shell has job control and the signal is ignored.
    withDefaultActions(() => process.kill(target, 'SIGTSTP'));
    this.resume();
  }

  private readonly onStopSignal = (): void => this.suspend(process.pid);

  private resume(): void {
    // After SIGSTOP the shell has reset the terminal, though Node still thinks it raw.
    process.stdin.setRawMode(false);
    this.enter();
    // The window may have changed meanwhile, and this has Node look.
    if (process.platform !== 'win32') process.kill(process.pid, 'SIGWINCH');
    this.paint();
    this.onSuspension(false);
  }
}
