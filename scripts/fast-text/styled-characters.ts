import * as library from '@alcalzone/ansi-tokenize';

// Takes the place of this library in the bundle, and calls it less: Ink takes every line of every frame
// apart and puts it together again, a character at a time.

const MOST_REMEMBERED = 200;

const remembered = new Map<string, library.StyledChar[]>();

/** Ink passes the result straight to `styledCharsFromTokens`, so the line itself will do. */
export function tokenize(line: string): string {
  return line;
}

export function styledCharsFromTokens(line: string): library.StyledChar[] {
  const characters = remembered.get(line) ?? library.styledCharsFromTokens(library.tokenize(line));
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  remembered.set(line, characters);
  return characters;
}

function sameStyles({ styles: first }: library.StyledChar, { styles: second }: library.StyledChar): boolean {
  return first.length === second.length && first.every(({ code }, index) => code === second[index].code);
}

/** Hands the library each run of one style as if it were one character. */
export function styledCharsToString(characters: readonly library.StyledChar[]): string {
  const runs: library.StyledChar[] = [];
  for (const character of characters) {
    const last = runs.at(-1);
    if (last && sameStyles(last, character)) last.value += character.value;
    else runs.push({ ...character });
  }
  return library.styledCharsToString(runs);
}
