import { readdirSync, rmSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';

// Vite turns each use of an import into a call of a getter, which makes the solver and the dealer several times as slow.
// So the source that does not draw is compiled once, and Node loads it by itself.

const SOURCE = resolve('source');
const FOLDER = resolve('node_modules/.cache/battleship');
const DRAWS_OR_STARTS = /^ui\b|\bscreen\b|\b(loader|worker)\.ts$/;

const FILES = readdirSync(SOURCE, { recursive: true }).filter(
  (file) => file.endsWith('.ts') && !DRAWS_OR_STARTS.test(file),
);

export async function compileSource() {
  rmSync(FOLDER, { recursive: true, force: true });
  await build({
    entryPoints: FILES.map((file) => join(SOURCE, file)),
    outbase: SOURCE,
    outdir: FOLDER,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    sourcemap: 'inline',
  });
}

export const compiledSource = {
  name: 'compiled-source',
  enforce: 'pre',
  resolveId(name, importer) {
    const file = importer && name.startsWith('.') && relative(SOURCE, resolve(dirname(importer), name));
    return FILES.includes(`${file}.ts`) ? join(FOLDER, `${file}.mjs`) : undefined;
  },
};
