import * as v from 'valibot';
import { accept, type Refusal, type Result, refuse } from '../../common/result';
import { fold, pluralize, printable, quote } from '../../common/text';
import { Hex, ROLES } from './protocol';

export const USUAL_PORT = 7420;
export const HIGHEST_PORT = 65_535;
/** 75 bits. A handshake permits offline guessing, so a code is never shorter and never chosen. */
export const CODE_SYMBOLS = 15;

/** Crockford's base 32, which has no i, l, o or u. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
/** x^5 + x^2 + 1. Summing powers in this field catches any one wrong symbol, and any two that are swapped. */
const POLYNOMIAL = 0b100101;

/** Two typed lines and the blank between them. Some patterns take time in the square of the length. */
export const LONGEST_INVITATION = 2001;
export const TOO_LONG: Refusal = refuse('That is too long for an invitation or an address.');

export type Invitation = { readonly code: string; readonly url: string };

/** All that a side needs to find the other again. It is secret, and never part of a game's file. */
export const CredentialsSchema = v.object({
  role: v.picklist(ROLES),
  code: v.pipe(v.string(), v.length(CODE_SYMBOLS + 1)),
  /** The guest's token. The host pins it once a guest has stored the game. */
  seat: v.optional(Hex),
  /** What to dial. A host without it listens. */
  url: v.optional(
    v.pipe(
      v.string(),
      v.check((url) => parseAddress(url).ok),
    ),
  ),
  bind: v.optional(v.string()),
  /** What the rival last called themselves. */
  rivalsName: v.optional(
    v.pipe(
      v.string(),
      v.check((name) => printable(name) === name),
    ),
  ),
  /** In a resumed duel that the rival has not gone on with: the time of the last step before the player left. */
  awaySince: v.optional(v.number()),
  /** In a finished duel: the guest has asked for a rematch, in which the host may be waiting. */
  wantsRematch: v.optional(v.boolean()),
  /** The address for the invitation, where it is none of the host's own. Without a port it takes the one listened on. */
  advertise: v.optional(
    v.pipe(
      v.string(),
      v.check((address) => parseAddress(address).ok),
    ),
  ),
  port: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(HIGHEST_PORT))),
});

export type Credentials = v.InferOutput<typeof CredentialsSchema>;
export type Route = Pick<Credentials, 'url' | 'bind' | 'port' | 'advertise'>;

function checkSymbol(symbols: string): string {
  const doubled = (value: number): number => (value << 1) ^ (value >= 16 ? POLYNOMIAL : 0);
  return ALPHABET[[...symbols].reduce((total, symbol) => doubled(total ^ ALPHABET.indexOf(symbol)), 0)];
}

export function codeFrom(randomBytes: Uint8Array): string {
  const symbols = Array.from(randomBytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
  return symbols + checkSymbol(symbols);
}

export function parseCode(text: string): Result<string> {
  const code = text.replace(/[-_]/g, '').replaceAll('o', '0').replace(/[il]/g, '1');
  const stray = [...code].find((symbol) => !ALPHABET.includes(symbol));
  const mistyped = (how: string): Refusal =>
    refuse(`The code is mistyped: ${how}. Compare it with the line that was sent.`);
  if (stray) return mistyped(`no code has ${quote(stray)} in it`);
  if (code.length !== CODE_SYMBOLS + 1)
    return mistyped(`it has ${pluralize(code.length, 'character')}, not ${CODE_SYMBOLS + 1}`);
  return code.endsWith(checkSymbol(code.slice(0, -1)))
    ? accept(code)
    : mistyped('a character is wrong or out of place');
}

/** `HOST:PORT` or a URL, as a WebSocket's URL. An address is folded like a code, so a path cannot have capitals. */
export function parseAddress(text: string): Result<string> {
  if (text.length > LONGEST_INVITATION) return TOO_LONG;
  const [, scheme, authority, path] = /^(?:([a-z]+):\/\/)?([^/]*)(.*)$/s.exec(fold(text)) ?? [];
  const digits = (part: string): string => (/^[\do.]*\d[\do.]*$/.test(part) ? part.replaceAll('o', '0') : part);
  const place = authority.split(':').map(digits).join(':');
  const port = scheme || /:\d+$/.test(place) ? '' : `:${USUAL_PORT}`;
  const href = `${(scheme ?? 'ws').replace('http', 'ws')}://${place}${port}${path}`;
  if (!/^wss?:\/\/[^@/#?\\]+(\/[\w/.~-]*)?$/.test(href) || !URL.canParse(href)) {
    return refuse(
      `${quote(text)} is not an address: give HOST:PORT, or a URL that starts with ws, wss, http or https.`,
    );
  }
  return accept(new URL(href).href.replace(/\/+$/, ''));
}

export function parseRelay(text: string): Result<string> {
  const hasCapitals = /[^/]\/[^/].*/.exec(text)?.[0].slice(1).match(/[A-Z]/);
  return hasCapitals
    ? refuse("A relay's path must be in lower case, since an invitation has no case.")
    : parseAddress(text);
}

/** A bare IPv6 address gets its brackets. A URL, as of a tunnel, is taken whole. */
export function parseAdvertised(text: string): Result<string> {
  const address = /^[\da-f]*:[\da-f]*:[\da-f:]*$/.test(fold(text)) ? `[${fold(text)}]` : fold(text);
  const url = parseRelay(address.includes('/') ? text : address);
  return url.ok && !address.includes('/') ? accept(address) : url;
}

export function withAdvertised(addresses: readonly string[], port: number, advertise: string | undefined): string[] {
  if (advertise === undefined) return [...addresses];
  const first = /\/|:\d+$/.test(advertise) ? advertise : `${advertise}:${port}`;
  return [...new Set([first, ...addresses])];
}

export function invitationText(code: string, address: string): string {
  return `${code.replace(/.{4}(?!$)/g, '$&-')}@${address}`;
}
