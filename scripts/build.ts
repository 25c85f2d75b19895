import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { type BuildOptions, build, type Plugin } from 'esbuild';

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
};

function writeCodeCache(script: string, cache: string): void {
  // V8 compiles a function when it is first called, and caches only what it has compiled.
  setFlagsFromString('--no-lazy');
  const compiled = new Script(readFileSync(script, 'utf8'));
  setFlagsFromString('--lazy');
  writeFileSync(cache, compiled.createCachedData());
}

rmSync('dist', { recursive: true, force: true });
await build({
  ...common,
  entryPoints: { cli: 'source/launch/loader.ts', worker: 'source/runtime/worker.ts' },
  outExtension: { '.js': '.cjs' },
});
await build({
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
writeCodeCache('dist/game.js', 'dist/game.cache');
