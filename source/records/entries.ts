import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree } from 'jsonc-parser';
import { accept, type Result, refuse } from '../common/result';

// A refusal from here is a clause about a file.

/** The good entries of a file that is no game and, as a clause about the file, what was wrong with the others. */
export type Entries<Entry> = { readonly entries: readonly Entry[]; readonly problem?: string };

/** Checks one entry. Its key is its name in an object, or its index in a list. */
type EntryReader<Entry> = (value: unknown, key: string) => Result<Entry>;

function readNode<Entry>(node: Node, index: number, errors: ParseError[], read: EntryReader<Entry>): Result<Entry> {
  const [name, value] = node.type === 'property' ? (node.children ?? []) : [undefined, node];
  const isDamaged = errors.some(({ offset }) => offset >= node.offset && offset < node.offset + node.length);
  return isDamaged || !value ? refuse('its JSON is damaged.') : read(getNodeValue(value), name?.value ?? String(index));
}

/** Reads the object at the top of the text, or the list in one of its fields. A slip costs only the entry that has it. */
export function parseEntries<Entry>(text: string, list: string | undefined, read: EntryReader<Entry>): Entries<Entry> {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const parent = root && findNodeAtLocation(root, list ? [list] : []);
  if (parent?.type !== (list ? 'array' : 'object')) return { entries: [], problem: 'it holds no entries.' };
  const results = (parent.children ?? []).map((node, index) => readNode(node, index, errors, read));
  const [firstBad = errors.length > 0 ? refuse('its JSON is damaged.') : accept(undefined)] = results.filter(
    ({ ok }) => !ok,
  );
  return {
    entries: results.flatMap((result) => (result.ok ? [result.value] : [])),
    problem: firstBad.ok ? undefined : firstBad.error,
  };
}
