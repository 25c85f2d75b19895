// `nearestWord` finds the known word that a typo was meant as.
// Among the commands, "qiut" gives "quit".

import { range } from './numbers';
import { fold, formatList, quote } from './text';

/** Letters added, dropped, changed or swapped with a neighbour. */
function editsBetween(first: string, second: string): number {
  const table = range(first.length + 1).map((row) => range(second.length + 1).map((column) => row + column));
  for (let row = 1; row <= first.length; row++) {
    for (let column = 1; column <= second.length; column++) {
      const changed = table[row - 1][column - 1] + (first[row - 1] === second[column - 1] ? 0 : 1);
      const isSwap = first[row - 1] === second[column - 2] && first[row - 2] === second[column - 1];
      const swapped = isSwap ? table[row - 2][column - 2] + 1 : changed;
      table[row][column] = Math.min(changed, swapped, table[row - 1][column] + 1, table[row][column - 1] + 1);
    }
  }
  return table[first.length][second.length];
}

/** The known word that this one is most likely a slip for. */
export function nearestWord(text: string, known: readonly string[]): string | undefined {
  const word = fold(text);
  const within = (edits: number): string | undefined =>
    known.find((other) => Math.abs(other.length - word.length) <= edits && editsBetween(word, other) <= edits);
  const begun = word.length > 1 ? known.find((other) => other.startsWith(word)) : undefined;
  return within(1) ?? begun ?? (word.length > 4 ? within(2) : undefined);
}

/** Names the unknown word, then the one it may be a slip for, or else what would work. */
export function unknownWord(
  what: string,
  text: string,
  known: readonly string[],
  otherwise: string = `Choose ${formatList(known)}.`,
): string {
  const nearest = nearestWord(text, known);
  return `Unknown ${what} ${quote(text)}. ${nearest ? `Did you mean "${nearest}"?` : otherwise}`;
}
