// biome-ignore-all lint/suspicious/noControlCharactersInRegex: keys arrive as control characters

const CONTROL_KEYS = {
  '\x03': 'ctrl+c',
  '\x04': 'ctrl+d',
  '\b': 'backspace',
  '\t': 'tab',
  '\f': 'ctrl+l',
  '\x0e': 'ctrl+n',
  '\x10': 'ctrl+p',
  '\x15': 'ctrl+u',
  '\x1a': 'ctrl+z',
  '\x1b': 'escape',
  '\x7f': 'backspace',
} as const;

/** By a sequence's last letter, or by the number before its tilde. */
const SEQUENCE_KEYS = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  1: 'home',
  4: 'end',
  5: 'pageUp',
  6: 'pageDown',
  7: 'home',
  8: 'end',
} as const;

type PlainKeyName =
  (typeof CONTROL_KEYS)[keyof typeof CONTROL_KEYS] | (typeof SEQUENCE_KEYS)[keyof typeof SEQUENCE_KEYS];

export type Key =
  | { readonly name: 'text'; readonly text: string; readonly pasted: boolean }
  | { readonly name: 'enter'; readonly pasted: boolean }
  | { readonly name: 'click'; readonly column: number; readonly row: number }
  | { readonly name: PlainKeyName };

export type KeyName = Key['name'];

/** Esc is a key and also starts every sequence, so only a pause tells them apart. */
const ESCAPE_MILLISECONDS = 40;
const SEQUENCE_MILLISECONDS = 500;

/** The old mouse report, the Linux console's function keys, CSI, SS3, and strings such as a terminal's replies. */
const SEQUENCE =
  /^\x1b(?:\[M[^\x1b]{3}|\[\[[A-Z]|\[\d*\$|\[(?![M[])[ -?]*[@-~]|O[\d;]*[A-Za-z]|[\]P_^][ -~]*(?:\x07|\x1b\\))/;
const UNFINISHED = /^\x1b(?:\[M[^\x1b]{0,2}|\[\[|\[[ -?]*|O[\d;]*|[\]P_^][ -~]*\x1b?)?$/;
const BROKEN = /^\x1b\[[ -?]*/;
const TEXT = /^[^\0-\x1f\x7f-\x9f]+/;
const MOUSE_OFFSET = 32;
const MODIFIER_BITS = 0b11100;

function lookUp(table: Readonly<Record<string, PlainKeyName>>, code: string): Key | undefined {
  return Object.hasOwn(table, code) ? { name: table[code] } : undefined;
}

function clickOf([button, column, row]: readonly number[]): Key | undefined {
  return (button & ~MODIFIER_BITS) === 0 ? { name: 'click', column: column - 1, row: row - 1 } : undefined;
}

function keyOfSequence(body: string): Key | undefined {
  if (/^\[<\d+;\d+;\d+M$/.test(body)) return clickOf(body.slice(2, -1).split(';').map(Number));
  if (body.startsWith('[M')) return clickOf([2, 3, 4].map((index) => body.charCodeAt(index) - MOUSE_OFFSET));
  if (body === 'OM') return { name: 'enter', pasted: false };
  const [, letter, number] = /^[[O](?:[\d;]*([A-Z])|(\d+)[\d;]*~)$/.exec(body) ?? [];
  return lookUp(SEQUENCE_KEYS, letter ?? number);
}

/** Cuts the terminal's bytes into keys, the same wherever the reads happen to end. */
export class KeyDecoder {
  private readonly emit: (keys: readonly Key[]) => void;
  private readonly utf8 = new TextDecoder();
  private pending = '';
  private timer: NodeJS.Timeout | undefined;
  private isPasting = false;
  private followsReturn = false;
  private loneEscapeAt = -Infinity;

  constructor(emit: (keys: readonly Key[]) => void) {
    this.emit = emit;
  }

  get isWaiting(): boolean {
    return this.pending !== '';
  }

  read(bytes: Uint8Array): void {
    clearTimeout(this.timer);
    const text = this.utf8.decode(bytes, { stream: true });
    // Nobody types a bracket straight after Esc: it is the rest of a sequence, held up on a slow line.
    const isHeldUp = text.startsWith('[') && performance.now() - this.loneEscapeAt < SEQUENCE_MILLISECONDS;
    this.pending += (isHeldUp ? '\x1b' : '') + text;
    this.loneEscapeAt = -Infinity;
    const keys: Key[] = [];
    while (this.pending !== '' && (SEQUENCE.test(this.pending) || !UNFINISHED.test(this.pending))) {
      const key = this.takeKey();
      if (key) keys.push(key);
    }
    if (this.pending !== '') this.waitForTheRest();
    this.emit(keys);
  }

  private waitForTheRest(): void {
    const { pending } = this;
    const giveUp = (): void => {
      if (this.timer !== timer || this.pending === '') return;
      this.pending = '';
      if (pending !== '\x1b') return;
      this.loneEscapeAt = performance.now();
      this.emit([{ name: 'escape' }]);
    };
    // After a busy spell the timer runs before the bytes that came meanwhile are read, so those get one more turn.
    const timer = setTimeout(
      () => setImmediate(giveUp),
      pending === '\x1b' ? ESCAPE_MILLISECONDS : SEQUENCE_MILLISECONDS,
    );
    this.timer = timer;
  }

  private takeKey(): Key | undefined {
    const { pending, followsReturn, isPasting: pasted } = this;
    const text = TEXT.exec(pending)?.[0];
    const token = text ?? (SEQUENCE.exec(pending) ?? BROKEN.exec(pending))?.[0] ?? pending[0];
    this.pending = pending.slice(token.length);
    this.followsReturn = token === '\r';
    if (text) return { name: 'text', text, pasted };
    if (token === '\r' || token === '\n')
      return token === '\n' && followsReturn ? undefined : { name: 'enter', pasted };
    if (token === '\x1b[200~' || token === '\x1b[201~') this.isPasting = token === '\x1b[200~';
    // A paste is text. Ctrl+C still works, in case its end never comes.
    if (pasted && token !== '\x03') return token === '\t' ? { name: 'text', text: ' ', pasted } : undefined;
    return token.length > 1 ? keyOfSequence(token.slice(1)) : lookUp(CONTROL_KEYS, token);
  }
}
