import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROGRAM: string = fileURLToPath(new URL('../dist/cli.cjs', import.meta.url));

export type Environment = Record<string, string>;

export function temporaryFolder(): string {
  return mkdtempSync(join(process.env.BATTLESHIP_SCRATCH ?? tmpdir(), 'battleship-'));
}

/** Inherits only PATH: no setting of this machine changes a result, and the real data folder is out of reach. */
export function environment(overrides: Environment = {}): Environment {
  const home = overrides.BATTLESHIP_HOME ?? temporaryFolder();
  return { PATH: process.env.PATH ?? '', LANG: 'C.UTF-8', TERM: 'xterm-256color', BATTLESHIP_HOME: home, ...overrides };
}
