import { printable, quote, shorten, withCommas, withoutInvisibles } from '../../common/text';
import { BotProcess } from './bot-process';
import { crashLines } from './crash-text';
import { Fault, type FaultReport } from './faults';
import type { BotCommand } from './launching';
import { GREETING } from './protocol';

export const MILLISECONDS_TO_START = 10_000;
const LONGEST_NAME = 24;
const REPORTED = { lines: 6, length: 200 } as const;
/** Of each game, the conversation keeps this many characters of stderr. */
const MOST_STDERR = 50_000;

export type BotOptions = { readonly timeLimit: number; readonly startLimit?: number; readonly keepsStderr?: boolean };

function reportable(lines: readonly string[]): string[] {
  return lines.map((line) => printable(shorten(line.replaceAll('\t', ' '), REPORTED.length)));
}

/** A player's side of the conversation, over as many runs of its command as its faults make necessary. */
export class Bot {
  /** What it called itself. */
  name: string | undefined;
  /** The current game's lines: the arena's after `>`, the bot's after `<`, and its stderr after `!`. */
  conversation: string[] = [];
  /** How long its last answer took, in milliseconds. */
  lastWait = 0;
  private readonly command: BotCommand;
  private readonly options: BotOptions;
  private stderrLength = 0;
  /** The last line of the conversation is stderr that no line feed has ended yet. */
  private isLineOpen = false;
  private process: BotProcess | undefined;
  private greeting: Promise<void> | undefined;
  private isClosed = false;
  /** Lines that need no answer go with the next one that does, which saves a write. */
  private unsent = '';

  constructor(command: BotCommand, options: BotOptions) {
    this.command = command;
    this.options = options;
  }

  /** Starts it if need be. A fault in the greeting stays until `reportFault`. */
  ready(): Promise<void> {
    this.greeting ??= this.greet();
    return this.greeting;
  }

  tell(line: string): void {
    this.conversation.push(`> ${line}`);
    this.unsent += `${line}\n`;
  }

  async ask(question: string, limit: number = this.options.timeLimit): Promise<string> {
    this.tell(question);
    const { process, unsent } = this;
    if (!process) throw new Fault('exit', 'It was stopped.');
    this.unsent = '';
    const { line, milliseconds } = await process.ask(unsent, limit);
    this.lastWait = milliseconds;
    this.conversation.push(`< ${line}`);
    return line;
  }

  /** Sends what is unsent, and gives the game's conversation. */
  endGame(): string[] {
    const { conversation } = this;
    this.process?.write(this.unsent);
    this.unsent = '';
    this.conversation = [];
    this.stderrLength = 0;
    return conversation;
  }

  /** Stops it, so that the next game starts it again. */
  async reportFault({ kind, message }: Fault, game: number): Promise<FaultReport> {
    const { process } = this;
    this.process = undefined;
    this.greeting = undefined;
    await process?.close('at once');
    const said = this.conversation.filter((line) => !line.startsWith('!')).slice(-REPORTED.lines);
    return {
      kind,
      message,
      game,
      lastLines: reportable(said),
      stderr: reportable(crashLines(process?.errorText ?? '')),
    };
  }

  async close(how: 'politely' | 'at once'): Promise<void> {
    const { process } = this;
    this.isClosed = true;
    this.process = undefined;
    await process?.close(how);
  }

  private keepStderr(text: string): void {
    const room = MOST_STDERR - this.stderrLength;
    if (text === '' || room < 0) return;
    this.stderrLength += text.length;
    const begun = this.isLineOpen && this.conversation.at(-1)?.startsWith('!') ? this.conversation.pop()?.slice(2) : '';
    const lines = `${begun}${text.slice(0, room)}`.split(/\r?\n/);
    this.isLineOpen = lines.at(-1) !== '';
    for (const line of this.isLineOpen ? lines : lines.slice(0, -1)) this.conversation.push(`! ${line}`);
    if (text.length > room)
      this.conversation.push(`! The rest is left out: the limit is ${withCommas(MOST_STDERR)} characters a game.`);
  }

  private async greet(): Promise<void> {
    const { keepsStderr, startLimit = MILLISECONDS_TO_START } = this.options;
    if (!this.isClosed)
      this.process = new BotProcess(this.command, keepsStderr ? (text) => this.keepStderr(text) : undefined);
    const line = await this.ask(GREETING, startLimit).catch((fault: Fault) => {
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
