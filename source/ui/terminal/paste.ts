import { capLine, isOverlong, LONGEST_PASTE } from '../../controls/bar';
import { parseInvitation } from '../../records/network/invitation-text';
import type { Key } from './keys';

/** Holds the keys of a paste until it ends, so that one past the limit is refused whole, and costs no memory. */
export class PasteBuffer {
  private keys: Key[] = [];
  private lineEnds = 0;
  private isTooLong = false;

  add(key: Key): void {
    this.isTooLong ||= this.lineEnds === LONGEST_PASTE;
    if (this.isTooLong) return;
    const last = this.keys.at(-1);
    if (key.name === 'text' && last?.name === 'text') {
      this.keys[this.keys.length - 1] = { ...last, text: capLine(last.text + key.text) };
    } else this.keys.push(key);
    if (key.name === 'enter') this.lineEnds++;
  }

  end(): readonly Key[] {
    return this.isTooLong ? [{ name: 'longPaste' }] : markIfPaste(this.keys);
  }
}

/**
 * Not every terminal marks a paste, so several lines that come at once, with no other key among them, are taken
 * for one. An invitation that was broken over lines becomes one line.
 */
export function markIfPaste(keys: readonly Key[]): readonly Key[] {
  const enters = keys.filter((key) => key.name === 'enter');
  const texts = keys.filter((key) => key.name === 'text');
  if (enters.length === 0 || texts.length === 0 || enters.length + texts.length < keys.length) return keys;
  const text = keys.map((key) => (key.name === 'text' ? key.text : ' ')).join('');
  if (!isOverlong(text) && parseInvitation(text).ok) return [{ ...texts[0], text }, enters[0]];
  return enters.length > 1 || texts.length > 1 ? [{ name: 'pasteStart' }, ...keys, { name: 'pasteEnd' }] : keys;
}
