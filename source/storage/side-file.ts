import { copyFileSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Result } from '../common/result';
import type { Entries } from '../records/entries';
import { makeFolder, replaceFile } from './files';
import { causeOf, readText } from './game-file';

/** A small file that is no game, in a folder of its own. */
export type SideFile<Entry> = {
  /** The good entries, and a notice that names the file if any was bad. */
  read(): { readonly entries: readonly Entry[]; readonly notices: readonly string[] };
  /** Writes the text that the good entries give. It throws, with a message that names the cause. */
  update(textFor: (entries: readonly Entry[]) => string): void;
};

export function sideFile<Entry>(
  folder: Result<string>,
  name: string,
  parse: (text: string) => Entries<Entry>,
): SideFile<Entry> {
  let last: { readonly text: string; readonly parsed: Entries<Entry> } | undefined;

  function readEntries(): Entries<Entry> {
    if (!folder.ok || !existsSync(join(folder.value, name))) return { entries: [] };
    const text = readText(join(folder.value, name));
    if (!text.ok) return { entries: [], problem: text.error };
    try {
      if (last?.text !== text.value) last = { text: text.value, parsed: parse(text.value) };
      return last.parsed;
    } catch {
      // The parser recurses, so thousands of open brackets overflow the stack.
      return { entries: [], problem: 'it is nested too deeply.' };
    }
  }

  return {
    read() {
      const { entries, problem } = readEntries();
      return {
        entries,
        notices: problem ? [`Skipped ${entries.length > 0 ? 'part of ' : ''}${name}: ${problem}`] : [],
      };
    },
    update(textFor): void {
      if (!folder.ok) throw new Error(folder.error);
      const path = join(folder.value, name);
      const { entries, problem } = readEntries();
      try {
        makeFolder(folder.value);
        // What could not be read is kept beside the new file, to be mended by hand.
        if (problem && statSync(path).isFile()) copyFileSync(path, `${path}.damaged`);
        replaceFile(path, `${textFor(entries)}\n`);
      } catch (error) {
        throw new Error(`cannot write to ${folder.value}: ${causeOf(error)}`);
      }
    },
  };
}
