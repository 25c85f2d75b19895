import { rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { noticesFor } from './notices';

const STUB = 'stub';

const WRAPPERS = new Map([
  ['string-width', resolve('scripts/fast-text/width.ts')],
  ['@alcalzone/ansi-tokenize', resolve('scripts/fast-text/styled-characters.ts')],
]);

/** Redirects imports that would slow the start or a frame. No dependency's source is changed. */
const leanImports: Plugin = {
  name: 'lean-imports',
  setup(bundler): void {
    bundler.onResolve({ filter: /^[@a-z]|^\.\/devtools\.js$/ }, ({ path, kind, importer }) => {
      if (kind === 'require-call' || importer === WRAPPERS.get(path)) return undefined;
      if (WRAPPERS.has(path)) return { path: WRAPPERS.get(path) };
      return isBuiltin(path) || path === './devtools.js' ? { path, namespace: STUB } : undefined;
    });
    // The bundle runs as a script, where built-in modules come by `require`. Ink's devtools are left out.
    bundler.onLoad({ filter: /./, namespace: STUB }, ({ path }) => ({
      contents: isBuiltin(path) ? `module.exports = require('${path}')` : '',
    }));
  },
};

const common: BuildOptions = {
  bundle: true,
  minify: !process.argv.includes('--readable'),
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
  outdir: 'dist',
  metafile: true,
};

rmSync('dist', { recursive: true, force: true });
const helpers = await build({
  ...common,
  entryPoints: { cli: 'source/launch/loader.ts', worker: 'source/runtime/worker.ts' },
  outExtension: { '.js': '.cjs' },
});
const game = await build({
  ...common,
  entryPoints: { game: 'cli.tsx' },
  // Ink awaits at its top level, which only this format allows. It is loaded lazily, so the bundle itself does not.
  format: 'esm',
  banner: { js: '(function (require, importMeta) {"use strict";' },
  footer: { js: '})' },
  // Yoga looks at `fetch` without needing it, and that look loads Node's whole HTTP client.
  define: { 'process.env.NODE_ENV': '"production"', 'import.meta': 'importMeta', fetch: 'undefined' },
  inject: ['scripts/fast-text/segmenter.ts'],
  plugins: [leanImports],
});
const inputs = [helpers, game].flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
writeFileSync('dist/third-party-notices.txt', noticesFor(inputs));
