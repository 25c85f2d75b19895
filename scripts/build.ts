import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { type BuildOptions, build, type Plugin } from 'esbuild';

const STUB = 'stub';

/**
 * `import` of a built-in module loads all of its lazy parts, and needs the slower module loader; `require` does neither.
 * Ink's devtools and their WebSocket client are left out.
 */
const leanImports: Plugin = {
  name: 'lean-imports',
  setup(bundler): void {
    bundler.onResolve({ filter: /^[a-z]|devtools/ }, ({ path, kind }) =>
      (isBuiltin(path) && kind !== 'require-call') || path === './devtools.js' ? { path, namespace: STUB } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: STUB }, ({ path }) => ({
      contents: isBuiltin(path) ? `module.exports = require('${path}')` : '',
    }));
  },
};

const common: BuildOptions = {
  bundle: true,
  minify: !process.env.X,
  platform: 'node',
  target: 'node20',
  logLevel: 'warning',
  outdir: 'dist',
};

rmSync('dist', { recursive: true, force: true });
await build({
  ...common,
  entryPoints: { worker: 'source/runtime/worker.ts', cli: 'source/launch/loader.ts' },
  outExtension: { '.js': '.cjs' },
});
await build({
  ...common,
  entryPoints: { game: 'cli.tsx' },
  format: 'esm',
  define: { 'process.env.NODE_ENV': '"production"', 'import.meta': 'importMeta' },
  banner: { js: '(function (require, importMeta) {"use strict";' },
  footer: { js: '})' },
  plugins: [leanImports],
});
if (!process.env.LAZY) setFlagsFromString('--no-lazy');
const script = new Script(readFileSync('dist/game.js', 'utf8'), { filename: resolve('dist/game.js') });
setFlagsFromString('--lazy');
writeFileSync('dist/game.cache', script.createCachedData());
