import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { accept, type Result, refuse } from '../../engine/result';
import { asciiJson } from '../../engine/text';
import { makeFolder, replaceFile } from './files';
import { causeOf, readText } from './game-file';

/** A small file that is no game, in a folder of its own. */
export type SideFile = {
  /** Nothing where there is no such file. A refusal names the file. */
  read<Value>(parse: (text: string) => Result<Value>): Result<Value | undefined>;
  /** Throws, with a message that names the cause. */
  write(content: object): void;
};

export function sideFile(folder: Result<string>, name: string): SideFile {
  return {
    read<Value>(parse: (text: string) => Result<Value>): Result<Value | undefined> {
      const path = folder.ok ? join(folder.value, name) : undefined;
      if (!path || !existsSync(path)) return accept(undefined);
      const text = readText(path);
      const value = text.ok ? parse(text.value) : text;
      return value.ok ? value : refuse(`Skipped ${name}: ${value.error}`);
    },
    write(content: object): void {
      if (!folder.ok) throw new Error(folder.error);
      try {
        makeFolder(folder.value);
        replaceFile(join(folder.value, name), `${asciiJson(content)}\n`);
      } catch (error) {
        throw new Error(`cannot write to ${folder.value}: ${causeOf(error)}`);
      }
    },
  };
}
