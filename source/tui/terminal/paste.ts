import { capped, LONGEST_PASTE } from '../../session/bar';
import type { Key } from './keys';

/** Holds the keys of a paste until it ends, so that one past the limit is refused whole, and costs no memory. */
export class Paste {
  private keys: Key[] = [];
  private lineEnds = 0;
  private isTooLong = false;

  add(key: Key): void {
    this.isTooLong ||= this.lineEnds === LONGEST_PASTE;
    if (this.isTooLong) return;
    const last = this.keys.at(-1);
    if (key.name === 'text' && last?.name === 'text') {
      this.keys[this.keys.length - 1] = { ...last, text: capped(last.text + key.text) };
    } else this.keys.push(key);
    if (key.name === 'enter') this.lineEnds++;
  }

  end(): readonly Key[] {
    return this.isTooLong ? [{ name: 'longPaste' }] : this.keys;
  }
}
