import { capLine } from '../../controls/bar';

/** Lines that are read only when one is asked for. A wait for them can be broken off, and taken up again. */
export class Input {
  private readonly batches: AsyncGenerator<string[]>;
  private isReading = false;
  /** The next one last. */
  private lines: string[] = [];
  hasEnded = false;

  constructor(batches: AsyncGenerator<string[]>) {
    this.batches = batches;
  }

  /** The next line, if it has arrived. */
  get next(): string | undefined {
    return this.lines.at(-1);
  }

  shift(): string | undefined {
    return this.lines.pop();
  }

  /** Starts one read, unless one is under way. It is only for when no line is left. */
  read(onDone: () => void): void {
    if (this.isReading) return;
    this.isReading = true;
    void this.batches.next().then(({ done = false, value }) => {
      this.lines = done ? [] : value.reverse();
      this.hasEnded = done;
      this.isReading = false;
      onDone();
    });
  }
}

/**
 * The lines of a stream, a batch for each read. An overlong line is cut short as it arrives,
 * so that it costs no memory.
 */
export async function* readLines(input: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let unfinished = '';
  let endedInReturn = false;
  for await (const bytes of input) {
    const text = decoder.decode(bytes, { stream: true });
    const lines = (unfinished + text.slice(endedInReturn && text.startsWith('\n') ? 1 : 0))
      .split(/\r\n?|\n/)
      .map(capLine);
    endedInReturn = text.endsWith('\r');
    unfinished = lines.pop() ?? '';
    yield lines;
  }
  unfinished += decoder.decode();
  if (unfinished !== '') yield [unfinished];
}
