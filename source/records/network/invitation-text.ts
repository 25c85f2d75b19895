import { accept, type Result, refuse } from '../../common/result';
import { fold, quote, withoutInvisibles } from '../../common/text';
import type { Invitation } from './invitation';
import { CODE_SYMBOLS, LONGEST_INVITATION, parseAddress, parseCode, TOO_LONG } from './invitation';

// An invitation comes through chat and mail, which wrap it, break it over lines and add words to it.

const EXAMPLE = 'k98d-xvfs-1zzz-yaa7@192.168.1.20:7420';
const CODE_LENGTH = CODE_SYMBOLS + 1;
/** The start of a text, as far as it could be part of an address. */
const ADDRESS_PART = /^(?:\[[\w:.]*\]?|[\w:.]*\](?=:)|[\p{L}\p{N}_.:/~-]|[?#@\\](?=\w)|\p{Cc})*/u;

function symbolsIn(text: string): number {
  return text.replace(/[-_]/g, '').length;
}

/** The words before the "@" that come nearest to a code's length. */
function codeBefore(text: string): string {
  const words = (/(?<![\p{L}\p{N} _-])[\p{L}\p{N} _-]*$/u.exec(text)?.[0] ?? '').trim().split(' ');
  const endings = words.slice(-2 * CODE_LENGTH).map((_, count) => words.slice(-count - 1).join(''));
  const distance = (code: string): number => Math.abs(symbolsIn(code) - CODE_LENGTH);
  return endings.reduce((best, code) => (distance(code) < distance(best) ? code : best));
}

/** URL parsers would complete "127.0." to 127.0.0.0. */
function isCutShort(address: string): boolean {
  const host = address.replace(/^[a-z]+:\/\//, '').split(/[:/]/)[0];
  return /^[\do.]*\d[\do.]*$/.test(host) && host.split('.').filter((part) => part !== '').length < 4;
}

function readAddress(text: string): Result<string> {
  const address = text.replace(/(?<![._~])[._~]+$/, '');
  return isCutShort(address)
    ? refuse(`The address ${quote(text)} is cut short. Copy the whole line.`)
    : parseAddress(address);
}

/** Whether a word after a blank or a line break is more of the address, and not the start of a sentence. */
function continues(address: string, word: string): boolean {
  if (/^$|[:/-]$|\[[^\]]*$/.test(address)) return true;
  if (isCutShort(address)) return /^[\do]+\b|[.:]/.test(word);
  if (/^[\do]*\d[\do]*(\.?$|\/)/.test(word)) return /\d$/.test(address) && readAddress(address + word).ok;
  if (/:\d+\.?$/.test(address)) return /^\/\w/.test(word);
  return /[.:/]\w|^[.:/]+$/.test(word) || /^[^.]*\.$/.test(address);
}

function addressAfter(text: string): string {
  let address = '';
  for (const word of text.trim().split(' ')) {
    const part = ADDRESS_PART.exec(word)?.[0] ?? '';
    if (!continues(address, part)) break;
    address += part;
    if (part !== word) break;
  }
  return address;
}

type Candidate = { readonly code: string; readonly address: string };

/** The text around each "@". Quotes and angle brackets count as blanks, since a quoted reply starts each line with one. */
function candidatesIn(text: string): Candidate[] {
  const plain = fold(withoutInvisibles(text).replace(/["'`<>\u2018-\u201d]/g, ' '));
  return [...plain.matchAll(/@/g)].map(({ index }) => ({
    code: codeBefore(plain.slice(0, index)),
    address: addressAfter(plain.slice(index + 1)),
  }));
}

/** Whether the text has the shape of an invitation in it, though perhaps a mistyped one. */
export function holdsInvitation(text: string): boolean {
  return (
    /[@＠]/.test(text) && candidatesIn(text).some(({ code }) => parseCode(code).ok || /^(\w{4}-){3}\w{3,5}$/.test(code))
  );
}

/** Finds the invitation in any text that holds one. */
export function parseInvitation(text: string): Result<Invitation> {
  if (text.length > LONGEST_INVITATION) return TOO_LONG;
  const candidates = candidatesIn(text);
  const found =
    candidates.find(({ code }) => parseCode(code).ok) ?? candidates.findLast(({ address }) => address !== '');
  if (!found?.address) return refuse(`An invitation is a code, "@" and an address, such as ${EXAMPLE}.`);
  const code = parseCode(found.code);
  if (!code.ok) return code;
  const url = readAddress(found.address);
  return url.ok ? accept({ code: code.value, url: url.value }) : url;
}
