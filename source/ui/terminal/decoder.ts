// biome-ignore-all lint/suspicious/noControlCharactersInRegex: keys arrive as control characters

import { type Key, keyOf } from './keys';
import { markIfPaste, PasteBuffer } from './paste';

/** Esc is a key and also starts every Alt chord and sequence, so only a pause tells them apart. */
const PAUSE_MILLISECONDS = 40;
/** How long the rest of a sequence may be held up on a slow line. */
const SEQUENCE_MILLISECONDS = 500;
/** Nobody types this much in one read: it is a paste, in a terminal that does not mark them. */
const BURST_BYTES = 256;

// The patterns match bytes, one character each, because an old mouse report is not UTF-8.
/** The old mouse report, the Linux console's function keys, CSI, SS3, and strings such as a terminal's replies. */
const SEQUENCE =
  /^\x1b(?:\[M[^\x1b]{3}|\[\[[A-Z]|\[\d*\$|\[(?![M[])[ -?]*[@-~]|O[\d;]*[A-Za-z]|[\]P_^][ -~]{0,200}(?:\x07|\x1b\\))/;
const UNFINISHED =
  /^\x1b(?:\[M[^\x1b]{0,2}|\[\[|\[[ -?]*|O[\d;]*|[\]P_^][ -~]{0,200}\x1b?|\x1b(?:[[O][\d;]*)?|[\xc2-\xf4][\x80-\xbf]*)?$/;
const BEGUN_SEQUENCE = /^\x1b\[[ -?M[][^\x1b]*$/;
const BROKEN_SEQUENCE = /^\x1b\[[ -?]*/;
/** Esc before an arrow or a character. Ctrl+C is never part of a chord. */
const ALT_CHORD = /^\x1b(?:\x1b[[O][A-D]|[\xc2-\xf4][\x80-\xbf]*|[^\x1b\x03])/;
const TEXT = /^[^\0-\x1f\x7f]+/;
/** What nobody types straight after Esc, Alt+[ or Alt+O. */
const LATE_REST = /^\x1b(?:\n\[|[[O]\n(?:[A-DFH]|[\d;<]+[~A-DFHMm]))/;

/** Cuts the terminal's bytes into keys, the same wherever the reads happen to end. */
export class KeyDecoder {
  private readonly emit: (keys: readonly Key[]) => void;
  private readonly utf8 = new TextDecoder();
  private pending = '';
  private ready: Key[] = [];
  private timer: NodeJS.Timeout | undefined;
  private paste: PasteBuffer | undefined;
  private isInBrackets = false;
  private followsReturn = false;
  /** The bytes that the last pause cut off. */
  private cutOff = { bytes: '', at: -Infinity };

  constructor(emit: (keys: readonly Key[]) => void) {
    this.emit = emit;
  }

  get isWaiting(): boolean {
    return this.pending !== '' || this.paste !== undefined;
  }

  read(bytes: Uint8Array): void {
    clearTimeout(this.timer);
    const text = Buffer.from(bytes).toString('latin1');
    const { cutOff } = this;
    const isLate = performance.now() - cutOff.at < SEQUENCE_MILLISECONDS && LATE_REST.test(`${cutOff.bytes}\n${text}`);
    this.pending += (isLate ? cutOff.bytes : '') + text;
    this.cutOff = { bytes: '', at: -Infinity };
    if (bytes.length >= BURST_BYTES && /[\r\n]/.test(text)) this.paste ??= new PasteBuffer();
    while (this.pending !== '' && (SEQUENCE.test(this.pending) || !UNFINISHED.test(this.pending))) this.decodeToken();
    if (this.isWaiting && !this.isInBrackets) this.awaitPause();
    else this.timer = undefined;
    this.emit(markIfPaste(this.ready.splice(0)));
  }

  private awaitPause(): void {
    const isBegun = BEGUN_SEQUENCE.test(this.pending);
    const onPause = (): void => {
      if (this.timer !== timer) return;
      this.cutOff = { bytes: this.pending, at: performance.now() };
      if (isBegun) this.pending = '';
      while (this.pending !== '') this.decodeToken();
      this.endPaste();
      this.emit(this.ready.splice(0));
    };
    // After a busy spell the timer runs before the bytes that came meanwhile are read, so those get one more turn.
    const timer = setTimeout(() => setImmediate(onPause), isBegun ? SEQUENCE_MILLISECONDS : PAUSE_MILLISECONDS);
    this.timer = timer;
  }

  private endPaste(): void {
    this.ready = this.ready.concat(this.paste?.end() ?? []);
    this.paste = undefined;
  }

  private decodeToken(): void {
    const { pending } = this;
    const chord = this.isInBrackets ? null : ALT_CHORD.exec(pending);
    const token = (TEXT.exec(pending) ??
      SEQUENCE.exec(pending) ??
      BROKEN_SEQUENCE.exec(pending) ??
      chord ??
      pending)[0];
    this.pending = pending.slice(token.length);
    const key = this.keyFor(token);
    this.followsReturn = token === '\r';
    if (token === '\x1b[200~') {
      this.isInBrackets = true;
      this.paste ??= new PasteBuffer();
    } else if (token === '\x1b[201~') {
      this.isInBrackets = false;
      this.endPaste();
    } else if (key && this.paste && key.name !== 'ctrl+c') this.paste.add(key);
    else if (key) this.ready.push(key);
  }

  private keyFor(token: string): Key | undefined {
    const pasted = this.isInBrackets;
    if (TEXT.test(token)) {
      const text = this.utf8.decode(Buffer.from(token, 'latin1'), { stream: true }).replace(/[\x80-\x9f]/g, '');
      return text === '' ? undefined : { name: 'text', text, pasted };
    }
    if (token === '\r' || token === '\n') {
      return token === '\n' && this.followsReturn ? undefined : { name: 'enter', pasted };
    }
    // A paste is text. Ctrl+C still works, in case its end never comes.
    if (pasted && token !== '\x03') return token === '\t' ? { name: 'text', text: ' ', pasted } : undefined;
    return keyOf(token);
  }
}
