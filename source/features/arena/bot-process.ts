import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import { withCommas } from '../../common/text';
import { causeOf } from '../../storage/game-file';
import { Fault } from './faults';
import { type BotCommand, killTree, type Launched, launch } from './launching';
import { Stopwatch } from './stopwatch';

const LONGEST_LINE = 1000;
const STDERR_KEPT = 30_000;

/** Far more than one game's lines, so only a bot that never reads gets there. */
const MOST_UNREAD_BYTES = 1_000_000;

const MILLISECONDS_TO_LEAVE = 1000;
const MILLISECONDS_TO_FAIL = 200;
/** What a bot wrote before it exited is in the pipes already, so reading it takes no longer than this. */
const MILLISECONDS_TO_DRAIN = 50;

type Question = { resolve(line: string): void; reject(fault: Fault): void; readonly limit: number };

export type TimedLine = { readonly line: string; readonly milliseconds: number };

const running = new Set<BotProcess>();
process.on('exit', () => {
  for (const bot of running) bot.kill();
});

/** One run of a bot's command: a line comes back for each question, or a fault. */
export class BotProcess {
  private readonly bot: Launched;
  private readonly onStderr: ((text: string) => void) | undefined;
  private readonly decoder = new TextDecoder();
  private readonly closed: Promise<void>;
  private unread = '';
  private stderr = '';
  private hasExited = false;
  private ending: string | undefined;
  private question: Question | undefined;

  /** `onStderr` gets what the bot wrote there before an answer, ahead of that answer. */
  constructor(command: BotCommand, onStderr?: (text: string) => void) {
    this.bot = launch(command);
    this.onStderr = onStderr;
    running.add(this);
    const { child, stdin, stdout, stderr } = this.bot;
    // A bot that has closed its input is late or has exited, and is reported as that.
    stdin.on('error', () => {});
    stdout.setEncoding('utf8').on('data', (text: string) => {
      this.unread += text;
      this.answer();
    });
    stderr.on('data', (bytes: Buffer) => this.hear(bytes));
    const ended = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(`could not be run: ${causeOf(error)}`));
      child.on('exit', (status, signal) => resolve(signal ? `was ended by ${signal}` : `exited with status ${status}`));
    });
    // The bot's children would keep the pipes open.
    void ended.then(() => this.kill());
    const drained = [stdout, stderr].map((stream) => new Promise((resolve) => stream.on('close', resolve)));
    // The pipes may never close: a helper outside the group can hold them, and macOS reports no end of a named pipe.
    this.closed = ended.then(async (ending) => {
      this.hasExited = true;
      await Promise.race([Promise.all(drained), delay(MILLISECONDS_TO_DRAIN).then(() => nextTurn())]);
      this.ending = ending;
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
    this.bot.stdin.write(text);
  }

  ask(text: string, limit: number): Promise<TimedLine> {
    if (this.bot.stdin.writableLength > MOST_UNREAD_BYTES)
      return Promise.reject(new Fault('not reading', 'It answers without reading its input.'));
    this.write(text);
    return new Promise((resolve, reject) => {
      const question: Question = {
        limit,
        resolve(line: string): void {
          resolve({ line, milliseconds: stopwatch.stop() });
        },
        reject(fault: Fault): void {
          stopwatch.stop();
          reject(fault);
        },
      };
      // The pipes are read once more first, in case it was the arena that was held up.
      const stopwatch = new Stopwatch(limit, () => setImmediate(() => this.giveUp(question)));
      this.question = question;
      this.answer();
    });
  }

  kill(): void {
    const { pid } = this.bot.child;
    if (running.delete(this) && pid !== undefined) killTree(pid);
  }

  /** Ends its input, which tells it to leave, and kills whatever stays. It settles once its stderr has been read. */
  async close(how: 'politely' | 'at once'): Promise<void> {
    this.bot.stdout.removeAllListeners('data').resume();
    if (how === 'at once') this.kill();
    this.bot.stdin.end();
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, MILLISECONDS_TO_LEAVE);
      this.closed.then(() => clearTimeout(timer)).then(resolve);
    });
    this.kill();
    const { child, stdin, stdout, stderr } = this.bot;
    for (const stream of [stdin, stdout, stderr, ...child.stdio]) stream?.destroy();
  }

  private hear(bytes: Uint8Array | undefined): void {
    const text = this.decoder.decode(bytes, { stream: true });
    this.stderr = (this.stderr + text).slice(-STDERR_KEPT);
    this.onStderr?.(text);
  }

  private giveUp(question: Question): void {
    if (this.question !== question || this.hasExited) return;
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
      if (this.onStderr) this.hear(this.bot.readStderr());
      this.unread = unread.slice(end + 1);
      if (isTooLong)
        question.reject(new Fault('line too long', `It wrote a line of over ${withCommas(LONGEST_LINE)} characters.`));
      else if (end >= 0) question.resolve(line.trim());
      else question.reject(new Fault('exit', `It ${ending}.`));
    }
    // Excess output then waits in the pipe, and not in our memory.
    if (this.unread.length > LONGEST_LINE + 1) this.bot.stdout.pause();
    else if (this.bot.stdout.isPaused()) this.bot.stdout.resume();
  }
}
