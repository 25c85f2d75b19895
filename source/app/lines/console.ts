import wrapAnsi from 'wrap-ansi';
import { printable, shorten } from '../../common/text';
import { isOverlong } from '../../controls/bar';
import { clipboardOffer, OFFERED_TO_CLIPBOARD, toAscii } from '../../words/terminal';
import { readLines } from './input';

const LONGEST_OVERLONG_ECHO = 60;
const BUFFER_LENGTH = 65_536;

export type Streams = {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly stderr: NodeJS.WriteStream;
};

/** Line mode's terminal or pipes. Output is gathered until `flush`. */
export class Console {
  private readonly streams: Streams;
  private readonly ascii: boolean;
  private buffer = '';
  private showsProgress = false;
  private lastNotice: Promise<unknown> = Promise.resolve();

  constructor(streams: Streams, ascii: boolean) {
    this.streams = streams;
    this.ascii = ascii;
  }

  get isFull(): boolean {
    return this.buffer.length > BUFFER_LENGTH;
  }

  /** A person is typing, and can be asked a question that a script would not expect. */
  get isInteractive(): boolean {
    return this.streams.stdin.isTTY === true;
  }

  lines(): AsyncGenerator<string[]> {
    return readLines(this.streams.stdin);
  }

  prompt(text: string): void {
    this.buffer += text;
  }

  print(lines: readonly string[]): void {
    if (lines.length > 0) this.buffer += `${lines.join('\n')}\n`;
  }

  /** Wraps at a terminal's width, and marks each further row, so that none can pass for a line of its own. */
  wrap(line: string): string[] {
    const { columns } = this.streams.stdout;
    if (!columns) return [line];
    const rows = wrapAnsi(this.encode(line), Math.max(columns - 2, 2), { hard: true }).split('\n');
    return rows.map((row, index) => (index === 0 ? row : `> ${row}`));
  }

  ring(): void {
    if (this.streams.stdout.isTTY) this.prompt('\x07');
  }

  /** Only a terminal has a clipboard, and a dumb one would print the offer. */
  offerToClipboard(lines: readonly string[]): void {
    if (!this.streams.stdout.isTTY || process.env.TERM === 'dumb') return;
    this.prompt(clipboardOffer(this.encode(lines.join('\n'))));
    this.print([OFFERED_TO_CLIPBOARD]);
  }

  /** Writes text of any length, a piece at a time. */
  async stream(pieces: Iterable<string>, end: string): Promise<void> {
    for (const piece of pieces) {
      this.buffer += piece + end;
      if (this.isFull) await this.flush();
    }
  }

  /** A terminal has echoed the line itself. */
  echo(line: string): void {
    if (!this.streams.stdin.isTTY)
      this.print([printable(isOverlong(line) ? shorten(line, LONGEST_OVERLONG_ECHO) : line)]);
  }

  notify(notices: readonly string[]): void {
    const text = this.encode(notices.map((notice) => `${notice}\n`).join(''));
    if (text !== '') this.lastNotice = new Promise((resolve) => this.streams.stderr.write(text, resolve));
  }

  /** One line for each wait, and only for a person: a screen reader would speak every update. */
  progress(line: string): void {
    if (!this.showsProgress && this.streams.stderr.isTTY) this.notify([line]);
    this.showsProgress = true;
  }

  /** Writes over the current line, on a terminal that can. */
  rewrite(line: string): void {
    const { stderr } = this.streams;
    if (stderr.isTTY && process.env.TERM !== 'dumb')
      stderr.write(`\r${this.encode(line).slice(0, (stderr.columns || Infinity) - 1)}\x1b[K`);
  }

  /** Settles once all is written, notices first: both streams may be one slow pipe. */
  async flush(): Promise<void> {
    const text = this.encode(this.buffer);
    this.buffer = '';
    if (text !== '') this.showsProgress = false;
    await this.lastNotice;
    if (text !== '') await new Promise((resolve) => this.streams.stdout.write(text, resolve));
  }

  private encode(text: string): string {
    return this.ascii ? toAscii(text) : text;
  }
}
