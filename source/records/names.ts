import { accept, acceptAll, type Result, refuse } from '../common/result';
import { fold, quote, withoutControls, withoutInvisibles } from '../common/text';

// What players call themselves, and what they say to each other. Both may come from a peer.

const LONGEST_NAME = 16;
const LONGEST_CHAT = 200;

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '’._-]*$/u;
/** The game's own lines start with these words, so a name that did could pass for one. */
const RESERVED = /^(you|your|the|rival|computer|player|enter|it|none)(?![\p{L}\p{M}\p{N}_])/u;

/** One line of visible text, with at most three accents on a letter. Joiners stay, since some scripts need them. */
function tidyText(text: string): string {
  return withoutControls(text.replace(/\s+/g, ' '))
    .replace(/([\p{M}\p{Cf}]{3})[\p{M}\p{Cf}]+/gu, '$1')
    .replace(/ +/g, ' ')
    .trim();
}

export function parseName(text: string): Result<string> {
  const name = withoutInvisibles(tidyText(text)).normalize('NFC').trim();
  if ([...name].length > LONGEST_NAME) return refuse(`That name is too long: the limit is ${LONGEST_NAME} characters.`);
  if (!NAME.test(name)) return refuse(`${quote(text)} is not a name: use letters, digits, blanks and dashes.`);
  return RESERVED.test(fold(name))
    ? refuse(`${quote(text)} would read like the game's own words. Choose another name.`)
    : accept(name);
}

/** For a name from a file or a program: the empty text where it is no name. */
export function nameOrNone(text: string): string {
  const name = text.length <= LONGEST_CHAT ? parseName(text) : undefined;
  return name?.ok ? name.value : '';
}

/** One name, or two with a comma between them for one keyboard. "none" takes a name away, and gives the empty text. */
export function parseNames(text: string): Result<string[]> {
  const parts = text.split(/[,，]/);
  if (parts.length > 2) return refuse('Give one name, or two with a comma between them.');
  return acceptAll(parts.map((part) => (fold(part) === 'none' ? accept('') : parseName(part))));
}

export function parseChat(text: string): Result<string> {
  const chat = tidyText(text);
  if ([...chat].length > LONGEST_CHAT)
    return refuse(`That is too long to say: the limit is ${LONGEST_CHAT} characters.`);
  return withoutInvisibles(chat).trim() === '' ? refuse('There is nothing to say in that.') : accept(chat);
}
