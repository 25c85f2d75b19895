import { type IPty, spawn } from '@lydell/node-pty';
import headless, { type Terminal } from '@xterm/headless';
import { type Environment, environment, PROGRAM } from './program';

const PATIENCE_MILLISECONDS = 20_000;

export type Options = {
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Environment;
  /** Runs this in place of the built program. */
  readonly command?: readonly string[];
};

export type Exit = { readonly exitCode: number; readonly signal?: number };

/** A program in a real pseudo-terminal, read through a terminal emulator. */
export class PseudoTerminal {
  readonly pty: IPty;
  readonly emulator: Terminal;
  /** Settles once the emulator has taken in all the output. */
  readonly exited: Promise<Exit>;
  output = '';
  private readonly watchers = new Set<() => void>();

  constructor(args: readonly string[], { columns = 80, rows = 24, env, command }: Options = {}) {
    const [file, ...first] = command ?? [process.execPath, PROGRAM];
    this.emulator = new headless.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.pty = spawn(file, [...first, ...args], { cols: columns, rows, env: environment(env) });
    this.pty.onData((data) => {
      this.output += data;
      this.emulator.write(data, () => {
        for (const watcher of this.watchers) watcher();
      });
    });
    this.exited = new Promise((resolve) => this.pty.onExit((exit) => this.emulator.write('', () => resolve(exit))));
  }

  get lines(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from(
      { length: this.emulator.rows },
      (_, row) =>
        active
          .getLine(active.baseY + row)
          ?.translateToString(false, 0, this.emulator.cols)
          .trimEnd() ?? '',
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  send(keys: string): void {
    this.pty.write(keys);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** Waits until a whole frame on the screen has this text, or passes this check. */
  until(wanted: string | RegExp | ((text: string) => boolean)): Promise<string> {
    const isMet = (text: string): boolean =>
      typeof wanted === 'function'
        ? wanted(text)
        : typeof wanted === 'string'
          ? text.includes(wanted)
          : wanted.test(text);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never saw ${wanted} in:\n${this.text}`)), PATIENCE_MILLISECONDS);
      const watcher = (): void => {
        if (this.emulator.modes.synchronizedOutputMode || !isMet(this.text)) return;
        clearTimeout(timer);
        this.watchers.delete(watcher);
        resolve(this.text);
      };
      this.watchers.add(watcher);
      watcher();
    });
  }

  kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<Exit> {
    this.pty.kill(signal);
    return this.exited;
  }
}
