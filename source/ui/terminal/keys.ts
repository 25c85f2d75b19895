import type { MouseKey } from '../../controls/keys';

const CONTROL_KEYS = {
  '\x03': 'ctrl+c',
  '\x04': 'ctrl+d',
  '\b': 'backspace',
  '\t': 'tab',
  '\f': 'ctrl+l',
  '\x0e': 'ctrl+n',
  '\x10': 'ctrl+p',
  '\x14': 'ctrl+t',
  '\x15': 'ctrl+u',
  '\x17': 'ctrl+w',
  '\x19': 'ctrl+y',
  '\x1a': 'ctrl+z',
  '\x1b': 'escape',
  '\x7f': 'backspace',
  // The only Alt chord in use is Alt+Backspace.
  '\x1b\x7f': 'ctrl+w',
  '\x1b\b': 'ctrl+w',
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

/** An old-style report has a button of its own for any release. */
const MOUSE_BUTTONS: ReadonlyMap<number, MouseKey | 'move'> = new Map([
  [0, 'click'],
  [2, 'rightClick'],
  [3, 'release'],
  [32, 'drag'],
  [34, 'drag'],
  [35, 'move'],
]);
const WHEEL_BUTTONS = { 64: 'wheelUp', 65: 'wheelDown' } as const;

type ValueOf<Table> = Table[keyof Table];
type PlainKeyName = ValueOf<typeof CONTROL_KEYS> | ValueOf<typeof SEQUENCE_KEYS> | ValueOf<typeof WHEEL_BUTTONS>;

export type Key =
  | { readonly name: 'text'; readonly text: string; readonly pasted: boolean }
  | { readonly name: 'enter'; readonly pasted: boolean }
  | { readonly name: MouseKey | 'move'; readonly column: number; readonly row: number }
  | { readonly name: PlainKeyName | 'pasteStart' | 'pasteEnd' | 'longPaste' };

const MOUSE_OFFSET = 32;
const MOUSE_MODIFIER_BITS = 0b11100;
const ALT_BITS = 0b1010;

function lookUp(table: Readonly<Record<string, PlainKeyName>>, code: string | number): Key | undefined {
  return Object.hasOwn(table, code) ? { name: table[code] } : undefined;
}

function mouseKey([code, column, row]: readonly number[], isRelease: boolean = false): Key | undefined {
  const button = code & ~MOUSE_MODIFIER_BITS;
  const name = isRelease ? 'release' : MOUSE_BUTTONS.get(button);
  return name ? { name, column: column - 1, row: row - 1 } : lookUp(WHEEL_BUTTONS, button);
}

function keyOfSequence(body: string): Key | undefined {
  if (/^\[<\d+;\d+;\d+[Mm]$/.test(body)) return mouseKey(body.slice(2, -1).split(';').map(Number), body.endsWith('m'));
  if (body.startsWith('[M')) return mouseKey([2, 3, 4].map((index) => body.charCodeAt(index) - MOUSE_OFFSET));
  if (body === 'OM') return { name: 'enter', pasted: false };
  const [, number, modifiers = '1', last] = /^[[O](\d*)(?:;(\d+))?([A-Z~])$/.exec(body) ?? [];
  return (Number(modifiers) - 1) & ALT_BITS ? undefined : lookUp(SEQUENCE_KEYS, last === '~' ? number : last);
}

/** The key that a control character, an Alt chord or an escape sequence stands for, if the game uses it. */
export function keyOf(token: string): Key | undefined {
  return lookUp(CONTROL_KEYS, token) ?? keyOfSequence(token.slice(1));
}
