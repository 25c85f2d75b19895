import * as library from '@alcalzone/ansi-tokenize';

// Takes the place of this library in the bundle, and calls it less: Ink takes every line of every frame
// apart and puts it together again, a character at a time.

const MOST_REMEMBERED = 200;

const joined = new Map<string, string>();
const parsed = new Map<string, library.StyledChar[]>();

function remember<Value>(results: Map<string, Value>, key: string, work: () => Value): Value {
  const value = results.get(key) ?? work();
  if (results.size >= MOST_REMEMBERED) results.clear();
  results.set(key, value);
  return value;
}

/** Ink passes the result straight to `styledCharsFromTokens`, so the line itself will do. */
export function tokenize(line: string): string {
  return line;
}

export function styledCharsFromTokens(line: string): library.StyledChar[] {
  return remember(parsed, line, () => withSharedStyles(library.styledCharsFromTokens(library.tokenize(line))));
}

function sameStyles({ styles: first }: library.StyledChar, { styles: second }: library.StyledChar): boolean {
  return (
    first === second ||
    (first.length === second.length && first.every(({ code }, index) => code === second[index].code))
  );
}

/** Neighbours of one style share its list, so that later frames tell them alike at a glance. */
function withSharedStyles(characters: library.StyledChar[]): library.StyledChar[] {
  for (const [index, character] of characters.entries())
    if (index > 0 && sameStyles(characters[index - 1], character)) character.styles = characters[index - 1].styles;
  return characters;
}

/** Hands the library each run of one style as if it were one character. */
export function styledCharsToString(characters: readonly library.StyledChar[]): string {
  const runs: library.StyledChar[] = [];
  for (const character of characters) {
    const last = runs.at(-1);
    if (last && sameStyles(last, character)) last.value += character.value;
    else runs.push({ ...character });
  }
  const key = runs.map(({ value, styles }) => styles.reduce((codes, { code }) => codes + code, '\0') + value).join('');
  return remember(joined, key, () => library.styledCharsToString(runs));
}
