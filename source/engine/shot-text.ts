import { type Cell, isOneRow, type Sea } from './cell';
import { parseCell } from './position';
import { accept, acceptAll, type Result } from './result';
import { fold } from './text';

const VERB = /^\/?(?:fire|shoot|bomb|move|attack|guess)(?: at| on)?(?:[ :]+|$)/;

/** Reads one or more cells, with or without a verb before them. A text that is one cell is never taken for two. */
export function parseShots(sea: Sea, text: string): Result<Cell[]> {
  const plain = parseCell(sea, text);
  if (plain.ok) return accept([plain.value]);
  const bare = fold(text).replace(VERB, '');
  const one = bare === fold(text) || bare === '' ? plain : parseCell(sea, bare);
  if (one.ok) return accept([one.value]);
  const words = bare
    .replace(/\b([a-z]) (?=\d)/g, '$1')
    .split(/[ ,;]+(?:and )?/)
    .filter((word) => word !== '');
  const isList =
    words.length > 1 && words.every((word) => (isOneRow(sea) ? /^\d+$/ : /^(\p{L}\d+|\d+\p{L})$/u).test(word));
  return isList ? acceptAll(words.map((word) => parseCell(sea, word))) : one;
}
