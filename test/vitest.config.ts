import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { transform } from 'esbuild';
import { defineConfig } from 'vitest/config';
import { STAND_INS, WRAPPERS } from '../scripts/bundling.ts';
import { compiledSource } from './support/compiled.ts';

const INK = /node_modules.(ink|slice-ansi|wrap-ansi|widest-line|cli-truncate).*\.js$/;
const SEGMENTER = resolve('scripts/fast-text/segmenter.ts');

/** Gives Ink the text helpers that it has in the bundle. A test that imports a library itself gets the real one. */
const asBundled = {
  name: 'as-bundled',
  enforce: 'pre',
  resolveId: (name, importer) => (importer?.includes('node_modules') ? WRAPPERS.get(name) : undefined),
  // Ink's source maps name files that it does not ship, and Vite would warn of each.
  load: (path) => (INK.test(path) ? { code: readFileSync(path, 'utf8'), map: { mappings: '' } } : undefined),
  async transform(source, path) {
    const define = STAND_INS.find(({ filter }) => filter.test(path))?.define;
    return (
      define &&
      `import { QuickSegmenter } from ${JSON.stringify(SEGMENTER)};\n${(await transform(source, { define })).code}`
    );
  },
};

/** These spend their time in hot loops, which V8 compiles badly once other tests have passed objects of many shapes. */
const NUMERIC = [
  'test/engine/deal.test.ts',
  'test/{solver,opponents}/*.test.ts',
  'test/features/puzzle/reasoning.test.ts',
];

function project(test) {
  return {
    // Coverage is measured on the source itself.
    plugins: process.argv.includes('--coverage') ? [asBundled] : [asBundled, compiledSource],
    oxc: { jsx: { development: false } },
    test: {
      ...test,
      setupFiles: 'test/support/setup.ts',
      // Many tests spend their time waiting for a process.
      maxWorkers: availableParallelism() + 1,
      // The property tests make much short-lived garbage.
      execArgv: ['--min-semi-space-size=32', '--max-semi-space-size=64'],
      server: { deps: { inline: [INK] } },
      // A bound on hangs, far above what any test needs.
      testTimeout: 60_000 * Math.max(1, Number(process.env.PROPERTY_SCALE ?? 1)),
      env: { FORCE_COLOR: '0', TZ: 'UTC', NODE_ENV: 'production' },
    },
  };
}

export default defineConfig({
  test: {
    globalSetup: 'test/support/global-setup.ts',
    coverage: { include: ['source/**'], reporter: ['text'] },
    projects: [
      project({ name: 'numeric', include: NUMERIC }),
      // No test leaves state behind, and loading the source once for each file is a tenth of the run.
      project({ name: 'others', include: ['test/**/*.test.{ts,tsx}'], exclude: NUMERIC, isolate: false }),
    ],
  },
});
