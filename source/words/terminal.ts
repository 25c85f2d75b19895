import { escapeCharacter } from '../common/text';

const WORDS: Readonly<Record<string, string>> = {
  '🙂': ':)',
  '🙁': ':(',
  '…': '...',
  '±': '+/-',
  '🟦': '-',
  '🟧': 'x',
  '🟥': '#',
};
/** Each drawing character, and under it the one that takes its place. */
const DRAWINGS = '─│╭╮╰╯█░■□▁▂▃▄▅▆▇◀▶▲▼←→↑↓›‹┄≈✓◆';
const STAND_INS = '-|++++#x#._.-=+*%<>^v<>^v><.=**';

export function toAscii(text: string): string {
  return text.replace(
    /[\u0080-\u{10ffff}]/gu,
    (character) => WORDS[character] ?? STAND_INS[DRAWINGS.indexOf(character)] ?? escapeCharacter(character),
  );
}

/** OSC 52. A terminal may ignore it, and never says so. */
export function clipboardOffer(text: string): string {
  return `\x1b]52;c;${btoa(String.fromCharCode(...new TextEncoder().encode(text)))}\x07`;
}

export const OFFERED_TO_CLIPBOARD = 'These lines were offered to the clipboard, which not every terminal allows.';
