import { setTimeout as delay } from 'node:timers/promises';
import { execa, type Options, type ResultPromise } from 'execa';
import { withCommas } from '../../common/text';
import { Fault } from './faults';

const LONGEST_LINE = 1000;
const STDERR_KEPT = 2000;
/** Far more than one game's lines, so only a bot that never reads gets there. */
const MOST_UNREAD_BYTES = 1_000_000;
const MILLISECONDS_TO_LEAVE = 1000;
const MILLISECONDS_TO_FAIL = 200;
const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/**
 * Leaves a watchdog in the bot's process group. It reads a pipe from the arena, and kills the group when that closes,
 * which it does even when the arena is killed outright.
 */
const WITH_WATCHDOG = '( (read _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec "$@" 3<&-';

/** A line for the shell, or a program and its arguments. */
export type BotCommand = string | readonly string[];

type Question = { resolve(line: string): void; reject(fault: Fault): void; readonly limit: number };

function start(command: BotCommand): ResultPromise {
  const options = { buffer: false, reject: false } as const;
  const [file, ...args] = typeof command === 'string' ? [command] : command;
  if (!HAS_PROCESS_GROUPS) return execa(file, args, { ...options, shell: typeof command === 'string' });
  const words = typeof command === 'string' ? ['/bin/sh', '-c', command] : command;
  const stdio = ['pipe', 'pipe', 'pipe', 'pipe'] as const;
  return execa<Options>('/bin/sh', ['-c', WITH_WATCHDOG, 'sh', ...words], { ...options, stdio, detached: true });
}

const running = new Set<BotProcess>();
process.on('exit', () => {
  for (const bot of running) bot.kill();
});

/** One run of a bot's command: a line comes back for each question, or a fault. */
export class BotProcess {
  private readonly child: ResultPromise;
  private readonly closed: Promise<void>;
  private unread = '';
  private stderr = '';
  private ending: string | undefined;
  private question: Question | undefined;

  constructor(command: BotCommand) {
    this.child = start(command);
    running.add(this);
    const { stdin, stdout, stderr } = this.child;
    // A bot that has closed its input is late or has exited, and is reported as that.
    stdin?.on('error', () => {});
    stdout?.setEncoding('utf8').on('data', (text: string) => {
      this.unread += text;
      this.answer();
    });
    stderr?.setEncoding('utf8').on('data', (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
    });
    // Its children would keep the pipes open.
    this.child.on('exit', () => this.kill());
    this.closed = this.child.then(({ exitCode, signal, code }) => {
      this.ending = signal ? `was ended by ${signal}` : `exited with status ${exitCode ?? code}`;
      this.answer();
    });
  }

  /** The last of what it wrote on stderr. */
  get errorText(): string {
    return this.stderr;
  }

  /** How it ended, if it ends by itself within a moment. */
  async endingSoon(): Promise<string | undefined> {
    await Promise.race([this.closed, delay(MILLISECONDS_TO_FAIL)]);
    return this.ending;
  }

  write(text: string): void {
    this.child.stdin?.write(text);
  }

  ask(text: string, limit: number): Promise<string> {
    if ((this.child.stdin?.writableLength ?? 0) > MOST_UNREAD_BYTES)
      return Promise.reject(new Fault('not reading', 'It answers without reading its input.'));
    this.write(text);
    return new Promise((resolve, reject) => {
      const question: Question = {
        limit,
        resolve(line: string): void {
          clearTimeout(timer);
          resolve(line);
        },
        reject(fault: Fault): void {
          clearTimeout(timer);
          reject(fault);
        },
      };
      // The pipes are read once more first, in case it was the arena that was held up.
      const timer = limit < Infinity ? setTimeout(() => setImmediate(() => this.giveUp(question)), limit) : undefined;
      this.question = question;
      this.answer();
    });
  }

  kill(): void {
    const { pid } = this.child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // The process has already exited.
    }
  }

  /** Ends its input, which tells it to leave, and kills whatever stays. It settles once its stderr has been read. */
  async close(how: 'politely' | 'at once'): Promise<void> {
    this.child.stdout?.removeAllListeners('data').resume();
    if (how === 'at once') this.kill();
    this.child.stdin?.end();
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, MILLISECONDS_TO_LEAVE);
      this.closed.then(() => clearTimeout(timer)).then(resolve);
    });
    this.kill();
    for (const stream of this.child.stdio) stream?.destroy();
  }

  private giveUp(question: Question): void {
    if (this.question !== question) return;
    this.question = undefined;
    question.reject(new Fault('late', `It gave no answer within ${withCommas(question.limit)} ms.`));
  }

  private answer(): void {
    const { question, unread, ending } = this;
    const end = unread.indexOf('\n');
    const line = (end < 0 ? unread : unread.slice(0, end)).replace(/\r$/, '');
    const isTooLong = line.length > LONGEST_LINE;
    if (question && (isTooLong || end >= 0 || ending)) {
      this.question = undefined;
      this.unread = unread.slice(end + 1);
      if (isTooLong)
        question.reject(new Fault('line too long', `It wrote a line of over ${withCommas(LONGEST_LINE)} characters.`));
      else if (end >= 0) question.resolve(line.trim());
      else question.reject(new Fault('exit', `It ${ending}.`));
    }
    // Excess output then waits in the pipe, and not in our memory.
    if (this.unread.length > LONGEST_LINE + 1) this.child.stdout?.pause();
    else if (this.child.stdout?.isPaused()) this.child.stdout.resume();
  }
}
