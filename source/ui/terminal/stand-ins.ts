import { EventEmitter } from 'node:events';

/** What Ink reads in place of the real stdin. It gets only the keys that the text input is to see. */
export class StandInInput extends EventEmitter {
  readonly isTTY = true;
  private waiting: string | null = null;

  type(text: string): void {
    this.waiting = text;
    this.emit('readable');
  }

  read(): string | null {
    const text = this.waiting;
    this.waiting = null;
    return text;
  }

  // Ink calls these, but the modes of the real terminal are not its to change.
  setEncoding(): void {}
  setRawMode(): void {}
  ref(): void {}
  unref(): void {}
}

/** What Ink writes to in place of the real stdout. In debug mode, each write is a whole frame. */
export class StandInOutput extends EventEmitter {
  columns: number = 80;
  readonly write: (frame: string) => void;

  constructor(onFrame: (frame: string) => void) {
    super();
    this.write = onFrame;
  }
}
