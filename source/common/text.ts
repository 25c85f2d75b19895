// Controls, the marks that reorder or break a line, and halves of surrogate pairs.
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const UNSAFE = /[\0-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]/gu;
const LONGEST_QUOTE = 30;

export function escapeCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const hex = code.toString(16);
  if (code < 0x80) return `\\x${hex.padStart(2, '0')}`;
  return code <= 0xffff ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`;
}

/** Outside text in a form that a terminal shows and never obeys. */
export function printable(text: string): string {
  return text.replace(UNSAFE, escapeCharacter);
}

export function messageOf(error: unknown): string {
  return printable(error instanceof Error ? error.message : String(error));
}

export function withoutControls(text: string): string {
  return text.replace(UNSAFE, '');
}

export function shorten(text: string, longest: number): string {
  const characters = [...text];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join('')}…` : text;
}

/** Characters that draw nothing: format characters, fillers, variation selectors and the blank Braille pattern. */
const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu;

export function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** An invisible character is given by its code, and so is any blank but the space. */
export function quote(text: string, longest: number = LONGEST_QUOTE): string {
  const shown = printable(shorten(text.trim() || text.replaceAll(' ', '') || text, longest));
  return `"${shown.replace(INVISIBLE, escapeCharacter).replace(/^\p{M}|[^\S ]/gu, escapeCharacter)}"`;
}

/** Folds what makes no difference in typed text: case, blanks, full-width forms and kinds of dash. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

export function pluralize(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

export function formatList(items: readonly (string | number)[], conjunction: string = 'or'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : items.join('');
}

/** Parts that are empty, or whose condition failed, are left out. */
export function commaList(parts: readonly (string | false | 0 | null | undefined)[]): string {
  return parts.filter((part) => part).join(', ');
}

/** JSON that is safe to print anywhere. `JSON.stringify` alone leaves some controls bare. */
export function asciiJson(value: object, indent: number = 0): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, undefined, indent).replace(/[\x7f-\uffff]/g, escaped);
}

export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
