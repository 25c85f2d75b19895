import { printable, quote, shorten, withoutInvisibles } from '../../common/text';
import { type BotCommand, BotProcess } from './bot-process';
import { Fault, type FaultReport } from './faults';
import { GREETING } from './protocol';

const MILLISECONDS_TO_START = 10_000;
const LONGEST_NAME = 24;
const REPORTED = { lines: 6, length: 200 } as const;

function lastOf(lines: readonly string[]): string[] {
  return lines.slice(-REPORTED.lines).map((line) => printable(shorten(line.replaceAll('\t', ' '), REPORTED.length)));
}

/** A player's side of the conversation, over as many runs of its command as its faults make necessary. */
export class Bot {
  /** What it called itself. */
  name: string | undefined;
  /** This game's lines: the arena's after `>`, and the bot's after `<`. */
  conversation: string[] = [];
  /** How long its last answer took, in milliseconds. */
  lastWait = 0;
  private readonly command: BotCommand;
  private readonly timeLimit: number;
  private readonly startLimit: number;
  private process: BotProcess | undefined;
  private greeting: Promise<void> | undefined;
  private isClosed = false;
  /** Lines that need no answer go with the next one that does, which saves a write. */
  private unsent = '';

  constructor(command: BotCommand, timeLimit: number, startLimit: number = MILLISECONDS_TO_START) {
    this.startLimit = startLimit;
    this.command = command;
    this.timeLimit = timeLimit;
  }

  /** Starts it if need be. A fault in the greeting stays until `takeFault`. */
  ready(): Promise<void> {
    this.greeting ??= this.greet();
    return this.greeting;
  }

  tell(line: string): void {
    this.conversation.push(`> ${line}`);
    this.unsent += `${line}\n`;
  }

  async ask(question: string, limit: number = this.timeLimit): Promise<string> {
    this.tell(question);
    const { process, unsent } = this;
    if (!process) throw new Fault('exit', 'It was stopped.');
    this.unsent = '';
    const start = performance.now();
    const line = await process.ask(unsent, limit);
    this.lastWait = performance.now() - start;
    this.conversation.push(`< ${line}`);
    return line;
  }

  /** Sends what is unsent, and gives the game's conversation. */
  endGame(): string[] {
    const { conversation } = this;
    this.process?.write(this.unsent);
    this.unsent = '';
    this.conversation = [];
    return conversation;
  }

  /** Stops it, so that the next game starts it again. */
  async takeFault({ kind, message }: Fault, game: number): Promise<FaultReport> {
    const { process } = this;
    this.process = undefined;
    this.greeting = undefined;
    await process?.close('at once');
    const stderr = (process?.errorText ?? '').split(/\r?\n/).filter((line) => line.trim() !== '');
    return { kind, message, game, lastLines: lastOf(this.conversation), stderr: lastOf(stderr) };
  }

  async close(how: 'politely' | 'at once'): Promise<void> {
    const { process } = this;
    this.isClosed = true;
    this.process = undefined;
    await process?.close(how);
  }

  private async greet(): Promise<void> {
    if (!this.isClosed) this.process = new BotProcess(this.command);
    const line = await this.ask(GREETING, this.startLimit).catch((fault: Fault) => {
      throw fault.kind === 'late' ? new Fault('late', `${fault.message} Its output may need flushing.`) : fault;
    });
    const greeting = /^ready(?:\s+(.*))?$/is.exec(line);
    if (!greeting) {
      // A program that prints its usage and exits has not started.
      const ending = await this.process?.endingSoon();
      throw ending
        ? new Fault('exit', `It wrote ${quote(line, 60)} and ${ending}.`)
        : new Fault('not a move', `It said ${quote(line)} in place of "ready".`);
    }
    const name = withoutInvisibles(greeting[1] ?? '').replace(/\s+/g, ' ');
    this.name ??= shorten(printable(name), LONGEST_NAME).trim() || undefined;
  }
}
